"""The command line of scripts/judge-audio.py."""

import argparse
import functools
import sys
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

from voices import paths
from voices.errors import VoiceError
from voices.judge.hearing import Hear, hear_once
from voices.judge.marking import Mark, likeliest, mark, spellings
from voices.judge.recogniser import MODEL, Recogniser
from voices.judge.summary import misheard, summarise
from voices.manifest import FILE_NAME
from voices.wording import NUMBER_IDS, is_chant, load_texts

GROUPS = ("numbers", "cues", "chants")


class Options(argparse.Namespace):
    voice: list[str]
    only: list[str]
    packs: Path
    work: Path


def main(arguments: Sequence[str], load: Callable[[], Hear] = lambda: Recogniser().hear) -> int:
    parser = argparse.ArgumentParser(description=f"Have {MODEL} judge voice packs.")
    add = parser.add_argument
    add("--voice", nargs="+", default=[], metavar="ID", help="default: every pack")
    add("--only", nargs="+", default=GROUPS, choices=GROUPS)
    add("--packs", type=Path, default=paths.PACKS, metavar="DIR", help="where the packs are")
    add("--work", type=Path, default=paths.WORK, metavar="DIR", help="where hearings are kept")
    options = parser.parse_args(arguments, Options())
    # The model is loaded only if some clip has not been heard before.
    load_once = functools.cache(load)
    try:
        return 0 if _run(options, lambda sound, offered: load_once()(sound, offered)) else 1
    except (VoiceError, OSError) as error:
        print(f"error: {error}", file=sys.stderr)
        return 2


def _run(options: Options, hear: Hear) -> bool:
    present = sorted(file.parent.name for file in options.packs.glob(f"*/{FILE_NAME}"))
    if not present or not set(options.voice) <= set(present):
        raise VoiceError(f"no such pack in {options.packs} (there are: {', '.join(present)})")
    texts = load_texts()
    cache = options.work / "hearings" / MODEL
    passed = True
    for voice_id in options.voice or present:
        marks = {}
        for clip_id in texts:
            if _group(clip_id) in options.only:
                clip = (options.packs / voice_id / f"{clip_id}.mp3").read_bytes()
                marks[clip_id] = result = _judge(hear, clip, clip_id, texts, cache)
                choice = f", chose {likeliest(result.odds)}" if result.odds else ""
                print(f"{voice_id} {clip_id}: wrote {result.transcript!r}{choice}", file=sys.stderr)
        print(f"{voice_id}, judged by {MODEL}", *summarise(marks), sep="\n  ", flush=True)
        passed &= not misheard(marks)
    return passed


def _group(clip_id: str) -> str:
    return "numbers" if clip_id in NUMBER_IDS else "chants" if is_chant(clip_id) else "cues"


def _judge(hear: Hear, clip: bytes, clip_id: str, texts: Mapping[str, str], cache: Path) -> Mark:
    # A cue competes with the numbers too: "Hai hàng" must not be taken for a draw.
    rivals = {"numbers": ["numbers"], "cues": ["numbers", "cues"], "chants": []}[_group(clip_id)]
    choices = {key: spellings(key, text) for key, text in texts.items() if _group(key) in rivals}
    offered = [spelling for forms in choices.values() for spelling in forms]
    return mark(clip_id, texts[clip_id], hear_once(hear, clip, offered, cache), choices)
