"""Makes findings of the verifier's verdicts on quotations and references."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from typing import TypeVar

from rapidfuzz import fuzz

from qbm.messages import say
from qbm.registry.sources import QURAN
from qbm.review.checks.drafts import draft
from qbm.review.checks.stream import Stream
from qbm.review.findings import DOUBTFUL, Finding, TextAnchor
from qbm.review.wording import digits_like, mentions
from qbm.text.arabic import fold
from qbm.text.citations import WrittenReference, find_citations
from qbm.text.reference import VerseRef, place
from qbm.verifier.quotations import Difference, Quotation
from qbm.verifier.quotations.verdicts import some
from qbm.verifier.quotations.words import LETTER
from qbm.verifier.references import Reference

_VOWELS = re.compile("[\u064b-\u0652\u0670]")
_UTHMANI = re.compile("[ٱ\u06df-\u06e8\u08f0-\u08f2]")
_LIKELY_PAGE = 300
_BESIDE = 45
_MISSPELT = 70
_BRACKETS = tuple('﴿﴾{(«“”"')
_CLOSED = re.compile(r"[ .…\u06d6-\u06dd]*[﴿﴾})»“”\"]")
_NO_VERSE = re.compile(r"[\d.!?؟:()\[\]\n]")
Spanned = TypeVar("Spanned", Quotation, Reference)
# The volume and page of a book: "al-Kashshāf, 3:497", "(Riyadh, 1999), 6:339".
_AFTER_TITLE = re.compile(r"[^\W\d][)”\"ʾ’]?[,،]? $|\d{4}\)?[,،] $")


def misquotation(stream: Stream, found: Quotation, from_pdf: bool) -> Finding | None:
    differences = [d for d in found.differences if not (from_pdf and d.kind == "vowels")]
    if found.differences and not differences:
        return None
    where, right = stream.anchor(found.char_start, found.char_end), found.correction
    doubt = "pdf" if from_pdf else _doubt(stream, found)
    vowels = all(difference.kind == "vowels" for difference in differences)
    return draft(
        ("possible_misquotation" if doubt else "misquotation") if right else "not_a_verse",
        where,
        edit=_mended(stream, found, differences) if right else None,
        severity="minor" if doubt else "major" if vowels else None,
        confidence=DOUBTFUL if doubt else None,
        metadata={
            "sources": list(map(quran_source, found.places[:1])),
            "verse_keys": list(found.verse_keys),
            "certain": not doubt,
        },
        place=place(right.reference) if right else "",
        right=_spelled_like(found.text, right.uthmani, right.modern) if right else "",
        faults=some([str(difference) for difference in differences]),
        doubt=f" {say(f'checks-doubt-{doubt}')}" if doubt else "",
    )


def wrong_reference(
    stream: Stream, found: Reference, quotations: Sequence[Quotation], from_pdf: bool
) -> Finding | None:
    start, end = found.char_start, found.char_end
    beside = near(quotations, start, end)
    unsound = [q for q in beside if q.verdict == "incorrect"]
    if found.verse_keys and not found.correction and unsound:
        return None  # The words are in no verse, which is reported already.
    bare = not any(map(str.isalpha, found.text)) and not found.correction
    bare &= not any(_touches(stream, quotation, found) for quotation in beside)
    if bare and _cites_a_book(stream, found):
        return None
    sure = not (from_pdf and any(d.kind != "vowels" for q in unsound for d in q.differences))
    # A number far past any surah's end is likelier a page.
    paged = bare and any(int(n) > _LIKELY_PAGE for n in re.findall(r"\d+", found.text))
    sure &= not bare or (not paged and mentions("scripture", _near(stream, start, end)))
    where = stream.anchor(start, end)
    right = _corrected(found.text, found.correction) if found.correction else None
    meant = found.correction or next(iter(found.verse_keys), None)
    return draft(
        "wrong_reference",
        where,
        edit=(where, right) if right and where.quoted_text == found.text else None,
        severity=None if sure else "minor",
        confidence=None if sure else DOUBTFUL,
        metadata={
            "sources": [quran_source(meant) if meant else say("checks-verse-counts")],
            "correction": found.correction,
        },
        reason=found.explanation,
    )


def misattribution(stream: Stream, found: Quotation) -> Finding | None:
    """A rendering, a hadith or a commentator's words that the source does not bear out."""
    if found.verdict == "correct" or (found.verdict == "unchecked" and found.kind == "rendering"):
        return None
    shown = next((p for p in found.passages if p.source != QURAN), None)
    return draft(
        "misattribution" if found.verdict == "incorrect" else "unconfirmed",
        stream.anchor(found.char_start, found.char_end),
        metadata={"sources": [passage.label for passage in found.passages]},
        reason=f"{found.explanation} «{shown.text}»" if shown else found.explanation,
    )


def caution(stream: Stream, found: Quotation) -> Finding:
    return draft("caution", stream.anchor(found.char_start, found.char_end), reason=found.warning)


def unmatched_rendering(stream: Stream, found: Reference) -> Finding:
    return draft(
        "unmatched_rendering",
        stream.anchor(found.char_start, found.char_end),
        metadata={"sources": [quran_source(found.verse_keys[0])]},
        reference=found.text,
    )


