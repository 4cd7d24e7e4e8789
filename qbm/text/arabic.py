"""The one normaliser: text is matched on a folded copy that maps back to the stored text."""

import re
import unicodedata
from dataclasses import dataclass
from functools import cached_property
from itertools import compress, count

_LETTERS = {
    "ا": "أإآٱٲٳ",
    "ي": "ىئیېےۍؠ",
    "و": "ؤ",
    "ه": "ةۃہھەۀۂ",
    "ك": "کڪ",
}
_FOLDED = {variant: letter for letter, variants in _LETTERS.items() for variant in variants}
# Tatweel and the small waw and ya are letters to Unicode, but only marks to a reader.
_SILENT = "ـۥۦ"
_WORD = re.compile(r"\S+")
_EXTRA_SPACES = re.compile(" (?<![^ ] ) *")


class _Folding(dict[int, str]):
    """What each character folds to, worked out when it is first met."""

    def __missing__(self, code: int) -> str:
        self[code] = folded = self._fold(chr(code))
        return folded

    def _fold(self, char: str) -> str:
        if char in _FOLDED:
            return _FOLDED[char]
        category = unicodedata.category(char)
        if char in _SILENT or category in ("Mn", "Me", "Cf", "Co"):
            return ""
        if category == "Nd":
            return str(unicodedata.digit(char))
        if category[0] != "L":
            return " "
        plain = unicodedata.normalize("NFKD", char).casefold()
        return char if plain == char else plain.translate(self)


_FOLDING = _Folding()


def fold(text: str) -> str:
    """The words of a text without vowels, marks, case or keyboard variants, singly spaced."""
    return " ".join(text.translate(_FOLDING).split())


def is_arabic(text: str) -> bool:
    """Whether most of the letters are Arabic."""
    letters = [char for char in text.translate(_FOLDING) if char.isalpha()]
    return 2 * sum("\u0600" <= char <= "\u06ff" for char in letters) > len(letters)


@dataclass(frozen=True, slots=True)
class Token:
    """A folded word, and where it stands in the original, vowels included."""

    text: str
    start: int
    end: int


class Normalized:
    """A text beside its folded copy. ``text`` equals ``fold(original)``."""

    def __init__(self, original: str) -> None:
        self.original = original
        self.text = fold(original)

    @cached_property
    def _origins(self) -> list[int]:
        """For each character of the folded copy, the offset of the one that it came from."""
        pieces = list(map(_FOLDING.__getitem__, map(ord, self.original)))
        spaced, origins = "".join(pieces), list(compress(count(), pieces))
        if len(origins) < len(spaced):
            origins = [offset for offset in origins for _ in pieces[offset]]
        kept: list[int] = []
        start = 0
        for extra in _EXTRA_SPACES.finditer(spaced):
            kept += origins[start : extra.start()]
            start = extra.end()
        return kept + origins[start:]

    def span(self, start: int, end: int) -> tuple[int, int]:
        """The original's offsets for a non-empty span of the copy, with its last vowels."""
        stop = self._origins[end - 1] + 1
        while stop < len(self.original) and not _FOLDING[ord(self.original[stop])]:
            stop += 1
        return self._origins[start], stop

    def tokens(self) -> list[Token]:
        return [Token(word[0], *self.span(*word.span())) for word in _WORD.finditer(self.text)]

    def find(self, words: str) -> list[tuple[int, int]]:
        """Every span of the original that holds these whole words, however they are vowelled."""
        wanted = fold(words)
        if not wanted:
            return []
        pattern = rf"(?<!\S){re.escape(wanted)}(?!\S)"
        return [self.span(*match.span()) for match in re.finditer(pattern, self.text)]
