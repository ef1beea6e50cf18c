"""The command line of scripts/judge-audio.py."""

import argparse
import sys
from collections.abc import Callable, Sequence
from pathlib import Path

from voices import paths
from voices.errors import VoiceError
from voices.judge.clips import GROUPS, group_of, judge_clip
from voices.judge.hearing import Hear, Listener, hearings_folder
from voices.judge.marking import likeliest
from voices.judge.recogniser import MODEL, Recogniser
from voices.judge.summary import misheard, summarise
from voices.manifest import FILE_NAME
from voices.wording import load_texts


class Options(argparse.Namespace):
    voice: list[str]
    only: list[str]
    model: str
    packs: Path
    work: Path


def main(arguments: Sequence[str], listener: Callable[[str], Listener] = Recogniser) -> int:
    parser = argparse.ArgumentParser(description="Have a speech recogniser judge voice packs.")
    add = parser.add_argument
    add("--voice", nargs="+", default=[], metavar="ID", help="default: every pack")
    add("--only", nargs="+", default=GROUPS, choices=GROUPS)
    add("--model", default=MODEL, help="a multilingual Whisper; default: %(default)s")
    add("--packs", type=Path, default=paths.PACKS, metavar="DIR", help="where the packs are")
    add("--work", type=Path, default=paths.WORK, metavar="DIR", help="where hearings are kept")
    options = parser.parse_args(arguments, Options())
    try:
        return 0 if _run(options, listener(options.model).hear) else 1
    except (VoiceError, OSError) as error:
        print(f"error: {error}", file=sys.stderr)
        return 2


def _run(options: Options, hear: Hear) -> bool:
    present = sorted(file.parent.name for file in options.packs.glob(f"*/{FILE_NAME}"))
    if not present or not set(options.voice) <= set(present):
        raise VoiceError(f"no such pack in {options.packs} (there are: {', '.join(present)})")
    texts = load_texts()
    cache = hearings_folder(options.work, options.model)
    passed = True
    for voice_id in options.voice or present:
        marks = {}
        for clip_id in texts:
            if group_of(clip_id) in options.only:
                clip = (options.packs / voice_id / f"{clip_id}.mp3").read_bytes()
                marks[clip_id] = result = judge_clip(hear, clip, clip_id, texts, cache)
                choice = f", chose {likeliest(result.odds)}" if result.odds else ""
                print(f"{voice_id} {clip_id}: wrote {result.transcript!r}{choice}", file=sys.stderr)
        print(f"{voice_id}, judged by {options.model}", *summarise(marks), sep="\n  ", flush=True)
        passed &= not misheard(marks)
    return passed
