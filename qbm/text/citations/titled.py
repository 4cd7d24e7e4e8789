"""References without a verse's number: a well-known verse, or a whole surah."""

import re

from qbm.text.citations.model import WrittenReference
from qbm.text.citations.site import PATTERNS, surah_written
from qbm.text.plain import Plain
from qbm.text.reference import named_verse
from qbm.text.surahs import SURAHS

_LONGEST = 4


def find_title(text: str) -> WrittenReference | None:
    """The first such, as "Ayat al-Kursi", "surah 2" or سورة البقرة."""
    copy = Plain(text)
    words = list(re.finditer(r"[^\s?؟!.,،:()\[\]]+", copy.text))
    for at, first in enumerate(words if PATTERNS["title_word"].search(copy.text) else ()):
        for last in reversed(words[at : at + _LONGEST]):
            span = copy.offset(first.start()), copy.offset(last.end())
            if verse := named_verse(copy.text[first.start() : last.end()]):
                return WrittenReference(*span, ((verse.first, verse.last),), verse.surah)
            name = copy.text[first.end() : last.end()].strip()
            if name and PATTERNS["surah_word"].fullmatch(first[0]):
                surah = SURAHS.get(int(name)) if name.isdecimal() else surah_written(name)
                if surah or name.isdecimal():
                    verses = ((1, surah.verse_count if surah else 1),)
                    return WrittenReference(*span, verses, surah.number if surah else int(name))
    return None
