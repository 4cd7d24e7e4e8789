"""Digests of what each stage of a build depends on: its data, and the code that reads it."""

import hashlib
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import qbm
import qbm_cypher
import qbm_loaders

_QBM, _LOADERS = Path(qbm.__file__).parent, Path(qbm_loaders.__file__).parent
_LOAD = qbm_cypher.FOLDER / "load"


class Inputs(NamedTuple):
    texts: str
    chunk_mentions: str
    graph: str
    discovery: str


def inputs(tafsirs: Sequence[str]) -> Inputs:
    texts = _digest(
        ",".join(tafsirs),
        _LOADERS / "corpus",
        _QBM / "registry" / "sources.toml",
        _LOADERS / "build" / "texts.py",
        *(_QBM / "text" / name for name in ("arabic.py", "verse.py", "surahs.tsv")),
    )
    chunk_mentions = _digest(
        texts,
        _QBM / "registry",
        _QBM / "graph" / "ranking.py",
        _LOADERS / "ledger" / "proposals" / "commentary.py",
        _LOADERS / "ledger" / "mentions",
        _LOADERS / "ledger" / "relations" / "quran",
    )
    graph = _digest(
        chunk_mentions,
        _QBM / "graph",
        _LOADERS / "ledger",
        _LOAD,
        _LOADERS / "curation" / "applying.py",
        *(_QBM / "graph" / "intake" / name for name in ("claims.py", "corpus.py")),
    )
    discovery = _digest("", _QBM / "discovery", qbm_cypher.FOLDER / "discovery")
    return Inputs(texts, chunk_mentions, graph, discovery)


def _digest(seed: str, *places: Path) -> str:
    digest = hashlib.sha256(seed.encode())
    for place in places:
        for path in sorted(place.rglob("*")) if place.is_dir() else [place]:
            if path.suffix in (".py", ".tsv", ".toml", ".cypher"):
                digest.update(path.read_bytes())
    return digest.hexdigest()
