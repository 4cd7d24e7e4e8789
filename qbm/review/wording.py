"""The review's word lists, as patterns over an author's own spelling."""

import re
import tomllib
from functools import cache
from pathlib import Path
from typing import Any

from qbm.text.arabic import fold
from qbm.text.patterns import Patterns

_ARABIC_DIGITS = str.maketrans("0123456789", "٠١٢٣٤٥٦٧٨٩")


@cache
def words(name: str) -> dict[str, Any]:
    path = Path(__file__).parent / "words" / f"{name}.toml"
    return tomllib.loads(path.read_text(encoding="utf-8"))


@cache
def pattern(name: str, key: str) -> re.Pattern[str]:
    """Whole phrases, to be sought in folded text."""
    return Patterns().words(words(name)[key])


def replacement(table: str, written: str) -> str | None:
    """What a table in ``edits.toml`` puts in the place of these words."""
    found = {fold(old): new for old, new in words("edits")[table].items()}.get(fold(written))
    return found[0].upper() + found[1:] if found and written[0].isupper() else found


def digits_like(written: str, text: str) -> str:
    """The text in the digits that the author uses."""
    return text.translate(_ARABIC_DIGITS) if re.search("[٠-٩]", written) else text


def mentions(cue: str, folded: str) -> bool:
    return bool(pattern("cues", cue).search(folded))
