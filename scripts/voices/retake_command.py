"""The command line of scripts/retake-audio.py."""

import argparse
import functools
import sys
from collections.abc import Callable, Sequence
from pathlib import Path

from voices import paths
from voices.engines.espeak_delivery import RETAKES, Delivery, load_retakes, save_retake
from voices.engines.espeak_speech import speak
from voices.engines.espeak_tuning import load_speakers
from voices.errors import VoiceError
from voices.judge.clips import judge_clip
from voices.judge.hearing import Hear, hearings_folder
from voices.judge.marking import margin
from voices.judge.recogniser import MODEL, lazy_recogniser
from voices.mastering import PHRASE_KBPS, master
from voices.retaking import CLEAR_MARGIN, retake
from voices.wording import is_chant, load_texts


class Options(argparse.Namespace):
    voice: str
    clip: list[str]
    tries: int
    retakes: Path
    work: Path


def main(arguments: Sequence[str], listener: Callable[[str], Hear] = lazy_recogniser) -> int:
    parser = argparse.ArgumentParser(
        description=f"Retake the clips of an eSpeak NG voice until {MODEL} understands them."
    )
    add = parser.add_argument
    add("voice", choices=load_speakers())
    add("--clip", nargs="+", default=[], metavar="ID", help="default: every number and cue")
    add("--tries", type=int, default=40, metavar="N", help="takes of each clip, at most")
    add("--retakes", type=Path, default=RETAKES, metavar="FILE", help="where deliveries are kept")
    add("--work", type=Path, default=paths.WORK, metavar="DIR", help="where hearings are kept")
    try:
        unclear = _run(parser.parse_args(arguments, Options()), listener(MODEL))
    except (VoiceError, OSError) as error:
        print(f"error: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        print("Stopped. Run the same command to resume.", file=sys.stderr)
        return 130
    print(f"Still unclear: {' '.join(unclear)}" if unclear else "Every clip is clear.")
    print("Run scripts/generate-audio.py espeak to put the retakes into the pack.")
    return 1 if unclear else 0


def _run(options: Options, hear: Hear) -> list[str]:
    texts = {key: text for key, text in load_texts().items() if not is_chant(key)}
    if unknown := sorted(set(options.clip) - set(texts)):
        raise VoiceError(f"no such number or cue: {', '.join(unknown)}")
    speaker = load_speakers()[options.voice]
    kept = load_retakes(options.retakes).get(options.voice, {})
    cache = hearings_folder(options.work, MODEL)

    def margin_of(clip_id: str, delivery: Delivery) -> float:
        clip = master(speak(texts[clip_id], speaker, delivery), PHRASE_KBPS)
        result = margin(clip_id, judge_clip(hear, clip, clip_id, texts, cache).odds)
        print(f"{options.voice} {clip_id}: margin {result:.1f}", file=sys.stderr)
        return result

    unclear = []
    for clip_id in options.clip or texts:
        text = texts[clip_id]
        start = kept.get(text, Delivery())
        best, reached = retake(text, start, functools.partial(margin_of, clip_id), options.tries)
        if best != start:
            save_retake(options.voice, text, best, options.retakes)
        if reached < CLEAR_MARGIN:
            unclear.append(clip_id)
    return unclear
