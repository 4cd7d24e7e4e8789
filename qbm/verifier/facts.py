"""Checks what a text says of a surah: where it was revealed, how long it is, and its number."""

import re
from collections.abc import Iterator
from pathlib import Path

from qbm.messages import say
from qbm.text.patterns import read_patterns
from qbm.text.plain import Plain
from qbm.text.surahs import SURAHS, Surah, surah_named
from qbm.verifier.quotations.model import Accuracy
from qbm.verifier.references import Reference

_PATTERNS = read_patterns(Path(__file__).with_name("facts.tsv"))
_DISPUTED = {1, 13, 22, 47, 55, 57, 61, 64, 76, 83, 97, 98, 99, 100, 107, 108, 112, 113, 114}
"""The commentators report both periods for these."""
_REACH = 120
_LONGEST_NAME = 3


def find_facts(text: str) -> Iterator[Reference]:
    copy = Plain(text)

    def fact(match: re.Match[str], verdict: Accuracy, said: str) -> Reference:
        start, end = copy.offset(match.start()), copy.offset(match.end())
        words = text[start:end]
        return Reference(
            char_start=start, char_end=end, text=words, verdict=verdict, explanation=said
        )

    for match in _PATTERNS["surahs"].finditer(copy.text):
        right = int(match["n"]) == len(SURAHS)
        yield fact(match, "correct" if right else "incorrect", say("reference-fact-surahs"))
    for named in _PATTERNS["surah"].finditer(copy.text):
        surah, at = _surah(copy.text, named.end())
        stop = _PATTERNS["stop"].search(copy.text, at, at + _REACH)
        end = stop.start() if stop else at + _REACH
        for kind in ("period", "length", "number") if surah else ():
            if surah and (found := _PATTERNS[kind].search(copy.text, at, end)):
                yield fact(found, *_judged(surah, kind, found))


def _surah(text: str, at: int) -> tuple[Surah | None, int]:
    """The surah that is named here, and where its name ends."""
    words = list(re.finditer(r"[\w'’-]+", text[at : at + 40]))[:_LONGEST_NAME]
    for word in reversed(words):
        name = text[at : at + word.end()]
        if surah := SURAHS.get(int(name)) if name.isdecimal() else surah_named(name):
            return surah, at + word.end()
    return None, at


def _judged(surah: Surah, kind: str, found: re.Match[str]) -> tuple[Accuracy, str]:
    if kind == "period":
        period = "meccan" if surah.meccan else "medinan"
        if surah.meccan == bool(_PATTERNS["meccan"].search(found[0])):
            return "correct", say("reference-fact-period", surah=surah.name, period=period)
        if surah.number in _DISPUTED:
            return "unchecked", say("reference-fact-disputed", surah=surah.name, period=period)
        return "incorrect", say("reference-fact-period", surah=surah.name, period=period)
    right = surah.verse_count if kind == "length" else surah.number
    given = int(re.findall(r"\d+", found[0])[0])
    said = say(f"reference-fact-{kind}", surah=surah.name, n=right)
    return "correct" if given == right else "incorrect", said
