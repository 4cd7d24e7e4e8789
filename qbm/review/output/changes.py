"""An edit as the fewest changes of whole words, so that the others keep their formatting."""

import re
import unicodedata
from difflib import SequenceMatcher
from itertools import accumulate
from typing import NamedTuple

from qbm.review.findings import ProposedEdit

_TOKEN = re.compile(
    r"\d*(?:[.:]\d+)+|[\w\u0300-\u036f\u0610-\u061a\u064b-\u065f\u0670\u06d6-\u06ed]+|\s+|."
)


class Change(NamedTuple):
    """``text`` takes the place of a span of the paragraph. Either may be empty."""

    start: int
    end: int
    text: str


def changes(edit: ProposedEdit, at: int) -> list[Change]:
    """``at`` is the offset of the edit's words."""
    old, new = _TOKEN.findall(edit.anchor.quoted_text), _TOKEN.findall(edit.new_text)
    offsets = list(accumulate(map(len, old), initial=at))
    # As junk, a space matches only beside a word that matches.
    matcher = SequenceMatcher(str.isspace, _canonical(old), _canonical(new), autojunk=False)
    return [
        Change(offsets[start], offsets[end], "".join(new[first:last]))
        for kind, start, end, first, last in matcher.get_opcodes()
        if kind != "equal"
    ]


def _canonical(tokens: list[str]) -> list[str]:
    """A shadda typed before or after its vowel is the same word, and looks the same."""
    return [unicodedata.normalize("NFC", token) for token in tokens]
