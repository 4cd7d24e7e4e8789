"""A tafsir as citable chunks."""

from collections import Counter

from qbm.graph.commentary import Chunk
from qbm.settings import Settings
from qbm.text.reference import verse_order
from qbm_loaders.corpus.quran import read_quran
from qbm_loaders.corpus.tafsir.chunking import Span, split
from qbm_loaders.corpus.tafsir.cleaning import is_cut_off, own_words, says_nothing
from qbm_loaders.corpus.tafsir.entries import read_entries
from qbm_loaders.corpus.tafsir.errata import with_errata
from qbm_loaders.corpus.tafsir.filing import FiledComment, file_comments


def read_chunks(source_id: str, settings: Settings) -> list[Chunk]:
    """The commentator's own words, each comment once, in Quran order."""
    entries = read_entries(source_id, settings)
    ordinals: Counter[str] = Counter()
    chunks = []
    for comment in file_comments(source_id, entries):
        entry, first = entries[comment.entry_key], comment.verse_keys[0]
        truncated = is_cut_off(entry)
        for start, end in _spans(source_id, entry, comment):
            ordinals[first] += 1
            chunks.append(
                Chunk(
                    id=f"{source_id}:{first}:{ordinals[first]}",
                    source=source_id,
                    verse_keys=comment.verse_keys,
                    entry_key=comment.entry_key,
                    entry_start=start,
                    text=entry[start:end],
                    truncated=truncated,
                    refiled=comment.refiled,
                )
            )
    return list(map(with_errata, chunks))


def _spans(source_id: str, entry: str, comment: FiledComment) -> list[Span]:
    verses = _quotable(comment)
    spans = []
    for own_start, own_end in own_words(source_id, entry):
        start, end = max(own_start, comment.start), min(own_end, comment.end)
        if start < end and not says_nothing(entry[start:end], verses):
            spans += split(entry, start, end)
    return spans


def _quotable(comment: FiledComment) -> str:
    """The verses of a comment and the one after, into which a heading may run on."""
    quran = read_quran()
    surah, ayah = verse_order(comment.verse_keys[-1])
    keys = [*comment.verse_keys, f"{surah}:{ayah + 1}"]
    return " ".join(quran[key].modern for key in keys if key in quran)
