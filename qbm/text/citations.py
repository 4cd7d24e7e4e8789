"""Finds verse references in running text, and tells them from times, ratios and other books."""

import re
from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from qbm.text.arabic import fold
from qbm.text.plain import Plain, read_patterns
from qbm.text.reference import VerseRef, check_agreement, named_verse
from qbm.text.surahs import SURAHS, Surah, surah_named

_P = read_patterns(Path(__file__).with_name("citations.tsv"))
_NUMBER = re.compile(r"(?<![\d.:/]\d)(?<!\d)(?<!\d[.:/])\d")
_WORD = re.compile(r"[^\W\d_]+(?:['’‘`-][^\W\d_]+)*['’]?")
_QUOTE_MARKS = '"”»}﴾﴿“«{'
_GAP = " *_,،:([-/"
_TIMES_OF_DAY = {62, 89, 91, 92, 93, 103}
"""Surahs whose names also stand in a prayer timetable."""
_REACH = 70
"""How many characters beside a number may bear on it."""
_CONTEXT = 400
"""How far back a bare "verse 5" may find its surah."""


@dataclass(frozen=True, slots=True)
class Citation:
    """A reference as it is written, right or wrong."""

    start: int
    end: int
    ranges: tuple[tuple[int, int], ...]
    number: int | None = None
    named: Surah | None = None
    implied: bool = False
    """The surah is only named earlier in the paragraph."""
    title: VerseRef | None = None
    """The verse whose well-known name stands before the reference."""

    def verses(self) -> list[VerseRef]:
        """What is cited. Raises ``BadReferenceError`` if that is no verse, or is ambiguous."""
        number = self.named.number if self.named and self.number is None else self.number or 0
        if self.named:
            check_agreement(self.named, number)
        return [VerseRef(number, first, last) for first, last in self.ranges]

    def readings(self) -> list[VerseRef]:
        """The verses that exist, going by the number or by the name."""
        numbers = {self.number, self.named.number if self.named else None}
        return [
            VerseRef(surah.number, first, last)
            for surah in (SURAHS[n] for n in sorted(filter(None, numbers)) if n in SURAHS)
            for first, last in self.ranges
            if 1 <= first <= last <= surah.verse_count
        ]


class _Name(NamedTuple):
    start: int
    surah: Surah
    announced: bool
    """The word "surah" stands before it."""
    firm: bool
    """It is spelled as only a surah would be: not Room for al-Rum, nor Jonah for Yunus."""


def find_citations(text: str) -> list[Citation]:
    """Every reference to a verse of the Quran, in order."""
    if not re.search(r"\d", text):
        return []
    copy = Plain(text)
    found: list[Citation] = []
    for digit in _NUMBER.finditer(copy.text):
        floor = found[-1].end if found else 0
        if digit.start() >= floor:
            site = _Site(copy.text, digit.start(), floor)
            if citation := site.numbered() or site.worded():
                found.append(_with_bracket(copy.text, citation))
    return [replace(c, start=copy.offset(c.start), end=copy.offset(c.end)) for c in found]


