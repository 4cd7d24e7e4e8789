"""A text as it is being searched for quotations."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable

from qbm.cancellation import stop_if_cancelled
from qbm.messages import say
from qbm.text.citations import WrittenReference, find_citations
from qbm.text.index import Hit
from qbm.text.plain import plain
from qbm.verifier.quotations import resemblance
from qbm.verifier.quotations.collation import Collation, compare_recitation
from qbm.verifier.quotations.concordance import Concordance, Words
from qbm.verifier.quotations.framing import CUES, Speaker, adjoins, attribute, lead_in, may_be_for
from qbm.verifier.quotations.model import Quotation, QuotationKind
from qbm.verifier.quotations.spacing import spaced_words
from qbm.verifier.quotations.verdicts import doubted, judge

LONGEST = 400
"""More words than this between brackets are searched as running text."""
TAKEN = "\x00"
_NAMING = 80


class Scan:
    """The text, its references and the quotations found so far."""

    def __init__(self, quran: Concordance, text: str) -> None:
        self.quran, self.text = quran, text
        self.found: list[Quotation] = []
        self.free = text
        """The text with the references, and the quotations found so far, blanked."""
        self.last_enclosed: tuple[int, Speaker] = (0, Speaker.UNKNOWN)
        """Where the last bracket ended, and whose words it held."""
        self._citations = find_citations(text)
        self._citation_starts = [citation.start for citation in self._citations]
        self._ends: list[int] = []
        self._compared: dict[tuple[str, tuple[Hit, ...]], tuple[int, Collation]] = {}
        self._blank((citation.start, citation.end) for citation in self._citations)
        self._words = spaced_words(quran, self.free, 0, len(text))
        self._word_starts = [word.start for word in self._words]

    def words(self, start: int, end: int) -> Words:
        """The Arabic words of a span that has nothing blanked."""
        stop_if_cancelled()
        first, stop = (bisect_left(self._word_starts, at) for at in (start, end))
        return self._words[first:stop]

    def take(self, quotations: list[Quotation]) -> None:
        self.found = sorted(self.found + quotations, key=lambda quotation: quotation.char_start)
        self._ends = [quotation.char_end for quotation in self.found]
        self._blank((quotation.char_start, quotation.char_end) for quotation in quotations)

    def cited(self, start: int, end: int) -> list[WrittenReference]:
        """The references that adjoin a span, or stand in it."""
        first, last = (bisect_left(self._citation_starts, at) for at in (start, end))
        near = self._citations[max(0, first - 1) : last + 1]
        return [c for c in reversed(near) if adjoins(self.text, start, end, c)]

    def source(self, start: int, end: int, floor: int = 0) -> Speaker:
        """Whose the words of a span are said to be, by the text after ``floor``."""
        floor = max(floor, self._last_end(start))
        lead, trail = lead_in(self.text, floor, start), plain(self.text[end : end + 50])
        cited = self.cited(start, end)
        source = attribute(lead, trail, any(c.start > start for c in cited))
        if source in (Speaker.UNKNOWN, Speaker.NEAR_QURAN) and cited and cited[-1].start < start:
            # A reference that follows one quotation does not announce the next.
            follows = floor and adjoins(self.text, floor - 1, floor, cited[-1])
            if not follows and not CUES["other_speaker"].search(lead):
                return Speaker.QURAN
        if (
            source in (Speaker.UNKNOWN, Speaker.NEAR_QURAN)
            and self.text[start + 1 : start + 2].isascii()
        ):
            after = bisect_left(self._citation_starts, end)
            if any(
                may_be_for(self.text, start + 1, end, c) for c in self._citations[after : after + 1]
            ):
                return Speaker.QURAN
        last_end, last_source = self.last_enclosed
        if source is Speaker.UNKNOWN and 0 <= start - last_end < 120 and CUES["again"].search(lead):
            return last_source
        return source

    def compare(self, words: Words) -> Collation:
        start, end = words[0].start, words[-1].end
        cited = tuple(
            self.quran.extent(reference)
            for citation in self.cited(start, end)
            for reference in citation.readings()
        )
        key = self.text[start:end], cited
        if key not in self._compared:
            self._compared[key] = start, compare_recitation(self.quran, self.text, words, cited)
        first_start, collation = self._compared[key]
        return collation.moved(start - first_start)

    def judged(self, collation: Collation, in_prose: bool = False) -> Quotation:
        """``in_prose``: the words are part of a sentence, and nobody says they are the Quran's."""
        found = judge(self.quran, self.text, collation)
        if in_prose and any(map(resemblance.may_explain, found.differences)):
            return doubted(found, "paraphrase")
        if found.differences and resemblance.may_be_a_reading(found.differences):
            floor = max(self._last_end(found.char_start), found.char_start - _NAMING)
            lead = lead_in(self.text, floor, found.char_start)
            trail = plain(self.text[found.char_end : found.char_end + _NAMING])
            if CUES["other_reading"].search(lead) or CUES["reading_follows"].match(trail):
                return doubted(found, "reading")
        return found

    def attributed(
        self, words: Words, source: Speaker, bracketed: bool = False
    ) -> Quotation | None:
        """Marked-off words, if they quote. ``bracketed``: in a way that is kept for the Quran."""
        if source is Speaker.HADITH and not resemblance.is_recited(self.quran, words):
            return self.unchecked("hadith", words[0].start, words[-1].end)
        claimed = source is Speaker.QURAN or bracketed
        likely = source is Speaker.NEAR_QURAN and resemblance.vowelled(words)
        if claimed or likely or resemblance.worth_comparing(self.quran, words):
            collation = self.compare(words)
            if resemblance.is_quotation(self.quran, collation, source, bracketed):
                return self.judged(collation)
        return None

    def unchecked(self, kind: QuotationKind, start: int, end: int) -> Quotation:
        return Quotation(
            char_start=start,
            char_end=end,
            text=self.text[start:end],
            kind=kind,
            verdict="unchecked",
            explanation=say(f"quotations-unchecked-{kind}"),
        )

    def next_found(self, offset: int) -> int:
        """Where the next quotation that is already found begins."""
        later = bisect_right(self._ends, offset)
        return self.found[later].char_start if later < len(self.found) else len(self.text)

    def _last_end(self, offset: int) -> int:
        """That of the quotation before."""
        earlier = bisect_right(self._ends, offset)
        return self._ends[earlier - 1] if earlier else 0

    def _blank(self, spans: Iterable[tuple[int, int]]) -> None:
        pieces, done = [], 0
        for start, end in spans:
            pieces += [self.free[done:start], TAKEN * (end - start)]
            done = end
        self.free = "".join(pieces) + self.free[done:]
