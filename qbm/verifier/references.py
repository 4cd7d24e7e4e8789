"""Checks the verse references in a text."""

import re
from collections.abc import Sequence

from qbm.graph.model import Frozen
from qbm.text.index import QuranIndex
from qbm.text.reference import BadReferenceError, VerseRef
from qbm.verifier.quotations import Quotation, Verdict


class Reference(Frozen):
    """A reference as written. ``verse_keys`` are the verses that it names, if they exist."""

    char_start: int
    char_end: int
    text: str
    verdict: Verdict
    explanation: str
    verse_keys: tuple[str, ...] = ()
    correction: str | None = None
    """The right reference, where it is known."""


def find_references(
    index: QuranIndex, text: str, quotations: Sequence[Quotation]
) -> list[Reference]:
    """The references of a text, in order."""
    found = []
    for match in re.finditer(r"\b\d{1,3}:\d{1,3}(?:-\d{1,3})?\b", text):
        try:
            keys, explanation = VerseRef.parse(match[0]).keys, "The verse exists."
        except BadReferenceError as error:
            keys, explanation = [], str(error)
        found.append(
            Reference(
                char_start=match.start(),
                char_end=match.end(),
                text=match[0],
                verdict="correct" if keys else "incorrect",
                verse_keys=tuple(keys),
                explanation=explanation,
            )
        )
    return found