class _Site:
    """A number in plain text, and what stands round it since the last reference."""

    def __init__(self, text: str, at: int, floor: int) -> None:
        self.text, self.at = text, at
        self.floor = max(floor, at - _REACH, text.rfind("\n", max(0, at - _REACH), at) + 1)
        self.in_list = floor > 0 and 0 < at - floor < 7 and "\n" not in text[floor:at]

    def numbered(self) -> Citation | None:
        """The surah's number and the verse's together: 2:153, al-Baqarah (2:153), Q 2.153."""
        match = _P["numbered"].match(self.text, self.at)
        if not match:
            return None
        number, ranges = int(match["number"]), _ranges(match["verses"])
        if match["last"]:
            ranges = ((ranges[0][0], int(match["last"])),)
        citation = Citation(self.at, match.end(), ranges, number)
        prefix = self._before("before_surah_number", self.at)
        start = prefix.start() if prefix else self.at
        name = self._name_before(start)
        if name and not name.announced and (word := self._before("before_verse", name.start)):
            name = None if named_verse(self.text[word.start() : start].strip(_GAP)) else name
        if not name and (word := self._before("before_verse", start)):
            name = self._name_before(word.start())
        if name and not name.announced and self._before("other_book", start):
            return None
        if name and (name.firm or name.surah.number == number):
            named = replace(citation, start=name.start, named=name.surah)
            if name.announced or name.surah.number == number:
                return named
            # الفجر 5:12 is a time of prayer, and النساء 2:1 a ratio.
            everyday = not self.text[name.start].isascii() or name.surah.number in _TIMES_OF_DAY
            marked = self._bracketed(named) or self._beside_quotation(named)
            return named if match["separator"] in ":：" and (marked or not everyday) else None
        if prefix and not prefix["word"].lower().startswith("ch"):
            citation = replace(citation, start=start)
        elif match["separator"] not in ":：" or not self._is_verse(citation):
            return None
        after = _P["named_after"].match(self.text, citation.end)
        if after and (surah := _surah(after["name"])) and (after["word"] or _firm(after["name"])):
            return replace(citation, end=after.end(), named=surah)
        return replace(citation, title=self._title(citation.start))

    def worded(self) -> Citation | None:
        """A verse's number alone: al-Baqarah 153, surah 2, verse 153, verse 153 of al-Baqarah."""
        match = _P["verses"].match(self.text, self.at)
        if not match:
            return None
        citation = Citation(self.at, match.end(), _ranges(match[0]))
        if word := self._before("before_verse", self.at):
            citation = replace(citation, start=word.start())
            before, after = self._in_surah(citation), self._of_surah(citation)
            listed = self.text.startswith((",", "،"), citation.end)
            return (before if listed else None) or after or before or self._implied(citation)
        if (both := self._before("number_and_name", self.at)) and (surah := _surah(both["name"])):
            return replace(citation, start=both.start(), named=surah, number=int(both["number"]))
        if (both := self._before("name_and_number", self.at)) and (
            name := self._name_before(both.start())
        ):
            return (
                replace(citation, start=name.start, named=name.surah, number=int(both["number"]))
                if name.firm
                else None
            )
        name = self._name_before(self.at)
        if not name or not name.firm:
            return None
        gap = self.text[name.start : self.at]
        if ":" not in gap and _P["verse_follows"].match(self.text, match.end()):
            return None
        if name.announced and citation.ranges == ((name.surah.number,) * 2,) and ":" not in gap:
            return None
        if name.announced and gap.rstrip()[-1] in "([" and not self._beside_quotation(citation):
            return None
        citation = replace(citation, start=name.start, named=name.surah)
        if _P["counted"].match(self.text, citation.end):
            return None
        if name.announced or self._beside_quotation(citation) or "/" in gap[2:]:
            return citation
        if len(gap.rstrip(_GAP)) == 1:
            # ص is also "page".
            return citation if self.text[: name.start][-1:] == "[" else None
        latin = gap[0].isascii() and _P["article"].match(gap)
        alone = self._bracketed(citation) or self._alone(citation) or self.in_list
        return citation if latin or alone else None

    def _of_surah(self, citation: Citation) -> Citation | None:
        after = _P["of_surah"].match(self.text, citation.end)
        if not after or (after[0].lstrip(")] ")[0] in ",،" and not after["word"]):
            return None
        if after["number"]:
            other = not after["word"] or self._other_chapter(after["word"], after.end())
            return (
                None if other else replace(citation, end=after.end(), number=int(after["number"]))
            )
        for word in reversed(list(_WORD.finditer(self.text, *after.span("name")))):
            name = self.text[after.start("name") : word.end()]
            if (surah := _surah(name)) and (after["word"] or _firm(name)):
                if after["also"] and word.end() == after.end("name"):
                    return replace(
                        citation, end=after.end(), named=surah, number=int(after["also"])
                    )
                return replace(citation, end=word.end(), named=surah)
        return None

    def _in_surah(self, citation: Citation) -> Citation | None:
        numbered = self._before("surah_number", citation.start)
        start = numbered.start() if numbered else citation.start
        number = int(numbered["number"]) if numbered else None
        prefix = self._before("before_surah_number", start) if numbered else None
        name = self._name_before(prefix.start() if prefix else start)
        if name and name.firm:
            if not numbered and (numbered := self._before("surah_number", name.start)):
                if prefix := self._before("before_surah_number", numbered.start()):
                    name, number = name._replace(start=prefix.start()), int(numbered["number"])
            return replace(citation, start=name.start, named=name.surah, number=number)
        if prefix and not self._other_chapter(prefix["word"], citation.end):
            return replace(citation, start=prefix.start(), number=number)
        return None

    def _implied(self, citation: Citation) -> Citation | None:
        start = max(0, self.at - _CONTEXT)
        start = max(start, self.text.rfind("\n", start, self.at))
        for word in reversed(list(_P["surah_word"].finditer(self.text, start, citation.start))):
            words = _WORD.findall(self.text, word.end(), word.end() + 30)
            names = (_surah(" ".join(words[:count])) for count in (3, 2, 1))
            surah = next(filter(None, names), None)
            return replace(citation, named=surah, implied=True) if surah else None
        return None

    def _is_verse(self, citation: Citation) -> bool:
        """Whether two bare numbers, such as 10:30, are a verse."""
        text, (verse, _), number = self.text, citation.ranges[0], citation.number or 0
        if self._before("other_book", self.at) or _P["other_after"].match(text, citation.end):
            return False
        if self._before("before_verse", self.at):
            return True
        if self._before("other_before", self.at) or text[self.at - 1 : self.at].isalpha():
            return text[self.at - 1] == "و" and self.in_list
        if re.match(r"0|\d+: ?0\d", text[self.at : citation.end]):
            return False
        if self._beside_quotation(citation) or self.in_list:
            return True
        time = number <= 24 and 10 <= verse < 60
        if time and self._before("surely_clock", self.at):
            return False
        clock = time and self._before("clock_before", self.at)
        sentence = re.split(r"[.!?؟]\s", text[self.floor : self.at])[-1]
        sentence += " " + re.split(r"[.!?؟\n]", text[citation.end : citation.end + _REACH])[0]
        if _P["scripture"].search(sentence):
            return not (clock and verse % 15 == 0)
        if self._bracketed(citation) or self._alone(citation) or self._before("pointer", self.at):
            return number <= len(SURAHS) or not citation.ranges[0][1] > verse
        round_ = (number <= 24 and verse < 60 and verse % 5 == 0) or max(number, verse) < 10
        cited = _P["citing_verb"].match(text, citation.end)
        spaced = " " in text[self.at : citation.end].split(",")[0]
        near = text[max(0, self.at - _CONTEXT) : self.at + _CONTEXT]
        plausible = not (clock or round_ or spaced) and (not time or _P["scripture"].search(near))
        return bool(cited or (citation.readings() and plausible))

    def _name_before(self, end: int) -> _Name | None:
        lead = self.text[self.floor : end]
        name = (
            self._last_name(lead.rstrip(_GAP)) if len(lead) - len(lead.rstrip(_GAP)) < 7 else None
        )
        if (not name or not name.firm) and (gloss := self._before("gloss", end)):
            return self._last_name(self.text[self.floor : gloss.start()])
        return name

    def _last_name(self, lead: str) -> _Name | None:
        words = list(_WORD.finditer(lead))[-4:]
        if not words or words[-1].end() < len(lead):
            return None
        for word in words:
            written = lead[word.start() :]
            if surah := _surah(written):
                announced = self._before("surah_before", self.floor + word.start())
                start = announced.start() if announced else self.floor + word.start()
                if not announced and written.lower().startswith(("the ", "at ", "as ", "an ")):
                    if _surah(written.partition(" ")[2]) and written[0].islower():
                        continue
                return _Name(start, surah, bool(announced), bool(announced) or _firm(written))
        return None

    def _title(self, end: int) -> VerseRef | None:
        lead = self.text[self.floor : end].rstrip(_GAP)
        starts = [word.start() for word in _WORD.finditer(lead)][-4:-1]
        return next(filter(None, (named_verse(lead[start:]) for start in starts)), None)

    def _before(self, pattern: str, end: int) -> re.Match[str] | None:
        return _P[pattern].search(self.text, max(self.floor, end - 45), end)

    def _other_chapter(self, word: str, end: int) -> bool:
        """Whether "chapter 3" is of some other book."""
        if not word.lower().startswith("ch"):
            return False
        near = self.text[self.floor : end + _REACH]
        return bool(_P["bible"].search(near)) and not _P["quran_word"].search(near)

    def _sides(self, citation: Citation) -> tuple[str, str]:
        before = self.text[max(0, citation.start - 8) : citation.start]
        return before.rstrip(" *_"), self.text[citation.end : citation.end + 8].lstrip(" *_")

    def _bracketed(self, citation: Citation) -> bool:
        before, after = self._sides(citation)
        return before.endswith(tuple("([{﴿﴾")) and after.startswith(tuple(")]}﴿﴾;؛,،"))

    def _alone(self, citation: Citation) -> bool:
        before, after = self._sides(citation)
        return before.rstrip("-•")[-1:] in "\n" and after.lstrip(".")[:1] in "\r\n"

    def _beside_quotation(self, citation: Citation) -> bool:
        before, after = self._sides(citation)
        follows = before.rstrip(" *_.,،([-").endswith(tuple(_QUOTE_MARKS + ")"))
        return follows or after.lstrip(" *_)]:,").startswith(tuple('"“«{﴿'))


