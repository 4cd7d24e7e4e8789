"""The review's word lists, as patterns over an author's own spelling."""

import re
import tomllib
from functools import cache
from pathlib import Path
from typing import Any

from qbm.text.arabic import fold

_ARABIC_WORD = re.compile("[\u0621-\u0652]+")


@cache
def words(name: str) -> dict[str, Any]:
    path = Path(__file__).parent / "words" / f"{name}.toml"
    return tomllib.loads(path.read_text(encoding="utf-8"))


def compiled(phrases: list[str]) -> re.Pattern[str]:
    """Whole phrases, to be sought in folded text. Arabic ones may follow و or ف."""
    either = _ARABIC_WORD.sub(lambda word: fold(word[0]), "|".join(phrases))
    return re.compile(rf"(?<!\S)[وف]??(?P<words>{either})(?!\S)")


@cache
def pattern(name: str, key: str) -> re.Pattern[str]:
    return compiled(words(name)[key])


def replacement(table: str, written: str) -> str | None:
    """What a table in ``edits.toml`` puts in the place of these words."""
    found = {fold(old): new for old, new in words("edits")[table].items()}.get(fold(written))
    return found[0].upper() + found[1:] if found and written[0].isupper() else found


def mentions(cue: str, folded: str) -> bool:
    return bool(pattern("cues", cue).search(folded))
