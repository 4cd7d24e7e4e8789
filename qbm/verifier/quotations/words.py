"""The Arabic words of a text, as they were typed."""

import re
import unicodedata
from functools import lru_cache
from typing import NamedTuple

from qbm.text.affixes import CONJUNCTIONS
from qbm.text.arabic import fold

WA = f"[{''.join(CONJUNCTIONS)}]"
"""For patterns over vowelled words, which the shared notation would strip."""
LETTER = re.compile(r"[^\W\d_]")
SENTENCE = re.compile(r"(?:[^\x00\nA-Za-z.!?؟:|\"“”«»{}﴿﴾()\[\]]+|\.{2,}|[(\[﴿﴾{] ?\d+ ?[)\]﴿﴾}])+")
"""Arabic up to a stop or a bracket. Ellipses and verse numbers do not end it."""

_LETTERS = (
    "\u0621-\u063f\u0641-\u064a\u066e\u066f\u0671-\u06d3\u06d5\ufb50-\ufd3d\ufdf2\ufe80-\ufefc"
)
_MARKS = (
    "\u0610-\u061a\u0640\u064b-\u065f\u0670\u06d6-\u06dc\u06df-\u06e8\u06ea-\u06ed\u08ca-\u08ff"
)
_JOINERS = "\u200c\u200d\u2060\u034f"
# Some digital mushafs put a space before a dagger alif, or before the alif of a tanwin.
_INNER_SPACE = "[ \u200a\u2009](?=\u0670)|(?<=[\u064b\u0657\u08f0\u06ed\u06e2]) (?=[اى](?![ء-ٕ]))"
_WORD = re.compile(
    f"(?:{WA}\u064e? (?=[{_LETTERS}]))?[{_LETTERS}]"
    f"(?:[{_LETTERS}{_MARKS}]+|[{_JOINERS}]+(?=[{_LETTERS}{_MARKS}])|{_INNER_SPACE})*"
)
_WORD_OR_FOREIGN = re.compile(f"{_WORD.pattern}|[^\\W\\d_\u0600-\u06ff\u08a0-\u08ff\ufb50-\ufeff]+")
# IndoPak print writes the seat of a hamza, and a ya, without dots.
_DOTLESS = str.maketrans({"ٮ": "ى", " ": None, "\u200a": None, "\u2009": None})
_DOUBLED_ALEF = re.compile("[اٱ](?=\ufdf2)")
"""The ligature of الله holds its alef, but some fonts draw it without."""
_VOWEL = re.compile("[\u064e-\u0650\u0652\u06e1]")
_WEAK = re.compile(r"[اء ]|([ويل])(?=[اء]?\1)")


class TypedWord(NamedTuple):
    start: int
    end: int
    text: str
    """Composed, with its vowels."""
    folded: str
    key: str
    vowelled: bool


def typed_words(text: str, start: int, end: int, foreign: bool = False) -> list[TypedWord]:
    """The words in a span. Those of other scripts are skipped, unless ``foreign``."""
    pattern = _WORD_OR_FOREIGN if foreign else _WORD
    found = pattern.finditer(text, start, end)
    return [TypedWord._make(word.span() + _forms(word[0])) for word in found]


def word_key(folded: str) -> str:
    """What most spellings of a word share: it is for finding, never for judging."""
    return _WEAK.sub("", folded)


@lru_cache(maxsize=1 << 16)
def _forms(word: str) -> tuple[str, str, str, bool]:
    text = unicodedata.normalize("NFKC", _DOUBLED_ALEF.sub("", word.translate(_DOTLESS)))
    folded = fold(text).replace(" ", "")
    return text, folded, word_key(folded), bool(_VOWEL.search(text))
