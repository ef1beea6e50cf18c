"""What a pack says, read from the same files as the app reads."""

import re

from pydantic import TypeAdapter

from voices import paths

NUMBER_IDS = tuple(str(number) for number in range(1, 91))
BASIC_IDS = (*NUMBER_IDS, "cho", "kinh")


def load_phrases() -> dict[str, str]:
    """The numbers and cues, by clip id."""
    return TypeAdapter(dict[str, str]).validate_json((paths.WORDING / "phrases.json").read_bytes())


def load_texts() -> dict[str, str]:
    """The phrases and the verses, by clip id."""
    texts = load_phrases()
    for file in sorted((paths.WORDING / "verses").glob("*.json")):
        book = TypeAdapter(dict[str, list[list[str]]]).validate_json(file.read_bytes())
        for key, verses in book.items():
            for index, lines in enumerate(verses, start=1):
                closed = (f"{line}." if line[-1].isalpha() else line for line in lines)
                texts[f"chant-{file.stem}-{key}-{index}"] = " ".join(closed)
    return texts


def is_chant(clip_id: str) -> bool:
    return clip_id.startswith("chant-")


def words(text: str) -> list[str]:
    return re.findall(r"\w+", text.lower())
