"""The one notation for patterns over words: regular expressions with named classes.

``<name>`` stands for the class of that name, and ``<3>`` for up to three words. A class is a
pattern or a list of alternatives. Line breaks are ignored. Arabic is written in its usual spelling,
and matches plain or folded text. These classes are always there:

- ``<wa>``: و or ف, and ``<bi>``: ب, ل or ك;
- ``<al>``: the article, with any preposition that is joined to it;
- ``<pronoun>`` and ``<plural>``: the endings.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path

from qbm.tables import read_table
from qbm.text import affixes
from qbm.text.plain import plain

Source = str | Sequence[str]

_CLASS = re.compile(r"(?<!\?P)<(\w+)>")
_GROUP = re.compile(r"(?<=\(\?P<)\w+")
_AFFIXES: dict[str, Source] = {
    "wa": f"[{''.join(affixes.CONJUNCTIONS)}]",
    "bi": f"[{''.join(affixes.PREPOSITIONS)}]",
    "al": affixes.ARTICLES,
    "pronoun": affixes.PRONOUNS,
    "plural": affixes.PLURALS,
}


class Patterns:
    """Classes by name. Each pattern is compiled when first used, since a short text needs few."""

    def __init__(self, classes: Mapping[str, Source] = {}, flags: int = re.NOFLAG) -> None:
        self._classes, self._flags = {**_AFFIXES, **classes}, flags
        self.compile = cache(self._compile)

    def __getitem__(self, name: str) -> re.Pattern[str]:
        return self.compile(f"<{name}>")

    def words(self, source: Source) -> re.Pattern[str]:
        """Matches whole words of folded text, after any و or ف. The group ``words`` is without."""
        return self.compile(rf"(?<!\S)<wa>??(?P<words>{_either(source)})(?!\S)")

    def _compile(self, source: str) -> re.Pattern[str]:
        uses: Counter[str] = Counter()

        def numbered(name: re.Match[str]) -> str:
            uses[name[0]] += 1
            return name[0] if uses[name[0]] == 1 else f"{name[0]}__{uses[name[0]]}"

        expanded = plain(self._expanded(source).replace("\n", ""))
        return re.compile(_GROUP.sub(numbered, expanded), self._flags)

    def _expanded(self, source: str) -> str:
        def inserted(name: re.Match[str]) -> str:
            if name[1].isdigit():
                return rf"(?:[^#\s]+ ){{0,{name[1]}}}?"
            return f"(?:{self._expanded(_either(self._classes[name[1]]))})"

        return _CLASS.sub(inserted, source)


def read_patterns(path: Path) -> Patterns:
    """The classes of a table, for plain text in any case. Rows of one name are alternatives."""
    classes = defaultdict(list)
    for row in read_table(path):
        classes[row["name"]].append(row["pattern"])
    return Patterns(classes, re.IGNORECASE)


def captures(match: re.Match[str]) -> dict[str, list[tuple[int, int]]]:
    """Where each named group matched. One name may stand at several places of a pattern."""
    spans = defaultdict(list)
    for name, words in match.groupdict().items():
        if words is not None:
            spans[name.partition("__")[0]].append(match.span(name))
    return dict(spans)


def _either(source: Source) -> str:
    return source if isinstance(source, str) else "|".join(source)
