"""The command line of scripts/generate-audio.py."""

import argparse
import dataclasses
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import get_args

from voices import paths
from voices.building import build_pack
from voices.engines import edge, espeak
from voices.engines.voice import Voice
from voices.errors import VoiceError
from voices.manifest import Accent
from voices.wording import load_texts

ENGINES: dict[str, Callable[[], list[Voice]]] = {
    "edge": edge.list_voices,
    "espeak": espeak.list_voices,
}


class Options(argparse.Namespace):
    engine: str
    voice: list[str]
    remake: list[str]
    accent: Accent | None
    list_only: bool
    packs: Path
    work: Path


def main(arguments: Sequence[str]) -> int:
    parser = argparse.ArgumentParser(description="Make voice packs. See docs/voices.md.")
    add = parser.add_argument
    add("engine", choices=ENGINES)
    add("--voice", nargs="+", default=[], metavar="ID", help="default: all of the engine's")
    add("--remake", nargs="+", default=[], metavar="CLIP", help="take these clips again")
    add("--accent", choices=get_args(Accent), help="what the manifest should say")
    add("--list", dest="list_only", action="store_true", help="only list the engine's voices")
    add("--packs", type=Path, default=paths.PACKS, metavar="DIR", help="where packs go")
    add("--work", type=Path, default=paths.WORK, metavar="DIR", help="on the same file system")
    try:
        _run(parser.parse_args(arguments, Options()))
    except (VoiceError, OSError) as error:
        print(f"error: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        print("Stopped. Run the same command to resume.", file=sys.stderr)
        return 130
    return 0


def _run(options: Options) -> None:
    texts = load_texts()
    if unknown := sorted(set(options.remake) - set(texts)):
        raise VoiceError(f"no such clip: {', '.join(unknown)}")
    voices = {voice.identity.id: voice for voice in ENGINES[options.engine]()}
    if not voices:
        raise VoiceError(f"{options.engine} lists no Vietnamese voice")
    if unknown := sorted(set(options.voice) - set(voices)):
        raise VoiceError(f"no such voice: {', '.join(unknown)} (there are: {', '.join(voices)})")

    for voice_id in options.voice or voices:
        voice = voices[voice_id]
        if options.list_only:
            print(f"{voice_id}\t{voice.identity.name}\t{voice.identity.gender}")
            continue
        identity = dataclasses.replace(
            voice.identity, accent=options.accent or voice.identity.accent
        )
        build_pack(
            dataclasses.replace(voice, identity=identity),
            texts,
            packs=options.packs,
            work=options.work,
            report=lambda line: print(line, file=sys.stderr),
            remake=options.remake,
        )
        print(f"Wrote {options.packs / voice_id}")
