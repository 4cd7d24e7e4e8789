"""Which parts of an entry are the commentator's own words."""

import re

from qbm_loaders.corpus.tafsir.chunking import Span

_FOOTNOTES = re.compile(r"-{5,}|-*\s*الهوامش")


def own_words(source_id: str, entry: str) -> list[Span]:
    if "لا يوجد تفسير لهذه" in entry[:40]:
        return []
    notes = _FOOTNOTES.search(entry) if source_id == "tabari" else None
    return [(0, notes.start() if notes else len(entry))]
