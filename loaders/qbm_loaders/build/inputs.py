"""Digests of what each stage of a build depends on: its data, and the code that reads it."""

import hashlib
from functools import cache
from pathlib import Path
from typing import NamedTuple

import qbm
import qbm_cypher
import qbm_loaders

_QBM, _LOADERS = Path(qbm.__file__).parent, Path(qbm_loaders.__file__).parent


class Inputs(NamedTuple):
    chunks: str
    chunk_mentions: str
    graph: str
    discovery: str


@cache
def inputs() -> Inputs:
    chunks = _digest(
        "",
        _LOADERS / "corpus",
        _LOADERS / "build" / "texts.py",
        _QBM / "registry" / "sources.toml",
        _QBM / "graph" / "commentary.py",
        *(_QBM / "text" / name for name in ("arabic.py", "verse.py", "surahs.tsv")),
    )
    chunk_mentions = _digest(
        chunks,
        _QBM / "registry",
        _QBM / "text" / "affixes.py",
        _QBM / "graph" / "ranking.py",
        _LOADERS / "ledger" / "proposals" / "commentary.py",
        _LOADERS / "ledger" / "mentions",
        _LOADERS / "ledger" / "relations" / "quran",
    )
    graph = _digest(
        chunk_mentions,
        _QBM / "graph",
        _LOADERS / "ledger",
        _LOADERS / "build" / "graph.py",
        _LOADERS / "curation" / "applying.py",
        qbm_cypher.FOLDER / "schema",
    )
    discovery = _digest("", _QBM / "discovery", qbm_cypher.FOLDER / "discovery")
    return Inputs(chunks, chunk_mentions, graph, discovery)


def _digest(seed: str, *places: Path) -> str:
    digest = hashlib.sha256(seed.encode())
    for place in places:
        for path in sorted(place.rglob("*")) if place.is_dir() else [place]:
            if path.suffix in (".py", ".tsv", ".toml", ".cypher"):
                digest.update(path.read_bytes())
    return digest.hexdigest()[:16]