def quran_source(place: str) -> str:
    return say("checks-source-quran", place=place)


def near(spans: Sequence[Spanned], start: int, end: int) -> Sequence[Spanned]:
    """Those of some quotations or references, in order, that stand beside a span."""
    first = bisect_right(spans, start - _BESIDE, key=lambda span: span.char_end)
    return spans[first : bisect_left(spans, end + _BESIDE, key=lambda span: span.char_start)]


def _mended(
    stream: Stream, found: Quotation, differences: Sequence[Difference]
) -> tuple[TextAnchor, str] | None:
    """The edit that puts the wrong words right, and leaves all others as they were typed."""
    text, pieces = stream.text, []
    if any(_may_be_prose(text, found, difference) for difference in differences):
        return None
    start = done = differences[0].char_start
    if differences[0].kind == "dropped":
        # An edit needs words to stand on.
        start = done = start - len(text[found.char_start : start].split()[-1])
    elif differences[0].kind == "added" and start > found.char_start:
        start = done = start - (text[start - 1] == " ")
    for wrong in differences:
        kept, done = text[done : wrong.char_start], wrong.char_end
        right = _spelled_like(found.text, wrong.expected_uthmani, wrong.expected)
        if wrong.kind == "added":
            kept = kept.removesuffix(" ")
            done += wrong.char_start == found.char_start and text[done] == " "
        pieces += [kept, " " * (wrong.kind == "dropped"), right]
    where = stream.anchor(start, done)
    return (where, "".join(pieces)) if where.quoted_text == text[start:done] else None


def _may_be_prose(text: str, found: Quotation, wrong: Difference) -> bool:
    """Words that hold a stop or a reference, or lie at an edge that no bracket marks."""
    opened = text[max(found.char_start - 8, 0) : found.char_start].rstrip(" .…").endswith(_BRACKETS)
    closed = _CLOSED.match(text, found.char_end)
    at_loose_edge = (wrong.char_start == found.char_start and not opened) or (
        wrong.char_end == found.char_end and not closed
    )
    misspelt = fuzz.ratio(fold(wrong.quoted), fold(wrong.expected)) >= _MISSPELT
    return bool(_NO_VERSE.search(wrong.quoted)) or (at_loose_edge and not misspelt)


def _doubt(stream: Stream, found: Quotation) -> str | None:
    """Why words that leave the Quran's may do so on purpose."""
    start, end = found.char_start, found.char_end
    if mentions("variant_reading", _near(stream, start, end)):
        return "reading"
    if found.verdict == "unchecked":
        return "allusion"
    before = stream.text[max(start - 8, 0) : start].rstrip(" .…")
    if before.endswith(tuple("﴿﴾{")) or find_citations(stream.text[end : end + _BESIDE]):
        return None
    marked = before.endswith(tuple("«\"“”'‘([:\n"))
    return None if marked and found.correction else "allusion"


def _near(stream: Stream, start: int, end: int) -> str:
    before = stream.text[max(start - 200, 0) : start].rpartition("\n\n")[2]
    return fold(f"{before} {stream.text[end : end + 120].partition(chr(10))[0]}")


def _touches(stream: Stream, quotation: Quotation, reference: Reference) -> bool:
    start = min(quotation.char_end, reference.char_end)
    return not LETTER.search(stream.text, start, max(quotation.char_start, reference.char_start))


def _cites_a_book(stream: Stream, found: Reference) -> bool:
    paragraph = stream.paragraph(found.char_start)
    before = stream.text[max(found.char_start - 25, 0) : found.char_start]
    if mentions("scripture", fold(before)) or mentions("pointer", fold(before).rpartition(" ")[2]):
        return False
    aside = paragraph.kind == "footnote" or paragraph.role in ("references", "back")
    return bool(_AFTER_TITLE.search(before)) and (aside or before.endswith((", ", "، ")))


def _spelled_like(typed: str, uthmani: str, modern: str) -> str:
    if _UTHMANI.search(typed):
        return uthmani
    vowelled = 5 * len(_VOWELS.findall(typed)) > len(typed)
    return modern if vowelled else _VOWELS.sub("", modern)


def _citation(written: str) -> WrittenReference | None:
    return next(iter(find_citations(f"Quran ({written})") or find_citations(written)), None)


def _corrected(written: str, correction: str) -> str | None:
    """The right reference in the author's own form, as far as that can be kept."""
    if ", " in correction:
        return None
    right, cited = VerseRef.parse(correction), _citation(written)
    numbers = re.search(r"(?:\d+ ?([:./]) ?)?\d+(?: ?[-–,،] ?\d+)*(?=[)\]]?$)", written)
    verses = str(right).partition(":")[2]
    if cited and numbers and (not cited.named or cited.named.number == right.surah):
        lead, tail = written[: numbers.start()], written[numbers.end() :]
        keeps_surah = cited.number in (None, right.surah)
        if numbers[1] or keeps_surah:
            new = f"{right.surah}{numbers[1]}{verses}" if numbers[1] else verses
            return lead + digits_like(written, new) + tail
    if re.search("[ء-ي]", written):
        opening = "سورة " if written.startswith("سورة") else ""
        return digits_like(written, opening + right.label("ar"))
    return right.label("en")
