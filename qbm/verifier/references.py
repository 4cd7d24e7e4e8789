"""Checks verse references: that the verse exists, and that it is the one quoted beside it."""

import re
from bisect import bisect_left
from collections.abc import Sequence
from functools import lru_cache

from qbm.cancellation import watched
from qbm.graph.model import Frozen
from qbm.messages import say
from qbm.text.citations import WrittenReference, find_citations
from qbm.text.index import QuranIndex
from qbm.text.reference import BadReferenceError, VerseRef, place, verse_order
from qbm.verifier.quotations import Accuracy, Quotation
from qbm.verifier.quotations.collation import MOST_PLACES
from qbm.verifier.quotations.framing import adjoins, surahs_beside
from qbm.verifier.quotations.renderings import rendered_elsewhere, shares_little, word_for_word
from qbm.verifier.quotations.translation import translation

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


def find_references(
    index: QuranIndex, text: str, quotations: Sequence[Quotation]
) -> list[Reference]:
    """The references of a text, in order. ``quotations`` are those found in the same text."""
    quoted = [quotation for quotation in quotations if quotation.kind in ("quran", "rendering")]
    starts = [quotation.char_start for quotation in quoted]
    references = []
    citations = find_citations(text)
    for n, citation in enumerate(watched(citations)):
        after = bisect_left(starts, citation.start)
        # A transliteration and a rendering may stand between the Arabic and its reference.
        near = quoted[max(0, after - 3) : after + 1]
        beside = [q for q in near if adjoins(text, q.char_start, q.char_end, citation)]
        references.append(_check(index, text, citation, beside, _listed(text, citations, n)))
    references += _wrong_surahs(text, quoted, references)
    return sorted(references, key=lambda reference: reference.char_start)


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


def _check(
    index: QuranIndex,
    text: str,
    citation: WrittenReference,
    beside: list[Quotation],
    listed: list[WrittenReference],
) -> Reference:
    """``beside`` has the quotations that adjoin the reference; it may be given for either."""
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
    if any(not set(keys).isdisjoint(quotation.verse_keys) for quotation in beside):
        return judged("correct", "reference-beside")
    if source:
        return judged("incorrect", "reference-elsewhere", source)
    if any(q.kind == "quran" and q.verdict == "unchecked" for q in beside):
        return judged("unchecked", "reference-words-unread")
    if any(quotation.kind == "quran" for quotation in beside):
        return judged("incorrect", "reference-lacks-words")
    if beside and (doubt := _doubt(index, [q.text for q in beside], listed)):
        return judged(*doubt)
    return judged("correct", "reference-exists")


@lru_cache(maxsize=256)
def _keys(*verses: VerseRef) -> tuple[str, ...]:
    return tuple(dict.fromkeys(key for verse in verses for key in verse))


def _doubt(
    index: QuranIndex, renderings: list[str], listed: list[WrittenReference]
) -> tuple[Accuracy, str, str | None] | None:
    """A reference is doubted only if no rendering beside it fits any verse of its list."""
    keys = [key for citation in listed for verses in citation.readings() for key in verses]
    doubts = [d for words in renderings if (d := rendered_elsewhere(index, words, keys))]
    elsewhere = len(doubts) == len(renderings)
    english = [words for words in renderings if translation(index).is_english(words)]
    if elsewhere:
        meant = doubts[0].meant
    elif english and all(shares_little(index, words, keys) for words in english):
        meant = word_for_word(index, english[0], keys)
    else:
        return None
    if meant:
        return "incorrect", "reference-renders-other", meant
    if elsewhere:
        return "incorrect", "reference-does-not-render", None
    return "unchecked", "reference-shares-little", None
