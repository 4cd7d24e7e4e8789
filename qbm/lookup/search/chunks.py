"""Finds passages of the commentaries, through Neo4j's full-text index."""

from collections.abc import Sequence

from qbm.graph.commentary import unedited
from qbm.graph.reply import Page
from qbm.graph.snapshot import Snapshot
from qbm.lookup.texts import ChunkText, Span, chunk_text
from qbm.text.affixes import with_prefixes
from qbm.text.arabic import Normalized, fold

MAX_TERMS = 600
"""Lucene refuses a query of more than 1,024 clauses."""


class ChunkMatch(ChunkText):
    matches: list[Span]


def phrase_forms(phrase: str) -> list[str]:
    first, space, rest = fold(phrase).partition(" ")
    return [opening + space + rest for opening in dict.fromkeys([first, *with_prefixes(first)])]


def search_chunks(
    snapshot: Snapshot, groups: Sequence[Sequence[str]], source: str | None, page: Page
) -> tuple[list[ChunkMatch], int]:
    """The chunks that hold one form from each group, and how many there are in all."""
    # Folded text is letters, digits and spaces, so nothing of Lucene's syntax is left in it.
    groups = [[fold(form) for form in group[: MAX_TERMS // len(groups)]] for group in groups]
    query = " AND ".join("(" + " OR ".join(f'"{form}"' for form in g) + ")" for g in groups)
    sources = snapshot.build.loaded(source)
    row = snapshot.store.read("read/search_chunks", query=query, sources=sources, **dict(page))[0]
    forms = {form for group in groups for form in group}
    chunks = []
    for chunk in map(unedited, row["items"]):
        text = Normalized(chunk.text)
        spans = sorted(span for form in forms if form in text.text for span in text.find(form))
        matches = [Span(char_start=start, char_end=end) for start, end in spans]
        chunks.append(ChunkMatch(**dict(chunk_text(chunk)), matches=matches))
    return chunks, row["total"]
