"""Finds every quotation in exported JSON, whatever holds it, and checks it against its text."""

from collections.abc import Iterator, Mapping
from typing import Any

Quoting = Mapping[str, Any]


def quotations(content: Any) -> Iterator[Quoting]:
    """Each object that gives words of a verse or chunk as ``quote``, or all of it as ``text``."""
    if isinstance(content, dict):
        if isinstance(content.get("verse_key"), str) and content.keys() & {"quote", "text"}:
            yield content
        content = list(content.values())
    if isinstance(content, list):
        for part in content:
            if isinstance(part, dict | list):
                yield from quotations(part)


def place(quotation: Quoting) -> str:
    return str(quotation.get("chunk_id") or quotation["verse_key"])


def is_true(quotation: Quoting, texts: Mapping[str, str]) -> bool:
    text = texts.get(place(quotation))
    if text is None or quotation.get("text", text) != text:
        return False
    if "quote" not in quotation:
        return True
    return bool(text[quotation["char_start"] : quotation["char_end"]] == quotation["quote"])
