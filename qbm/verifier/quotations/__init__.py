"""Finds the quotations in a text, and judges those of the Quran."""

import re

from qbm.text.index import QuranIndex
from qbm.verifier.quotations.model import Correction, Difference, Quotation, Verdict

__all__ = ["Correction", "Difference", "Quotation", "Verdict", "find_quotations"]


def find_quotations(index: QuranIndex, text: str) -> list[Quotation]:
    """The quotations in Quran brackets, in order."""
    found = []
    for match in re.finditer("(?<=﴿)[^﴿﴾]+(?=﴾)", text):
        keys = [verse.key for hit in index.find(match[0]) for verse, _, _ in index.spans(hit)]
        found.append(
            Quotation(
                char_start=match.start(),
                char_end=match.end(),
                text=match[0],
                verdict="correct" if keys else "incorrect",
                verse_keys=tuple(keys),
                explanation="The Quran has these words." if keys else "No verse has these words.",
            )
        )
    return found
