"""Parts a particle from the next word where the space was not typed: ولاتقربوا."""

import re

from qbm.verifier.quotations.concordance import Concordance
from qbm.verifier.quotations.words import WA, TypedWord, typed_words

_VOWELS = "[\u064b-\u0652]*"
_PARTICLE = re.compile(f"(?:{WA}{_VOWELS})?[لم]{_VOWELS}ا{_VOWELS}")


def spaced_words(
    quran: Concordance, text: str, start: int, end: int, foreign: bool = False
) -> list[TypedWord]:
    """The words in a span. يا needs no parting, since the mushaf joins it too."""
    words = typed_words(text, start, end, foreign)
    return [part for word in words for part in _parts(quran, text, word)]


def _parts(quran: Concordance, text: str, word: TypedWord) -> list[TypedWord]:
    """Two only if the Quran has them in a row, and lacks the one that they make: مالك."""
    particle = _PARTICLE.match(text, word.start, word.end)
    if not particle or word.folded in quran.vocabulary:
        return [word]
    cut = particle.end()
    parts = typed_words(text, word.start, cut) + typed_words(text, cut, word.end)
    if len(parts) != 2:
        return [word]
    first, second = quran.keys_of(parts)
    places = quran.pairs.get((first, second), ())
    found = any(quran.is_word(parts[0], at) and quran.is_word(parts[1], at + 1) for at in places)
    return parts if found else [word]
