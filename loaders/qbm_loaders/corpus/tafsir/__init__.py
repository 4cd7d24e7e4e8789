"""The seven tafsirs, from upstream entries to citable chunks."""

from qbm_loaders.corpus.tafsir.chunks import Chunk, read_chunks
from qbm_loaders.corpus.tafsir.entries import read_entries

__all__ = ["Chunk", "read_chunks", "read_entries"]
