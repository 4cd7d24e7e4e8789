"""Quotations between brackets or quotation marks."""

import re
from collections.abc import Iterator
from itertools import pairwise

from qbm.cancellation import watched
from qbm.text.plain import plain
from qbm.verifier.quotations import resemblance
from qbm.verifier.quotations.announced import quoted_part
from qbm.verifier.quotations.concordance import Words
from qbm.verifier.quotations.enclosures import Enclosure, find_enclosures
from qbm.verifier.quotations.framing import CUES, Speaker
from qbm.verifier.quotations.model import Quotation, QuotationKind
from qbm.verifier.quotations.scan import LONGEST, TAKEN, Scan
from qbm.verifier.quotations.spacing import spaced_words
from qbm.verifier.quotations.words import LETTER

_STOP = re.compile(r"[\x00\n.!?؟:()\[\]]")
_MOSTLY = 0.6


def find_enclosed(scan: Scan) -> Iterator[Quotation]:
    enclosures = [e for e in find_enclosures(scan.text) if LETTER.search(scan.free, e.start, e.end)]
    floor = 0
    for n, outer in enumerate(watched(enclosures)):
        inner = (e for e in enclosures[n + 1 : n + 9] if e.start < outer.end)
        if outer.start < floor:
            continue
        holds = any(_is_the_quotation(scan.text, outer, e) for e in inner)
        if holds and not _is_a_rendering(scan, outer, floor):
            continue
        if quotation := _quotation(scan, outer, floor):
            floor = quotation.char_end
            yield quotation


def _quotation(scan: Scan, enclosure: Enclosure, floor: int) -> Quotation | None:
    start, end, opener, closed = enclosure
    end = min(end, scan.next_found(start))
    words: Words = spaced_words(scan.quran, scan.free, start, end, foreign=True)
    arabic = 2 * sum("\u0600" <= word.text[0] < "\u0700" for word in words) > len(words)
    if not words or (not arabic and opener in "([{"):
        return None
    source = scan.source(start - 1, end, floor)
    if not arabic:
        if source in (Speaker.HADITH, Speaker.QURAN) and 2 < len(words) <= LONGEST and closed:
            kind: QuotationKind = "hadith" if source is Speaker.HADITH else "rendering"
            return scan.unchecked(kind, words[0].start, words[-1].end)
        return None
    lead = plain(scan.text[max(0, start - 60) : start - 1]).rstrip("([")
    source = _by_its_brackets(scan.text, enclosure, words, lead, source)
    scan.last_enclosed = end, source
    # When a bracket is lost, the one before it takes in the writer's own words.
    if source is not Speaker.HADITH and (not closed or TAKEN in scan.free[start : words[-1].end]):
        words = _as_far_as_quoted(scan, words[:LONGEST])
        end = words[-1].end
    if len(words) > LONGEST:
        return None
    runaway = source is not Speaker.HADITH and CUES["runaway"].search(scan.free, start, end)
    if runaway and scan.compare(words).share < 0.75:
        return None
    gods = source is Speaker.QURAN and CUES["god_announces"].search(lead.rstrip(" :*"))
    return scan.attributed(words, source, opener in "﴿﴾{" or bool(gods and len(words) > 1))


def _as_far_as_quoted(scan: Scan, words: Words) -> Words:
    """The first sentence, and each next one that goes on with the passage or is vowelled."""
    whole = scan.compare(words)
    if whole.same_words:
        return words
    shared = set(whole.shared)
    stops = [
        n for n in range(1, len(words)) if _STOP.search(scan.free, words[n - 1].end, words[n].start)
    ]
    for first, stop in pairwise([*stops, len(words)]):
        part = words[first:stop]
        if sum(w in shared for w in part) < _MOSTLY * len(part) and not resemblance.vowelled(part):
            return quoted_part(scan, words[:first])
    return quoted_part(scan, words)


def _by_its_brackets(
    text: str, enclosure: Enclosure, words: Words, lead: str, source: Speaker
) -> Speaker:
    """Whose the words are, given also how they are printed."""
    opener = enclosure.opener
    unclaimed = source in (Speaker.UNKNOWN, Speaker.NEAR_QURAN)
    if opener in "﴿﴾" or (opener == "{" and unclaimed and len(words) > 2):
        return Speaker.QURAN
    if opener in "([" and _is_aside(words, lead):
        return Speaker.UNKNOWN if source is Speaker.HADITH else min(source, Speaker.NEAR_QURAN)
    printed = resemblance.printed_as_quran(text[enclosure.start : enclosure.end])
    return Speaker.QURAN if source is Speaker.UNKNOWN and printed else source


def _is_aside(words: Words, lead: str) -> bool:
    """Whether round or square brackets hold the writer's remark, and not someone's words."""
    if CUES["aside"].match(" ".join(word.folded for word in words)):
        return True
    return not CUES["introduces"].search(lead) and not resemblance.vowelled(words)


def _is_a_rendering(scan: Scan, outer: Enclosure, floor: int) -> bool:
    """A translated verse may hold speech and asides of its own."""
    english = outer.opener in '"“' and not re.search("[ء-ي]", scan.text[outer.start : outer.end])
    return english and scan.source(outer.start - 1, outer.end, floor) is Speaker.QURAN


def _is_the_quotation(text: str, outer: Enclosure, inner: Enclosure) -> bool:
    lead = text[outer.start : inner.start]
    fills = inner.end - inner.start > (outer.end - outer.start) / 3
    return inner.opener in "﴿﴾{" or (fills and (":" in lead or len(lead) < 3))
