"""Two model-labelled ledgers of the words that people ask with. They rank, and are never shown."""

from collections import defaultdict
from pathlib import Path

from qbm.tables import read_table
from qbm.text.reference import VerseRef

TOPICS = Path(__file__).with_name("topics")
PHRASINGS = Path(__file__).with_name("phrasings")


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
