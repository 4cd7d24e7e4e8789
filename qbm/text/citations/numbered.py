"""References by two numbers, told from times, ratios and other books."""

import re
from dataclasses import replace

from qbm.text.citations.model import WrittenReference
from qbm.text.citations.site import (
    CONTEXT,
    GAP,
    PATTERNS,
    REACH,
    Site,
    is_firm,
    read_ranges,
    surah_written,
)
from qbm.text.reference import named_verse
from qbm.text.surahs import SURAHS

_TIMES_OF_DAY = {62, 89, 91, 92, 93, 103}
"""Surahs whose names also stand in a prayer timetable."""


def numbered(site: Site) -> WrittenReference | None:
    """The surah's number and the verse's together: 2:153, al-Baqarah (2:153), Q 2.153."""
    match = PATTERNS["numbered"].match(site.text, site.at)
    if not match:
        return None
    number, ranges = int(match["number"]), read_ranges(match["verses"])
    if match["last"]:
        ranges = ((ranges[0][0], int(match["last"])),)
    citation = WrittenReference(site.at, match.end(), ranges, number)
    prefix = site.before("before_surah_number", site.at)
    start = prefix.start() if prefix else site.at
    name = site.name_before(start)
    if name and not name.announced and (word := site.before("before_verse", name.start)):
        name = None if named_verse(site.text[word.start() : start].strip(GAP)) else name
    if not name and (word := site.before("before_verse", start)):
        name = site.name_before(word.start())
    if name and not name.announced and site.before("other_book", start):
        return None
    if name and (name.firm or name.surah.number == number):
        named = replace(citation, start=name.start, named=name.surah)
        if name.announced or name.surah.number == number:
            return named
        # الفجر 5:12 is a time of prayer, and النساء 2:1 a ratio.
        everyday = not site.text[name.start].isascii() or name.surah.number in _TIMES_OF_DAY
        marked = site.expected or site.bracketed(named) or site.beside_quotation(named)
        return named if match["separator"] in ":：" and (marked or not everyday) else None
    if prefix and not prefix["word"].lower().startswith("ch"):
        citation = replace(citation, start=start)
    elif match["separator"] not in ":：" or not _is_verse(site, citation):
        return None
    after = PATTERNS["named_after"].match(site.text, citation.end)
    if (
        after
        and (surah := surah_written(after["name"]))
        and (after["word"] or is_firm(after["name"]))
    ):
        return replace(citation, end=after.end(), named=surah)
    return replace(citation, title=site.title(citation.start))


def _is_verse(site: Site, citation: WrittenReference) -> bool:
    """Whether two bare numbers, such as 10:30, are a verse."""
    text, (verse, _), number = site.text, citation.ranges[0], citation.number or 0
    if site.before("other_book", site.at) or PATTERNS["other_after"].match(text, citation.end):
        return False
    if site.expected or site.before("before_verse", site.at):
        return True
    if site.before("other_before", site.at) or text[site.at - 1 : site.at].isalpha():
        return text[site.at - 1] == "و" and site.in_list
    if re.match(r"0|\d+: ?0\d", text[site.at : citation.end]):
        return False
    if site.beside_quotation(citation) or site.in_list:
        return True
    time = number <= 24 and 10 <= verse < 60
    if time and site.before("surely_clock", site.at):
        return False
    clock = time and site.before("clock_before", site.at)
    sentence = re.split(r"[.!?؟]\s", text[site.floor : site.at])[-1]
    sentence += " " + re.split(r"[.!?؟\n]", text[citation.end : citation.end + REACH])[0]
    if PATTERNS["scripture"].search(sentence):
        return not (clock and verse % 15 == 0)
    if site.bracketed(citation) or site.alone(citation) or site.before("pointer", site.at):
        return number <= len(SURAHS) or not citation.ranges[0][1] > verse
    round_ = (number <= 24 and verse < 60 and verse % 5 == 0) or max(number, verse) < 10
    cited = PATTERNS["citing_verb"].match(text, citation.end)
    spaced = " " in text[site.at : citation.end].split(",")[0]
    near = text[max(0, site.at - CONTEXT) : site.at + CONTEXT]
    plausible = not (clock or round_ or spaced) and (not time or PATTERNS["scripture"].search(near))
    return bool(cited or (citation.readings() and plausible))
