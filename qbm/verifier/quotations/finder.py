"""Decides which words of a text are quotations, and of what."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from itertools import pairwise
from typing import Literal

from qbm.text.citations import Citation, find_citations
from qbm.text.index import Hit, QuranIndex
from qbm.text.plain import plain
from qbm.verifier.quotations import resemblance
from qbm.verifier.quotations.comparison import Comparison, compare
from qbm.verifier.quotations.concordance import Concordance, Words, concordance
from qbm.verifier.quotations.framing import (
    CUES,
    Enclosure,
    Source,
    adjoins,
    attribute,
    find_enclosures,
    lead_in,
)
from qbm.verifier.quotations.model import Quotation
from qbm.verifier.quotations.running import find_echoes
from qbm.verifier.quotations.verdicts import judge
from qbm.verifier.quotations.words import typed_words

_LONGEST = 400
"""More words than this between brackets are searched as running text."""
_TAKEN = "\x00"
_LETTER = re.compile(r"[^\W\d_]")
_ARABIC = "[\u0621-\u064a\u0671-\u06d3]"
_COLON = re.compile(r":[\s*_>]*(?=[\u0621-\u06d3])")
_SENTENCE = re.compile(r"(?:[^\x00\nA-Za-z.!?؟:\"“”«»{}﴿﴾()\[\]]|\.{2,}|[(\[﴿﴾{] ?\d+ ?[)\]﴿﴾}])+")
_HADITH = re.compile(r"[^\x00\n.\"“”«»{}﴿﴾()\[\]]+")
_STRETCH = re.compile(r"[^\x00:\"“”«»A-Za-z]+")
_CLAUSE_END = re.compile(r"[،,؛;(\[-]")
_UNCHECKED = {
    "hadith": "Given as a hadith, which is not checked.",
    "rendering": "A rendering of the Quran in another language, whose wording is not checked.",
}


def find_quotations(index: QuranIndex, text: str) -> list[Quotation]:
    """The quotations of a text, in order. They never overlap."""
    return _Finder(concordance(index), text).find()


class _Finder:
    """Takes bracketed quotations first, then announced ones, then those in running text."""

    def __init__(self, quran: Concordance, text: str) -> None:
        self.quran, self.text = quran, text
        self.citations = find_citations(text)
        self._citation_starts = [citation.start for citation in self.citations]
        self.found: list[Quotation] = []
        self._ends: list[int] = []
        self._compared: dict[tuple[int, int], Comparison] = {}
        self._last: tuple[int, Source] = (0, Source.UNKNOWN)
        self.free = text
        """The text with the references, and the quotations found so far, blanked."""
        self._blank([(citation.start, citation.end) for citation in self.citations])

    def find(self) -> list[Quotation]:
        for search in (self._enclosed, self._announced, self._sentences, self._running):
            found = list(search())
            self.found = sorted(self.found + found, key=lambda quotation: quotation.char_start)
            self._ends = [quotation.char_end for quotation in self.found]
            self._blank([(quotation.char_start, quotation.char_end) for quotation in found])
        return self.found

    def _enclosed(self) -> Iterator[Quotation]:
        enclosures = [
            e for e in find_enclosures(self.text) if _LETTER.search(self.free[e.start : e.end])
        ]
        floor = 0
        for n, enclosure in enumerate(enclosures):
            if enclosure.start >= floor:
                inner = [e for e in enclosures[n + 1 : n + 9] if e.start < enclosure.end]
                for quotation in self._in_enclosure(enclosure, inner, floor):
                    floor = quotation.char_end
                    yield quotation

    def _in_enclosure(
        self, enclosure: Enclosure, inner: list[Enclosure], floor: int
    ) -> list[Quotation]:
        start, end, opener, closed = enclosure
        words = typed_words(self.free, start, end, foreign=True)
        arabic = [word for word in words if word.text[0] >= "\u0600" and word.text[0] < "\u0700"]
        if (
            not words
            or len(words) > _LONGEST
            or (2 * len(arabic) <= len(words) and opener in "([{")
        ):
            return []
        if any(self._is_inner_quotation(enclosure, other) for other in inner):
            return []
        source = self._source(start - 1, end, floor)
        if 2 * len(arabic) <= len(words):
            kind: Literal["hadith", "rendering"] = (
                "hadith" if source is Source.HADITH else "rendering"
            )
            spoken = source in (Source.HADITH, Source.QURAN) and len(words) > 2 and closed
            return [self._unchecked(kind, words)] if spoken else []
        if opener in "﴿﴾" or (
            opener == "{" and source in (Source.UNKNOWN, Source.NEAR_QURAN) and len(words) > 2
        ):
            source = Source.QURAN
        elif opener in "([" and not self._stands_for_quotation_marks(start, words):
            source = Source.UNKNOWN if source is Source.HADITH else min(source, Source.NEAR_QURAN)
        elif source is Source.UNKNOWN and resemblance.printed_as_quran(self.text[start:end]):
            source = Source.QURAN
        self._last = end, source
        if source is not Source.HADITH and CUES["runaway"].search(self.free, start, end):
            # A bracket was lost, and this one has taken in the writer's own words.
            if self._compare(words).share < 0.75:
                return []
        return self._attributed(words, source, bracketed=opener in "﴿﴾{")

    def _is_inner_quotation(self, outer: Enclosure, inner: Enclosure) -> bool:
        lead = self.text[outer.start : inner.start]
        fills = inner.end - inner.start > (outer.end - outer.start) / 3
        return inner.opener in "﴿﴾{" or (fills and (":" in lead or len(lead) < 3))

    def _stands_for_quotation_marks(self, start: int, words: Words) -> bool:
        """Whether round or square brackets hold someone's words, and not an aside."""
        inside = " ".join(word.folded for word in words)
        introduced = CUES["introduces"].search(
            plain(self.text[max(0, start - 40) : start]).rstrip("([")
        )
        return not CUES["aside"].match(inside) and bool(introduced or resemblance.vowelled(words))

    def _attributed(self, words: Words, source: Source, bracketed: bool = False) -> list[Quotation]:
        if source is Source.HADITH:
            recited = (
                len(words) > 3
                and self.quran.find(words)
                and resemblance.telling(self.quran, words, words) > 20
            )
            if not recited:
                return [self._unchecked("hadith", words)]
        if (
            source < Source.QURAN
            and not bracketed
            and not resemblance.worth_comparing(self.quran, words)
        ):
            if not (source is Source.NEAR_QURAN and resemblance.vowelled(words)):
                return []
        comparison = self._compare(words)
        if resemblance.is_quotation(self.quran, comparison, source, bracketed):
            return [judge(self.quran, self.text, comparison)]
        return []

    def _announced(self) -> Iterator[Quotation]:
        """What follows "God says:" or "the Prophet said:" without brackets."""
        floor = 0
        for colon in _COLON.finditer(self.free):
            sentence = _SENTENCE.match(self.free, colon.end(), colon.end() + 20 * _LONGEST)
            if colon.start() < floor or not sentence:
                continue
            words = typed_words(self.free, *sentence.span())
            lead = plain(self.text[max(0, colon.start() - 70) : colon.start()]).rstrip(" *")
            if not words or not CUES["announces"].search(lead):
                continue
            source = self._source(colon.end(), sentence.end(), floor)
            if source is Source.QURAN:
                words = self._quoted_part(words)
                if not CUES["god_announces"].search(lead) and not resemblance.vowelled(words):
                    source = Source.NEAR_QURAN
            elif source is Source.HADITH and CUES["prophet_announces"].search(lead):
                if CUES["chain"].search(plain(sentence[0])):
                    continue
                whole = _HADITH.match(self.free, colon.end()) or sentence
                words = typed_words(self.free, *whole.span())
            else:
                continue
            for quotation in self._attributed(words, source):
                floor = quotation.char_end
                yield quotation

    def _quoted_part(self, words: Words) -> Words:
        """Leave off the writer's own words, where they go on in the same sentence."""
        if len(words) > 2 and resemblance.vowelled(words[:2]):
            bare = (n for n in range(2, len(words) - 1) if resemblance.unvowelled(words[n : n + 2]))
            words = words[: next(bare, len(words))]
        shared = self._compare(words).shared
        stop = bisect_right(words, shared[-1].start, key=lambda word: word.start) if shared else 0
        if len(shared) < max(2, 0.6 * stop) or (
            stop < len(words) and resemblance.vowelled(words[stop:])
        ):
            return words
        if stop < len(words) and CUES["comment"].fullmatch(words[stop].folded):
            return words[:stop]
        for end in range(stop, min(stop + 3, len(words) + 1)):
            if end == len(words) or _CLAUSE_END.search(
                self.text, words[end - 1].end, words[end].start
            ):
                return words[:end]
        return words[:stop] if len(shared) > 2 else words

    def _sentences(self) -> Iterator[Quotation]:
        """Sentences that are, from end to end, a passage with a slip in it."""
        for sentence in _SENTENCE.finditer(self.free):
            words = typed_words(self.free, *sentence.span())
            if not 2 < len(words) <= _LONGEST or CUES["comment"].fullmatch(words[-1].folded):
                continue
            start, end = words[0].start, words[-1].end
            cited = resemblance.vowelled(words) and any(
                c.start > start for c in self._cited(start, end)
            )
            if cited or resemblance.worth_comparing(self.quran, words):
                comparison = self._compare(words)
                slipped = cited or resemblance.is_misquotation(
                    self.quran, comparison, in_prose=not self._fills_line(start, end)
                )
                if (
                    slipped
                    and not comparison.same_words
                    and self._source(start, end, 0) >= Source.UNKNOWN
                ):
                    yield judge(self.quran, self.text, comparison)

    def _running(self) -> Iterator[Quotation]:
        for stretch in _STRETCH.finditer(self.free):
            words = typed_words(self.free, *stretch.span())
            if 0 < len(words) < 5 and self._stands_alone(words) and self.quran.find(words):
                yield from self._echoed(words)
                continue
            for echo in find_echoes(self.quran, words):
                whole = words[echo[0][0] : echo[-1][1]]
                if len(echo) > 1 and len(whole) <= _LONGEST and (slip := self._slipped(whole)):
                    yield slip
                else:
                    for first, stop in echo:
                        yield from self._echoed(self._trimmed(words[first:stop]))

    def _slipped(self, words: Words) -> Quotation | None:
        source = self._source(words[0].start, words[-1].end, 0)
        comparison = self._compare(words)
        if source >= Source.UNKNOWN and resemblance.is_misquotation(
            self.quran, comparison, in_prose=source < Source.QURAN
        ):
            return judge(self.quran, self.text, comparison)
        return None

    def _echoed(self, words: Words) -> list[Quotation]:
        """A run of the Quran's own words, if it is too long or too marked to be chance."""
        alone = self._stands_alone(words)
        if len(words) < 3 and not alone:
            return []
        marked = (
            alone or resemblance.vowelled(words) or bool(self._cited(words[0].start, words[-1].end))
        )
        if not resemblance.is_echo(
            self.quran, words, marked, whole_text=self._is_whole_text(words)
        ):
            return []
        comparison = self._compare(words)
        if not comparison.correct and (
            len(words) < 4 or self._source(words[0].start, words[-1].end, 0) < Source.UNKNOWN
        ):
            return []
        return [judge(self.quran, self.text, comparison)] if comparison.same_words else []

    def _trimmed(self, words: Words) -> Words:
        """Without a word of the sentence before or after, which follows the Quran by chance."""
        breaks = [
            bool(re.search(r"[.!?؟(){}]\D*$", self.text[a.end : b.start]))
            and not re.search(r"\d", self.text[a.end : b.start])
            for a, b in pairwise(words)
        ]
        if len(words) < 4:
            return words
        return words[breaks[0] : len(words) - breaks[-1]]

    def _stands_alone(self, words: Words) -> bool:
        before = self.free[max(0, words[0].start - 4) : words[0].start]
        after = self.free[words[-1].end : words[-1].end + 4]
        return not re.search(f"{_ARABIC}[^.:\n\x00]*$", before) and not re.match(
            f"[^.\n\x00]*{_ARABIC}", after
        )

    def _fills_line(self, start: int, end: int) -> bool:
        before = self.free[max(0, start - 40) : start].rpartition("\n")[2].rpartition(":")[2]
        return not re.search(_ARABIC, before + self.free[end : end + 40].partition("\n")[0])

    def _is_whole_text(self, words: Words) -> bool:
        start, end = words[0].start, words[-1].end
        if start + len(self.text) - end > 60:
            return False
        return not _LETTER.search(self.free[:start] + self.free[end:])

    def _compare(self, words: Words) -> Comparison:
        cited = [
            self.quran.extent(reference)
            for citation in self._cited(words[0].start, words[-1].end)
            for reference in citation.readings()
        ]
        span = words[0].start, words[-1].end
        if span not in self._compared:
            self._compared[span] = _compare_recitation(self.quran, self.text, words, cited)
        return self._compared[span]

    def _cited(self, start: int, end: int) -> list[Citation]:
        """The references that adjoin a span, or stand in it."""
        first, last = (bisect_left(self._citation_starts, at) for at in (start, end))
        near = self.citations[max(0, first - 1) : last + 1]
        return [c for c in reversed(near) if adjoins(self.text, start, end, c)]

    def _source(self, start: int, end: int, floor: int) -> Source:
        earlier = bisect_right(self._ends, start)
        floor = max(floor, self._ends[earlier - 1] if earlier else 0)
        lead, trail = lead_in(self.text, floor, start), plain(self.text[end : end + 50])
        cited = self._cited(start, end)
        source = attribute(lead, trail, any(c.start > start for c in cited))
        if source in (Source.UNKNOWN, Source.NEAR_QURAN) and cited:
            # A reference that follows one quotation does not announce the next.
            if not (floor and adjoins(self.text, floor - 1, floor, cited[-1])):
                return Source.QURAN
        last_end, last_source = self._last
        if source is Source.UNKNOWN and 0 <= start - last_end < 120 and CUES["again"].search(lead):
            return last_source
        return source

    def _unchecked(self, kind: Literal["hadith", "rendering"], words: Words) -> Quotation:
        start, end = words[0].start, words[-1].end
        return Quotation(
            char_start=start,
            char_end=end,
            text=self.text[start:end],
            kind=kind,
            verdict="unchecked",
            explanation=_UNCHECKED[kind],
        )

    def _blank(self, spans: list[tuple[int, int]]) -> None:
        pieces, done = [], 0
        for start, end in spans:
            pieces += [self.free[done:start], _TAKEN * (end - start)]
            done = end
        self.free = "".join(pieces) + self.free[done:]


def _compare_recitation(
    quran: Concordance, text: str, words: Words, cited: list[Hit]
) -> Comparison:
    """Compare the words, without what is said before and after a recitation."""
    whole = compare(quran, text, words, cited)
    if whole.same_words:
        return whole
    spoken = " ".join(word.folded for word in words)
    opening, closing = CUES["opening"].match(spoken), CUES["closing"].search(spoken)
    first = len(opening[0].split()) if opening else 0
    stop = len(words) - (len(closing[0].split()) if closing else 0)
    return (
        compare(quran, text, words[first:stop], cited) if 0 < stop - first < len(words) else whole
    )
