"""Checks verse references: that the verse exists, and that it is the one quoted beside it."""

import re
from bisect import bisect_left
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

from qbm.cancellation import watched
from qbm.graph.model import Frozen
from qbm.messages import say
from qbm.text.citations import WrittenReference, find_citations
from qbm.text.reference import BadReferenceError, VerseRef, place, verse_order
from qbm.verifier.quotations import Accuracy, Passage, Quotation
from qbm.verifier.quotations.collation import MOST_PLACES
from qbm.verifier.quotations.framing import adjoins, may_be_for, surahs_beside

_LIST_GAP = re.compile(r"[)\]]?[ ,;،؛&/]{0,4}(?:(?:and|see|also|cf\.?) ){0,3}[(\[]?")
_LONGEST_LIST = 8


class Reference(Frozen):
    """A reference as written. ``verse_keys`` are the verses that it names, if they exist."""

    char_start: int
    char_end: int
    text: str
    verdict: Accuracy
    explanation: str
    verse_keys: tuple[str, ...] = ()
    verses: str = ""
    """The same as ranges, such as ``2:1-286``. It is never cut short."""
    correction: str | None = None
    """The right reference, where it is known."""
    passages: tuple[Passage, ...] = ()
    """The verses that should be cited and those that are, each with its translation."""


def find_references(text: str, quotations: Sequence[Quotation]) -> list[Reference]:
    """The references of a text, in order. ``quotations`` are those found in the same text."""
    references = [_check(text, citation, beside) for citation, beside in _ties(text, quotations)]
    references += _wrong_surahs(text, _of_the_quran(quotations), references)
    return sorted(references, key=lambda reference: reference.char_start)


def cited_verses(text: str, quotations: Sequence[Quotation]) -> dict[int, list[VerseRef]]:
    """What each quotation is given as, by where it starts. A list of references counts whole."""
    cited: dict[int, list[VerseRef]] = {}
    citations = find_citations(text)
    for n, (_, beside) in enumerate(_ties(text, quotations)):
        for quotation in beside:
            listed = (verses for each in _listed(text, citations, n) for verses in each.readings())
            cited.setdefault(quotation.char_start, []).extend(listed)
    return cited


def _of_the_quran(quotations: Sequence[Quotation]) -> list[Quotation]:
    return [quotation for quotation in quotations if quotation.kind in ("quran", "rendering")]


def _ties(
    text: str, quotations: Sequence[Quotation]
) -> list[tuple[WrittenReference, list[Quotation]]]:
    """Each reference and the quotations for which it may be given.

    One that stands further off goes only with a quotation that has none right beside it.
    """
    quoted, citations = _of_the_quran(quotations), find_citations(text)
    starts = [quotation.char_start for quotation in quoted]
    # A transliteration and a rendering may stand between the Arabic and its reference.
    near = [
        quoted[max(0, at - 3) : at + 1] for c in citations for at in [bisect_left(starts, c.start)]
    ]
    tight = [
        [q for q in each if adjoins(text, q.char_start, q.char_end, citation)]
        for citation, each in watched(zip(citations, near, strict=True))
    ]
    tied = Counter(quotation.char_start for each in tight for quotation in each)
    ties = []
    for citation, each, beside in watched(zip(citations, near, tight, strict=True)):
        free = (q for q in each if not tied[q.char_start])
        loose = [q for q in free if may_be_for(text, q.char_start, q.char_end, citation)]
        if any(q.char_end <= citation.start for q in loose):
            # It closes the quotation before it, so it opens none that has a reference of its own.
            beside = [q for q in beside if q.char_start < citation.start or tied[q.char_start] < 2]
        elif any(q.char_end <= citation.start for q in beside):
            loose = []
        ties.append((citation, beside + loose))
    return ties


def _listed(text: str, citations: list[WrittenReference], n: int) -> list[WrittenReference]:
    """A citation, with those that stand in one list with it."""

    def continues(at: int) -> bool:
        inside = 0 < at < len(citations) and abs(at - n) < _LONGEST_LIST
        return inside and bool(
            _LIST_GAP.fullmatch(text, citations[at - 1].end, citations[at].start)
        )

    first, stop = n, n + 1
    while continues(first):
        first -= 1
    while continues(stop):
        stop += 1
    return citations[first:stop]


def _wrong_surahs(
    text: str, quotations: Sequence[Quotation], references: list[Reference]
) -> list[Reference]:
    """A surah that is named with no verse is a reference only beside words that it lacks."""
    taken = {at for r in references for at in range(r.char_start, r.char_end)}
    wrong = []
    for quotation in (q for q in quotations if q.verdict == "correct"):
        numbers = {verse_order(key)[0] for key in quotation.verse_keys}
        for start, end, surah in surahs_beside(text, quotation.char_start, quotation.char_end):
            if surah.number in numbers or start in taken or len(quotation.places) >= MOST_PLACES:
                continue
            taken.add(start)
            right = quotation.places[0]
            wrong.append(
                Reference(
                    char_start=start,
                    char_end=end,
                    text=text[start:end],
                    verdict="incorrect",
                    explanation=say("reference-elsewhere", right=place(right), cited=surah.name),
                    correction=right,
                )
            )
    return wrong


def _check(text: str, citation: WrittenReference, beside: list[Quotation]) -> Reference:
    """``beside`` has the quotations that go with the reference; it may be given for either."""
    keys: tuple[str, ...] = ()
    ranges = ""
    source = next((quotation.places[0] for quotation in beside if quotation.places), None)

    def reference(verdict: Accuracy, explanation: str, correction: str | None = None) -> Reference:
        return Reference(
            char_start=citation.start,
            char_end=citation.end,
            text=text[citation.start : citation.end],
            verdict=verdict,
            explanation=explanation,
            verse_keys=keys,
            verses=ranges,
            correction=correction,
        )

    def judged(verdict: Accuracy, key: str, right: str | None = None) -> Reference:
        said = say(key, cited=place(ranges), right=right and place(right), count=len(keys))
        return reference(verdict, said, right)

    try:
        verses = citation.verses()
    except BadReferenceError as error:
        if citation.implied and not beside:
            return reference("unchecked", say("reference-no-surah", fault=error))
        return reference("incorrect", str(error), source)
    keys, ranges = _keys(*verses), ", ".join(map(str, verses))
    if citation.title and not any(citation.title.overlaps(verse) for verse in verses):
        return judged("incorrect", "reference-other-name", str(citation.title))
    fitting = [q for q in beside if not set(keys).isdisjoint(q.verse_keys)]
    if any(q.kind == "quran" or q.verdict == "correct" for q in fitting):
        return judged("correct", "reference-beside")
    if any(quotation.verdict == "incorrect" for quotation in fitting):
        return judged("unchecked", "reference-altered")
    if source and not fitting:
        listed = all(q.kind == "rendering" and q.verdict != "incorrect" for q in beside)
        return (
            judged("correct", "reference-exists")
            if listed
            else judged("incorrect", "reference-elsewhere", source)
        )
    if any(q.kind == "quran" and q.verdict == "unchecked" for q in beside):
        return judged("unchecked", "reference-words-unread")
    if any(quotation.kind == "quran" for quotation in beside):
        return judged("incorrect", "reference-lacks-words")
    if beside:
        return judged("unchecked", "reference-unconfirmed")
    return judged("correct", "reference-exists")


@lru_cache(maxsize=256)
def _keys(*verses: VerseRef) -> tuple[str, ...]:
    return tuple(dict.fromkeys(key for verse in verses for key in verse))
