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
