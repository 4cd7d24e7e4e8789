"""Folded letters with their punctuation kept, for patterns that need both."""

import re
from bisect import bisect_right
from functools import cached_property
from itertools import compress, count
from operator import sub

from qbm.text.arabic import fold

# A tatweel between numbers is typed for a dash.
_DASH = re.compile(r"[‐‑–—−]|ـ(?= ?\d)")


class _Plain(dict[int, str]):
    def __missing__(self, code: int) -> str:
        char = chr(code)
        folded = fold(f"a{char}a")[1:-1]
        if char.isspace() and char not in "\r\n":
            plain = " "
        else:
            plain = char if char.isascii() or folded == " " or len(folded) > 1 else folded
        self[code] = plain
        return plain


_PLAIN = _Plain()


def plain(text: str) -> str:
    """The text without vowels or keyboard variants. Case, spacing and punctuation stay."""
    return _DASH.sub("-", text).translate(_PLAIN)


class Plain:
    """A text beside its plain copy."""

    def __init__(self, original: str) -> None:
        self.original = original
        self.text = plain(original)

    @cached_property
    def _removed(self) -> list[int]:
        """For each character that was left out, the offset in the copy where it stood."""
        text = _DASH.sub("-", self.original)
        silent = {char for char in set(text) if not _PLAIN[ord(char)]}
        marks = compress(count(), map(silent.__contains__, text)) if silent else ()
        return list(map(sub, marks, count()))

    def offset(self, position: int) -> int:
        """Where a position of the copy is in the original, past any vowels."""
        return position + bisect_right(self._removed, position)
