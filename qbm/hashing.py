"""Content hashes and stable ids."""

import hashlib
import json
from collections.abc import Iterable
from pathlib import Path
from typing import Any


def content_hash(content: Any) -> str:
    """The SHA-256 of JSON-like content, whatever the order of its keys."""
    canonical = json.dumps(content, ensure_ascii=False, sort_keys=True, separators=(",", ":"))
    return hashlib.sha256(canonical.encode()).hexdigest()


def hash_sum(hashes: Iterable[str], less: Iterable[str] = ()) -> str:
    """One hash for many, in any order. A part can be taken out without hashing the rest again."""
    total = sum(int(each, 16) for each in hashes) - sum(int(each, 16) for each in less)
    return f"{total % 2**256:064x}"


def files_hash(*places: Path, seed: str = "") -> str:
    """Of the code and data in these files and folders, whichever line ends a checkout has."""
    digest = hashlib.sha256(seed.encode())
    for place in places:
        for path in sorted(place.rglob("*"), key=Path.as_posix) if place.is_dir() else [place]:
            if path.suffix in (".py", ".tsv", ".toml", ".cypher", ".ftl"):
                digest.update(path.read_bytes().replace(b"\r\n", b"\n"))
    return digest.hexdigest()[:16]


def stable_id(prefix: str, *parts: object) -> str:
    return f"{prefix}_{hashlib.sha256('|'.join(map(str, parts)).encode()).hexdigest()[:16]}"
