"""English words, reduced to what different translators of one verse have in common."""

import re
from collections import defaultdict
from functools import lru_cache
from itertools import dropwhile
from pathlib import Path

from qbm.tables import read_table
from qbm.text.stems import stem

_ROWS = read_table(Path(__file__).with_name("english.tsv"))
_WORD = re.compile("[a-z]+")
_OPENINGS = frozenset(("and", "but", "for", "so", "lo", "indeed", "verily", "surely", "truly"))


def _rows(kind: str) -> list[list[str]]:
    return [row["words"].split() for row in _ROWS if row["kind"] == kind]


def _in_either_spelling(word: str) -> str:
    """One stem for "honour" and "honor"."""
    return stem(re.sub(r"(?<=\w{3})our", "or", word))


_EMPTY = {word for words in _rows("empty") for word in words}
_SAME = {
    _in_either_spelling(w): _in_either_spelling(words[0]) for words in _rows("same") for w in words
}


@lru_cache(maxsize=1 << 14)
def stem_of(word: str) -> str:
    found = _in_either_spelling(word)
    return _SAME.get(found, found)


def words(english: str) -> list[str]:
    return _WORD.findall(english.lower())


def wording(english: str) -> list[str]:
    """The words, without an opening that each translator puts otherwise."""
    return list(dropwhile(_OPENINGS.__contains__, words(english)))


def stems(english: str) -> list[str]:
    """Those of the words that say something, in order."""
    return [stem_of(word) for word in words(english) if len(word) > 2 and word not in _EMPTY]


def synonyms() -> dict[str, set[str]]:
    """For each stem that has any, the stems that may stand for it."""
    alike: dict[str, set[str]] = defaultdict(set)
    for row in _rows("alike"):
        for word in row:
            alike[stem_of(word)].update(map(stem_of, row))
    return dict(alike)
