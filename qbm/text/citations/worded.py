"""References that give the surah in words."""

from dataclasses import replace
from itertools import pairwise

from qbm.text.citations.model import WrittenReference
from qbm.text.citations.site import (
    CONTEXT,
    GAP,
    PATTERNS,
    REACH,
    WORD,
    Site,
    is_firm,
    read_ranges,
    surah_written,
)


def worded(site: Site) -> WrittenReference | None:
    """A verse's number alone: al-Baqarah 153, surah 2, verse 153, verse 153 of al-Baqarah."""
    match = PATTERNS["verses"].match(site.text, site.at)
    if not match:
        return None
    citation = WrittenReference(site.at, match.end(), read_ranges(match[0]))
    if roman := site.before("roman", site.at):
        return replace(citation, start=roman.start(), number=_roman(roman["number"]))
    if (ordinal := PATTERNS["ordinal_verse"].match(site.text, citation.end)) and (
        name := site.name_before((site.before("turkish_surah", site.at) or match).start())
    ):
        return replace(citation, start=name.start, end=ordinal.end(), named=name.surah)
    after_it = PATTERNS["surah_after"].match(site.text, citation.end)
    if after_it and site.text[site.at - 1] == "(" and (surah := surah_written(after_it["name"])):
        return replace(citation, start=site.at - 1, end=after_it.end(), named=surah)
    if word := site.before("before_verse", site.at):
        citation = replace(citation, start=word.start())
        before, after = _in_surah(site, citation), _of_surah(site, citation)
        listed = site.text.startswith((",", "،"), citation.end)
        return (before if listed else None) or after or before or _implied(site, citation)
    if (both := site.before("number_and_name", site.at)) and (surah := surah_written(both["name"])):
        return replace(citation, start=both.start(), named=surah, number=int(both["number"]))
    if (both := site.before("name_and_number", site.at)) and (
        name := site.name_before(both.start())
    ):
        return (
            replace(citation, start=name.start, named=name.surah, number=int(both["number"]))
            if name.firm
            else None
        )
    return _after_name(site, citation)


def _roman(numeral: str) -> int:
    values = [{"I": 1, "V": 5, "X": 10, "L": 50, "C": 100}[letter] for letter in numeral.upper()]
    return sum(-one if one < following else one for one, following in pairwise([*values, 0]))


def _after_name(site: Site, citation: WrittenReference) -> WrittenReference | None:
    name = site.name_before(site.at)
    if not name or not name.firm:
        return None
    gap = site.text[name.start : site.at]
    if ":" not in gap and PATTERNS["verse_follows"].match(site.text, citation.end):
        return None
    if name.announced and citation.ranges == ((name.surah.number,) * 2,) and ":" not in gap:
        return None
    if name.announced and gap.rstrip()[-1] in "([" and not site.beside_quotation(citation):
        return None
    citation = replace(citation, start=name.start, named=name.surah)
    if PATTERNS["counted"].match(site.text, citation.end):
        return None
    if name.announced or site.beside_quotation(citation) or "/" in gap[2:]:
        return citation
    if len(gap.rstrip(GAP)) == 1:
        # ص is also "page".
        return citation if site.text[: name.start][-1:] == "[" else None
    latin = gap[0].isascii() and PATTERNS["article"].match(gap)
    alone = site.bracketed(citation) or site.alone(citation) or site.in_list
    return citation if latin or alone or site.expected else None


def _of_surah(site: Site, citation: WrittenReference) -> WrittenReference | None:
    after = PATTERNS["of_surah"].match(site.text, citation.end)
    if not after or (after[0].lstrip(")] ")[0] in ",،" and not after["word"]):
        return None
    if after["number"]:
        other = not after["word"] or _other_chapter(site, after["word"], after.end())
        return None if other else replace(citation, end=after.end(), number=int(after["number"]))
    for word in reversed(list(WORD.finditer(site.text, *after.span("name")))):
        name = site.text[after.start("name") : word.end()]
        if (surah := surah_written(name)) and (after["word"] or is_firm(name, site.expected)):
            if after["also"] and word.end() == after.end("name"):
                return replace(citation, end=after.end(), named=surah, number=int(after["also"]))
            return replace(citation, end=word.end(), named=surah)
    return None


def _in_surah(site: Site, citation: WrittenReference) -> WrittenReference | None:
    both = site.before("number_then_name", citation.start)
    if both and is_firm(both["name"]):
        named = surah_written(both["name"])
        return replace(citation, start=both.start(), named=named, number=int(both["number"]))
    numbered = site.before("surah_number", citation.start)
    start = numbered.start() if numbered else citation.start
    number = int(numbered["number"]) if numbered else None
    prefix = site.before("before_surah_number", start) if numbered else None
    name = site.name_before(prefix.start() if prefix else start)
    if name and name.firm:
        earlier = None if numbered else site.before("surah_number", name.start)
        if earlier and (prefix := site.before("before_surah_number", earlier.start())):
            name, number = name._replace(start=prefix.start()), int(earlier["number"])
        return replace(citation, start=name.start, named=name.surah, number=number)
    if prefix and not _other_chapter(site, prefix["word"], citation.end):
        return replace(citation, start=prefix.start(), number=number)
    return None


def _implied(site: Site, citation: WrittenReference) -> WrittenReference | None:
    start = max(0, site.at - CONTEXT)
    start = max(start, site.text.rfind("\n", start, site.at))
    for word in reversed(list(PATTERNS["surah_word"].finditer(site.text, start, citation.start))):
        words = WORD.findall(site.text, word.end(), word.end() + 30)
        names = (surah_written(" ".join(words[:count])) for count in (3, 2, 1))
        surah = next(filter(None, names), None)
        return replace(citation, named=surah, implied=True) if surah else None
    return None


def _other_chapter(site: Site, word: str, end: int) -> bool:
    """Whether "chapter 3" is of some other book."""
    if not word.lower().startswith("ch"):
        return False
    near = site.text[site.floor : end + REACH]
    return bool(PATTERNS["bible"].search(near)) and not PATTERNS["quran_word"].search(near)
