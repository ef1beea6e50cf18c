"""The command line of scripts/retake-audio.py."""

import argparse
import functools
import sys
from collections.abc import Callable, Sequence
from pathlib import Path

from voices import paths, syllables
from voices.engines.espeak_delivery import RETAKES, Delivery, load_retakes, save_retake
from voices.engines.espeak_speech import learn_words, speak
from voices.engines.espeak_tuning import load_speakers
from voices.errors import VoiceError
from voices.judge.clips import guess_clip, judge_clip
from voices.judge.hearing import Listener, hearings_folder
from voices.judge.marking import margin
from voices.judge.recogniser import MODEL, Recogniser
from voices.mastering import PHRASE_KBPS, master
from voices.retaking import CLEAR_MARGIN, Odds, retake
from voices.sound import decode
from voices.wording import is_chant, load_texts


class Options(argparse.Namespace):
    voice: str
    clip: list[str]
    tries: int
    seed: int
    retakes: Path
    work: Path


def main(arguments: Sequence[str], listener: Callable[[str], Listener] = Recogniser) -> int:
    parser = argparse.ArgumentParser(
        description=f"Retake the clips of an eSpeak NG voice until {MODEL} understands them."
    )
    add = parser.add_argument
    add("voice", choices=load_speakers())
    add("--clip", nargs="+", default=[], metavar="ID", help="default: every number and cue")
    add("--tries", type=int, default=6, metavar="N", help="new takes judged for a clip, at most")
    add("--seed", type=int, default=0, metavar="N", help="another one tries other takes")
    add("--retakes", type=Path, default=RETAKES, metavar="FILE", help="where deliveries are kept")
    add("--work", type=Path, default=paths.WORK, metavar="DIR", help="where hearings are kept")
    options = parser.parse_args(arguments, Options())
    try:
        unclear = _run(options, listener(MODEL))
    except (VoiceError, OSError) as error:
        print(f"error: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        print("Stopped. Run the same command to resume.", file=sys.stderr)
        return 130
    if unclear:
        print(f"Still unclear: {' '.join(unclear)}. Try these again with another --seed.")
    print(f"To update the pack, run scripts/generate-audio.py espeak --voice {options.voice}")
    return 1 if unclear else 0


def _run(options: Options, listener: Listener) -> list[str]:
    texts = {key: text for key, text in load_texts().items() if not is_chant(key)}
    if unknown := sorted(set(options.clip) - set(texts)):
        raise VoiceError(f"no such number or cue: {', '.join(unknown)}")
    speaker = load_speakers()[options.voice]
    learn_words(load_texts().values(), speaker)
    kept = load_retakes(options.retakes).get(options.voice, {})
    cache = hearings_folder(options.work, MODEL)

    def record(clip_id: str, delivery: Delivery) -> bytes:
        return master(speak(texts[clip_id], speaker, delivery), PHRASE_KBPS)

    def judge(clip_id: str, delivery: Delivery) -> Odds:
        odds = judge_clip(listener.hear, record(clip_id, delivery), clip_id, texts, cache).odds
        print(f"{options.voice} {clip_id}: margin {margin(clip_id, odds):.1f}", file=sys.stderr)
        return odds

    def rehearse(clip_id: str, known: Delivery, among: list[str]) -> Callable[[Delivery], Odds]:
        guess = listener.rehearse(decode(record(clip_id, known)))
        few = {key: texts[key] for key in among}
        return lambda take: guess_clip(guess, record(clip_id, take), clip_id, few).odds

    unclear = []
    for clip_id in options.clip or texts:
        start = kept.get(texts[clip_id], Delivery())
        best, reached = retake(
            clip_id,
            start,
            syllables=len(syllables.split(texts[clip_id])),
            judge=functools.partial(judge, clip_id),
            rehearse=functools.partial(rehearse, clip_id),
            tries=options.tries,
            seed=options.seed,
        )
        if best != start:
            save_retake(options.voice, texts[clip_id], best, options.retakes)
        if reached < CLEAR_MARGIN:
            unclear.append(clip_id)
    return unclear
