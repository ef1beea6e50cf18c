"""The command line of scripts/retake-audio.py."""

import argparse
import functools
from collections.abc import Sequence

from voices.building import make_clip
from voices.command import check_known, exit_code, make_parser, show_progress
from voices.engines import espeak, kokoro
from voices.errors import VoiceError
from voices.judging import MODEL, hear, is_exact
from voices.takes import Takes, load_retakes, save_retake
from voices.wording import load_phrases

_TAKES_PER_SEED = 1000


def main(arguments: Sequence[str]) -> int:
    voices = {v.identity.id: v for v in (*kokoro.list_voices(), *espeak.list_voices())}
    parser = make_parser(f"Retake a voice's clips until {MODEL} understands them.")
    add = parser.add_argument
    add("voice", choices=voices)
    add("--clip", nargs="+", default=[], metavar="ID", help="default: every number and cue")
    add("--tries", type=int, default=6, metavar="N", help="new takes judged for a clip, at most")
    add("--seed", type=int, default=0, metavar="N", help="another one tries other takes")
    add("--rooms", type=int, default=2, metavar="N", help="noisy rooms that a take must pass")
    options = parser.parse_args(arguments)
    return exit_code(
        lambda: _run(options, Takes(options.work / "takes", voices[options.voice])), on_error=2
    )


def _run(options: argparse.Namespace, takes: Takes) -> int:
    texts = load_phrases()
    check_known("number or cue", options.clip, texts)
    chosen = load_retakes(options.retakes).get(options.voice, {})
    first = options.seed * _TAKES_PER_SEED + 1
    clear = options.rooms + 1
    unclear = []
    for clip_id in options.clip or texts:
        judge = functools.partial(_hearings_passed, options, takes, clip_id, texts[clip_id])
        best = judge(chosen.get(clip_id, 0))
        for take in range(first, first + options.tries):
            if best == clear:
                break
            if (passed := judge(take)) > best:
                best = passed
                save_retake(options.retakes, options.voice, clip_id, take)
        if best < clear:
            unclear.append(clip_id)
    if unclear:
        print(f"Still unclear: {' '.join(unclear)}. Try these again with another --seed.")
    engine = options.voice.partition("-")[0]
    print(f"To update the pack, run scripts/generate-audio.py {engine} --voice {options.voice}")
    return 1 if unclear else 0


def _hearings_passed(
    options: argparse.Namespace, takes: Takes, clip_id: str, text: str, take: int
) -> int:
    """Hear the take clean and then in each room, until it is misheard."""
    takes.get(text, take)  # An engine that fails ends the run; a take that is unfit only loses.
    try:
        clip = make_clip(takes, clip_id, text, take)
    except VoiceError:
        return -1
    for room in range(options.rooms + 1):
        heard = hear(clip, f"retake {clip_id} {room}" if room else None, MODEL, options.work)
        show_progress(f"{options.voice} {clip_id}, take {take}, room {room}: {heard}")
        if not is_exact(heard, clip_id, text):
            return room
    return int(options.rooms + 1)
