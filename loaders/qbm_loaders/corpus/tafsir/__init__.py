"""The seven tafsirs, from upstream entries to citable chunks."""

from qbm_loaders.corpus.tafsir.chunks import read_chunks
from qbm_loaders.corpus.tafsir.entries import read_entries

__all__ = ["read_chunks", "read_entries"]
