"""What stands round a number that may be a verse's: names, brackets and quotations."""

import re
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from qbm.text.arabic import fold
from qbm.text.citations.model import WrittenReference
from qbm.text.patterns import read_patterns
from qbm.text.reference import VerseRef, named_verse
from qbm.text.surahs import Surah, surah_named

PATTERNS = read_patterns(Path(__file__).with_name("patterns.tsv"))
WORD = re.compile(r"[^\W\d_]+(?:['’‘`-][^\W\d_]+)*['’]?")
GAP = " *_,،:([-/"
REACH = 70
"""How many characters beside a number may bear on it."""
CONTEXT = 400
"""How far back a bare "verse 5" may find its surah."""
_QUOTE_MARKS = '"”»}﴾﴿“«{'


class Name(NamedTuple):
    start: int
    surah: Surah
    announced: bool
    """The word "surah" stands before it."""
    firm: bool
    """It is spelled as only a surah would be: not Room for al-Rum, nor Jonah for Yunus."""


class Site:
    """A number in plain text, and what stands round it since the last reference."""

    def __init__(self, text: str, at: int, floor: int, expected: bool) -> None:
        self.text, self.at, self.expected = text, at, expected
        self.floor = max(floor, at - REACH, text.rfind("\n", max(0, at - REACH), at) + 1)
        self.in_list = floor > 0 and 0 < at - floor < 7 and "\n" not in text[floor:at]

    def before(self, pattern: str, end: int) -> re.Match[str] | None:
        return PATTERNS[pattern].search(self.text, max(self.floor, end - 45), end)

    def name_before(self, end: int) -> Name | None:
        lead = self.text[self.floor : end]
        name = self._last_name(lead.rstrip(GAP)) if len(lead) - len(lead.rstrip(GAP)) < 7 else None
        if (not name or not name.firm) and (gloss := self.before("gloss", end)):
            return self._last_name(self.text[self.floor : gloss.start()])
        return name

    def title(self, end: int) -> VerseRef | None:
        lead = self.text[self.floor : end].rstrip(GAP)
        starts = [word.start() for word in WORD.finditer(lead)][-4:-1]
        return next(filter(None, (named_verse(lead[start:]) for start in starts)), None)

    def bracketed(self, citation: WrittenReference) -> bool:
        before, after = self._sides(citation)
        return before.endswith(tuple("([{﴿﴾")) and after.startswith(tuple(")]}﴿﴾;؛,،"))

    def alone(self, citation: WrittenReference) -> bool:
        before, after = self._sides(citation)
        return before.rstrip("-•")[-1:] in "\n|" and after.lstrip(".")[:1] in "\r\n|"

    def beside_quotation(self, citation: WrittenReference) -> bool:
        before, after = self._sides(citation)
        follows = before.rstrip(" *_.,،([-").endswith(tuple(_QUOTE_MARKS + ")"))
        return follows or after.lstrip(" *_)]:,").startswith(tuple('"“«{﴿'))

    def _last_name(self, lead: str) -> Name | None:
        words = list(WORD.finditer(lead))[-4:]
        if not words or words[-1].end() < len(lead):
            return None
        for word in words:
            written = lead[word.start() :]
            if surah := surah_written(written):
                announced = self.before("surah_before", self.floor + word.start())
                start = announced.start() if announced else self.floor + word.start()
                english = written.startswith(("the ", "at ", "as ", "an "))
                if english and not announced and surah_written(written.partition(" ")[2]):
                    continue
                firm = bool(announced) or is_firm(written, self.expected)
                return Name(start, surah, bool(announced), firm)
        return None

    def _sides(self, citation: WrittenReference) -> tuple[str, str]:
        before = self.text[max(0, citation.start - 8) : citation.start]
        return before.rstrip(" *_"), self.text[citation.end : citation.end + 8].lstrip(" *_")


def read_ranges(verses: str) -> tuple[tuple[int, int], ...]:
    ranges = []
    for match in PATTERNS["range"].finditer(verses.replace(",", ", ")):
        first, *rest = re.findall(r"\d+", match[0])
        last = rest[0] if rest else first
        # 153-55 is short for 153-155.
        short = first[: -len(last)] + last
        ranges.append((int(first), int(short if int(last) < int(first) < int(short) else last)))
    return tuple(ranges)


@lru_cache(maxsize=4096)
def surah_written(name: str) -> Surah | None:
    return surah_named(name) if PATTERNS["name"].fullmatch(name) else None


@lru_cache(maxsize=4096)
def is_firm(name: str, any_case: bool = False) -> bool:
    surah = surah_written(name)
    if not surah or (name.isascii() and name.islower() and "-" not in name and not any_case):
        return False
    usual = {fold(known) for known in (surah.name_ar, surah.name_en, *surah.other_names)}
    usual |= {re.sub("^al | ", "", known) for known in usual if known.isascii()}
    return bool(PATTERNS["article"].match(name)) or fold(name) in usual
