"""Quotations between brackets or quotation marks."""

from collections.abc import Iterator

from qbm.text.plain import plain
from qbm.verifier.quotations import resemblance
from qbm.verifier.quotations.concordance import Words
from qbm.verifier.quotations.enclosures import Enclosure, find_enclosures
from qbm.verifier.quotations.framing import CUES, Source
from qbm.verifier.quotations.model import Quotation
from qbm.verifier.quotations.reading import LONGEST, Reading
from qbm.verifier.quotations.spacing import spaced_words
from qbm.verifier.quotations.words import LETTER


def find_enclosed(reading: Reading) -> Iterator[Quotation]:
    enclosures = [
        e for e in find_enclosures(reading.text) if LETTER.search(reading.free, e.start, e.end)
    ]
    floor = 0
    for n, outer in enumerate(enclosures):
        inner = (e for e in enclosures[n + 1 : n + 9] if e.start < outer.end)
        if outer.start < floor or any(_is_the_quotation(reading.text, outer, e) for e in inner):
            continue
        if quotation := _quotation(reading, outer, floor):
            floor = quotation.char_end
            yield quotation


def _quotation(reading: Reading, enclosure: Enclosure, floor: int) -> Quotation | None:
    start, end, opener, closed = enclosure
    words = spaced_words(reading.quran, reading.free, start, end, foreign=True)
    arabic = 2 * sum("\u0600" <= word.text[0] < "\u0700" for word in words) > len(words)
    if not 0 < len(words) <= LONGEST or (not arabic and opener in "([{"):
        return None
    source = reading.source(start - 1, end, floor)
    if not arabic:
        if source in (Source.HADITH, Source.QURAN) and len(words) > 2 and closed:
            return reading.unchecked("hadith" if source is Source.HADITH else "rendering", words)
        return None
    lead = plain(reading.text[max(0, start - 60) : start - 1]).rstrip("([")
    source = _by_its_brackets(reading.text, enclosure, words, lead, source)
    reading.last_enclosed = end, source
    # When a bracket is lost, the one before it takes in the writer's own words.
    runaway = source is not Source.HADITH and CUES["runaway"].search(reading.free, start, end)
    if runaway and reading.compare(words).share < 0.75:
        return None
    gods = source is Source.QURAN and CUES["god_announces"].search(lead.rstrip(" :*"))
    return reading.attributed(words, source, opener in "﴿﴾{" or bool(gods and len(words) > 1))


def _by_its_brackets(
    text: str, enclosure: Enclosure, words: Words, lead: str, source: Source
) -> Source:
    """Whose the words are, given also how they are printed."""
    opener = enclosure.opener
    unclaimed = source in (Source.UNKNOWN, Source.NEAR_QURAN)
    if opener in "﴿﴾" or (opener == "{" and unclaimed and len(words) > 2):
        return Source.QURAN
    if opener in "([" and _is_aside(words, lead):
        return Source.UNKNOWN if source is Source.HADITH else min(source, Source.NEAR_QURAN)
    printed = resemblance.printed_as_quran(text[enclosure.start : enclosure.end])
    return Source.QURAN if source is Source.UNKNOWN and printed else source


def _is_aside(words: Words, lead: str) -> bool:
    """Whether round or square brackets hold the writer's remark, and not someone's words."""
    if CUES["aside"].match(" ".join(word.folded for word in words)):
        return True
    return not CUES["introduces"].search(lead) and not resemblance.vowelled(words)


def _is_the_quotation(text: str, outer: Enclosure, inner: Enclosure) -> bool:
    lead = text[outer.start : inner.start]
    fills = inner.end - inner.start > (outer.end - outer.start) / 3
    return inner.opener in "﴿﴾{" or (fills and (":" in lead or len(lead) < 3))
