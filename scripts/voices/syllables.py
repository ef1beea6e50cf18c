"""Reads Vietnamese spelling: a text's syllables, and the tone of each."""

import re
import unicodedata
from dataclasses import dataclass
from typing import Literal

Tone = Literal["ngang", "huyen", "sac", "hoi", "nga", "nang"]

_MARKS: dict[str, Tone] = {
    "\u0300": "huyen",
    "\u0301": "sac",
    "\u0309": "hoi",
    "\u0303": "nga",
    "\u0323": "nang",
}
_PARTS = re.compile("(qu|gi(?=[aăâeêoôơuư])|[^aăâeêioôơuưy]*)([aăâeêioôơuưy]+)(.*)")


@dataclass(frozen=True)
class Syllable:
    word: str
    toneless: str
    tone: Tone
    ends_phrase: bool

    @property
    def is_stopped(self) -> bool:
        """Whether it ends in p, t, c or ch, which cut the vowel and its tone short."""
        return self.toneless.endswith(("p", "t", "c", "ch"))

    @property
    def parts(self) -> tuple[str, str, str]:
        """Its onset, vowels and final as spelt, such as "tr-", "-ươ-", "-ng" or "-", "-a-", "-"."""
        match = _PARTS.fullmatch(self.toneless)
        onset, vowels, final = match.groups() if match else ("", "", "")
        return f"{onset}-", f"-{vowels}-", f"-{final}"


def split(text: str) -> list[Syllable]:
    """The syllables in lower case; punctuation and the end of the text close a phrase."""
    syllables = []
    for phrase in re.split(r"[,.;:!?\n]", unicodedata.normalize("NFC", text.lower())):
        words: list[str] = re.findall(r"\w+", phrase)
        for position, word in enumerate(words, start=1):
            letters = unicodedata.normalize("NFD", word)
            tones = [_MARKS[letter] for letter in letters if letter in _MARKS]
            toneless = unicodedata.normalize("NFC", "".join(c for c in letters if c not in _MARKS))
            tone: Tone = tones[0] if tones else "ngang"
            syllables.append(Syllable(word, toneless, tone, position == len(words)))
    return syllables
