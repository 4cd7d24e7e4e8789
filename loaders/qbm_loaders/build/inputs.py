"""Digests of what each stage of a build depends on: its data, and the code that reads it."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

import qbm
import qbm_cypher
import qbm_loaders
from qbm.hashing import files_hash

_QBM, _LOADERS = Path(qbm.__file__).parent, Path(qbm_loaders.__file__).parent


class Inputs(NamedTuple):
    chunks: str
    chunk_mentions: str
    graph: str


@cache
def inputs() -> Inputs:
    chunks = files_hash(
        _LOADERS / "corpus",
        _LOADERS / "build" / "texts.py",
        _QBM / "registry" / "sources.toml",
        _QBM / "graph" / "commentary.py",
        _QBM / "graph" / "hadith.py",
        *(_QBM / "text" / name for name in ("arabic.py", "verse.py", "surahs.tsv")),
    )
    chunk_mentions = files_hash(
        _QBM / "registry",
        _QBM / "text" / "affixes.py",
        _QBM / "graph" / "ranking.py",
        _LOADERS / "ledger" / "proposals" / "commentary.py",
        _LOADERS / "ledger" / "mentions",
        _LOADERS / "ledger" / "relations" / "quran",
        seed=chunks,
    )
    graph = files_hash(
        _QBM / "graph",
        _LOADERS / "ledger",
        _LOADERS / "build" / "graph.py",
        _LOADERS / "curation" / "applying.py",
        qbm_cypher.FOLDER / "schema",
        seed=chunk_mentions,
    )
    return Inputs(chunks, chunk_mentions, graph)
