"""Content hashes and stable ids."""

import hashlib
import json
from typing import Any


def content_hash(content: Any) -> str:
    """The SHA-256 of JSON-like content, whatever the order of its keys."""
    canonical = json.dumps(content, ensure_ascii=False, sort_keys=True, separators=(",", ":"))
    return hashlib.sha256(canonical.encode()).hexdigest()


def stable_id(prefix: str, *parts: object) -> str:
    return f"{prefix}_{hashlib.sha256('|'.join(map(str, parts)).encode()).hexdigest()[:16]}"
