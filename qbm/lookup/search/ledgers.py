"""Model-labelled ledgers of the words that people ask with. They rank, and are never shown."""

import tomllib
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Literal, NamedTuple

from qbm.tables import read_table
from qbm.text.reference import VerseRef

TOPICS = Path(__file__).with_name("topics")
PHRASINGS = Path(__file__).with_name("phrasings")
CONCERNS = Path(__file__).with_name("concerns")

Wish = Literal["topic", "own", "wronged", "mercy"]
"""To know of a thing; help with what is in oneself, or with what others do; or to be forgiven."""


class Concern(NamedTuple):
    """One thing that people bring, so narrow that the same verses fit all who bring it."""

    name: str
    wish: Wish | Literal["danger", "outside"]
    entity: str | None
    """The entity that it is, if there is exactly one."""
    verses: list[str]
    """Best first."""


def concerns() -> Iterator[tuple[Concern, list[str], str]]:
    """Each with the questions in which people bring it, and more words that tell of it."""
    for path in sorted(CONCERNS.glob("*.toml")):
        for name, row in tomllib.loads(path.read_text(encoding="utf-8")).items():
            concern = Concern(name, row["wish"], row.get("entity"), row.get("verses", "").split())
            yield concern, row["asked"].strip().splitlines(), row.get("words", "")


def topics() -> list[tuple[list[str], dict[str, str]]]:
    """The verses of each passage, and what it is about in each language."""
    return [(list(VerseRef.parse(row.pop("verses"))), row) for row in _rows(TOPICS)]


def phrasings() -> dict[str, list[str]]:
    """For each entity, casual and dialect ways of putting it."""
    found: dict[str, list[str]] = defaultdict(list)
    for row in _rows(PHRASINGS):
        found[row["entity"]] += filter(None, [*row["en"].split("; "), *row["ar"].split("; ")])
    return dict(found)


def _rows(folder: Path) -> list[dict[str, str]]:
    return [row for path in sorted(folder.glob("*.tsv")) for row in read_table(path)]
