"""What a pack says, read from the same files as the app reads."""

from pathlib import Path

from pydantic import TypeAdapter

from voices import paths

NUMBER_IDS = tuple(str(number) for number in range(1, 91))
BASIC_IDS = (*NUMBER_IDS, "cho", "kinh")


def load_texts(folder: Path = paths.WORDING) -> dict[str, str]:
    """The text of every clip, by clip id."""
    texts = TypeAdapter(dict[str, str]).validate_json((folder / "phrases.json").read_bytes())
    chants = TypeAdapter(dict[str, list[tuple[str, str]]])
    for family, couplets in chants.validate_json((folder / "chants.json").read_bytes()).items():
        for index, (first, second) in enumerate(couplets, start=1):
            texts[f"chant-{family}-{index}"] = f"{first}. {second}."
    return texts


def is_chant(clip_id: str) -> bool:
    return clip_id.startswith("chant-")
