"""Where things are in the repository."""

from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
WORDING = ROOT / "src" / "lib" / "voice"
PACKS = ROOT / "static" / "audio"
RETAKES = ROOT / "scripts" / "voices" / "retakes.json"
WORK = ROOT / ".cache" / "voices"
