"""The word lists and patterns by which a question is read."""

import re
import tomllib
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from qbm.language.lexicon import relation_pattern, relation_words
from qbm.text.affixes import bare
from qbm.text.arabic import fold
from qbm.text.patterns import Patterns

WORDS = Path(__file__).with_name("words")


@cache
def table(name: str) -> dict[str, Any]:
    return tomllib.loads((WORDS / f"{name}.toml").read_text(encoding="utf-8"))


@cache
def pattern(source: str) -> re.Pattern[str]:
    """Matches whole words of folded text. ``intents.toml`` explains the classes."""
    return _patterns().words(f"<dialect>?(?:{source})")


@cache
def _patterns() -> Patterns:
    rows = [row for row in relation_words() if not row.target]
    relations = {
        f"{group}{word_class}": relation_pattern(
            row for row in rows if row.word_class == word_class and not (group and row.rare)
        )
        for word_class in {row.word_class for row in rows}
        for group in ("", "plainly_")
    }
    relations["strengthens"] = relation_pattern(
        row for row in rows if (row.word_class, row.edge_type) == ("promotes", "STRENGTHENS")
    )
    intents = table("intents")
    return Patterns(relations | intents["names"] | intents["cues"] | table("premises")["cues"])


def holds(source: str, words: str) -> bool:
    return bool(pattern(source).search(words))


def is_all(source: str, words: str) -> bool:
    return bool(pattern(source).fullmatch(words))


@cache
def plain_words() -> frozenset[str]:
    words = fold(table("reading")["plain"]).split()
    return frozenset(words + ["و" + word for word in words if not word.isascii()])


@lru_cache(maxsize=10_000)
def is_cue(word: str) -> bool:
    """Whether the word only says what kind of answer is wanted."""
    forms = {word, re.sub(r"(?<=\w{4})ا$", "", word)}
    return any(bare(form) in _pattern_words() or is_all(_any_cue(), form) for form in forms)


@cache
def _pattern_words() -> frozenset[str]:
    sources = " ".join(p for row in table("intents")["intents"] for p in row["patterns"])
    words = re.findall(r"(\w{3,})(\??)", re.sub(r"<\w+>", " ", sources))
    forms = {form for word, optional in words for form in (word, word[: -1 if optional else None])}
    return frozenset(bare(fold(form)) for form in forms)


@cache
def _any_cue() -> str:
    intents = table("intents")
    groups = (intents[group].values() for group in ("cues", "fields", "measures"))
    return "|".join([intents["asking"], *(cue for group in groups for cue in group)])
