"""The command line of scripts/judge-audio.py."""

import argparse
import functools
from collections.abc import Sequence

from voices.command import check_known, exit_code, make_parser, show_progress
from voices.errors import VoiceError
from voices.judging import MODEL, hear, is_exact
from voices.manifest import FILE_NAME, read_manifest
from voices.wording import is_chant, load_texts

GROUPS = ("numbers", "cues", "chants")


def main(arguments: Sequence[str]) -> int:
    parser = make_parser("Have a speech recogniser judge voice packs.")
    add = parser.add_argument
    add("--voice", nargs="+", default=[], metavar="ID", help="default: every pack")
    add("--only", nargs="+", default=GROUPS, choices=GROUPS)
    add("--clip", nargs="+", default=[], metavar="ID", help="default: every clip")
    add("--rooms", type=int, default=2, metavar="N", help="noisy rooms that each clip is heard in")
    add("--model", default=MODEL, help="or a multilingual Whisper, such as openai/whisper-small")
    return exit_code(lambda: _run(parser.parse_args(arguments)), on_error=2)


def _run(options: argparse.Namespace) -> int:
    present = sorted(file.parent.name for file in options.packs.glob(f"*/{FILE_NAME}"))
    if not present:
        raise VoiceError(f"there is no pack in {options.packs}")
    check_known("pack", options.voice, present)
    texts = load_texts()
    check_known("clip", options.clip, texts)
    passed = True
    for voice_id in options.voice or present:
        print(f"{voice_id}, judged by {options.model}")
        held = read_manifest(options.packs / voice_id).durations
        for group in options.only:
            wanted = (c for c in options.clip or texts if c in held and _group_of(c) == group)
            if clips := {clip_id: texts[clip_id] for clip_id in wanted}:
                passed &= _judge_group(options, voice_id, group, clips) or group == "chants"
    return 0 if passed else 1


def _group_of(clip_id: str) -> str:
    return "numbers" if clip_id.isdigit() else "chants" if is_chant(clip_id) else "cues"


def _judge_group(
    options: argparse.Namespace, voice_id: str, group: str, clips: dict[str, str]
) -> bool:
    """Print the group's figures, and tell whether all of it is understood when clean."""
    listen = functools.partial(hear, model=options.model, work=options.work)
    for room in range(options.rooms + 1):
        place = f"in room {room}" if room else "clean"
        misheard = []
        for clip_id, text in clips.items():
            show_progress(f"{voice_id} {clip_id}, {place}")
            clip = (options.packs / voice_id / f"{clip_id}.mp3").read_bytes()
            # Retakes are chosen in rooms of other names.
            heard = listen(clip, f"report {clip_id} {room}" if room else None)
            if not is_exact(heard, clip_id, text):
                misheard.append(f"{clip_id} as {heard!r}")
        print(f"  {group}, {place}: {len(clips) - len(misheard)} of {len(clips)}".ljust(60))
        if misheard:
            print(f"    misheard: {', '.join(misheard)}", flush=True)
        if not room:
            understood = not misheard
    return understood
