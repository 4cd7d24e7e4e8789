"""English words, reduced to what different translators of one text have in common."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from rapidfuzz import fuzz

from qbm.tables import read_table
from qbm.text.arabic import fold
from qbm.text.stems import stem

NOT = "not"
_ROWS = read_table(Path(__file__).with_name("english.tsv"))
_ASIDE = re.compile(r"\[[^\[\]]*\]|\([^()]*\)|˹[^˹˺]*˺")
_CONTRACTED = re.compile(r"(?:(?<=ca)n|(?<=wo)n|n)['’]t\b|(?<=can)not\b")
_WORD = re.compile("[a-z0-9]+")
_SPELLED = re.compile(r"(?<=\w{3})our")


def _rows(kind: str) -> list[list[str]]:
    return [row["words"].split() for row in _ROWS if row["kind"] == kind]


_EMPTY = {word for words in _rows("empty") for word in words}
_NEGATIONS = {word for words in _rows("negation") for word in words}
_SAME = {stem(_SPELLED.sub("or", w)): stem(row[0]) for row in _rows("same") for w in row}


@lru_cache(maxsize=1 << 15)
def _reduced(word: str) -> str:
    if word in _NEGATIONS:
        return NOT
    base = stem(_SPELLED.sub("or", word))
    return "" if word in _EMPTY or not (word[2:] or word.isdigit()) else _SAME.get(base, base)


def stems(english: str, *, asides: bool = True) -> list[str]:
    """Those of the words that say something, in order. Every negation is ``NOT``."""
    text = _CONTRACTED.sub(" not", (english if asides else _ASIDE.sub(" ", english)).lower())
    return list(filter(None, map(_reduced, fold(re.sub("['’]|-(?=doer)", "", text)).split())))


def spelt_out(english: str) -> list[str]:
    """All its words, in small letters. "Never" and "n't" are ``NOT``."""
    text = english.lower().replace("never", NOT).replace("’", "'").replace("n't", " not")
    return _WORD.findall(text.replace("cannot", "can not"))


class Alignment(NamedTuple):
    likeness: float
    """From 0 to 1."""
    run: list[str]
    negations: int
    """Those in the run, and one right before it or, as in "loveth not", where it falls short."""


def aligned(quoted: Sequence[str], source: Sequence[str]) -> Alignment:
    """The run of the source that is most like the quoted stems."""
    found = fuzz.partial_ratio_alignment(quoted, source) if len(source) > len(quoted) else None
    start, end = (found.dest_start, found.dest_end) if found else (0, len(source))
    ends = ((max(start + a, 0), end + b) for a in (-1, 0, 1) for b in (-1, 0, 1, 2))
    ratio, _, start, end = max((fuzz.ratio(quoted, source[a:b]), a - b, a, b) for a, b in ends)
    beside = source[max(start - 1, 0) : end + (end - start < len(quoted))]
    return Alignment(ratio / 100, list(source[start:end]), beside.count(NOT))


def changes(quoted: Sequence[str], source: Sequence[str]) -> Iterator[tuple[set[str], set[str]]]:
    """At each place where they differ, what the quotation has and what the source has."""
    for edit, a, b, c, d in SequenceMatcher(None, quoted, source, autojunk=False).get_opcodes():
        if edit != "equal":
            yield set(quoted[a:b]), set(source[c:d])


@cache
def synonyms() -> dict[str, set[str]]:
    """For each stem that has any, the stems that may stand for it."""
    alike: dict[str, set[str]] = defaultdict(set)
    for row in _rows("alike"):
        for word in row:
            alike[_reduced(word)].update(map(_reduced, row))
    return dict(alike)


@cache
def rivals() -> dict[str, set[str]]:
    """For a number, a name or a key term, the stems that would change the sense in its place."""
    found: dict[str, set[str]] = defaultdict(set)
    for row in _rows("rivals"):
        groups = [set(map(_reduced, group.split("/"))) - {""} for group in row]
        for group in groups:
            for word in group:
                found[word].update(set().union(*groups) - group)
    return dict(found)