def _ranges(verses: str) -> tuple[tuple[int, int], ...]:
    ranges = []
    for match in _P["range"].finditer(verses.replace(",", ", ")):
        first, *rest = re.findall(r"\d+", match[0])
        last = rest[0] if rest else first
        # 153-55 is short for 153-155.
        short = first[: -len(last)] + last
        ranges.append((int(first), int(short if int(last) < int(first) < int(short) else last)))
    return tuple(ranges)


def _with_bracket(text: str, citation: Citation) -> Citation:
    """Take in the bracket that closes one inside the reference, as in al-Baqarah (2:153)."""
    written = text[citation.start : citation.end]
    for opening, closing in ("()", "[]"):
        if written.count(opening) > written.count(closing) and text.startswith(
            closing, citation.end
        ):
            return replace(citation, end=citation.end + 1)
    return citation


@lru_cache(maxsize=4096)
def _surah(name: str) -> Surah | None:
    return surah_named(name) if _P["name"].fullmatch(name) else None


@lru_cache(maxsize=4096)
def _firm(name: str) -> bool:
    surah = _surah(name)
    if not surah or (name.isascii() and name.islower() and "-" not in name):
        return False
    usual = {fold(known) for known in (surah.name_ar, surah.name_en, *surah.other_names)}
    usual |= {re.sub("^al | ", "", known) for known in usual if known.isascii()}
    return bool(_P["article"].match(name)) or fold(name) in usual
