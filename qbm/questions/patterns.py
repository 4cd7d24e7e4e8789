"""The word lists and patterns by which a question is read."""

import re
import tomllib
from collections import defaultdict
from functools import cache, lru_cache
from itertools import count
from pathlib import Path
from typing import Any

from qbm.text.arabic import fold

WORDS = Path(__file__).with_name("words")
_CLAIM_CUES = Path(__file__).parents[1] / "verifier" / "claims" / "cues.toml"
_CUE = re.compile(r"<(\w+|#)>")
_folded = cache(fold)
_ARABIC = re.compile("[\u0621-\u0652]+")


@cache
def table(name: str) -> dict[str, Any]:
    return tomllib.loads((WORDS / f"{name}.toml").read_text(encoding="utf-8"))


@cache
def pattern(source: str) -> re.Pattern[str]:
    """Matches whole words of folded text. The notation is explained in ``intents.toml``."""
    serial = count()

    def expand(match: re.Match[str]) -> str:
        name = match[1]
        if name in ("a", "b", "x"):
            return rf"#(?P<{name}{next(serial)}>\d+)"
        if name.isdigit():
            return rf"(?:[^#\s]+ ){{0,{name}}}?"
        return r"#\d+" if name == "#" else f"(?:{_CUE.sub(expand, _cues()[name])})"

    expanded = _CUE.sub(expand, source).replace("\n", "")
    folded = _ARABIC.sub(lambda letters: _folded(letters[0]), expanded)
    return re.compile(rf"(?<!\S)[وف]?(?:[بهح](?=ي))?(?:{folded})(?!\S)")


@cache
def _cues() -> dict[str, str]:
    return {**table("intents")["cues"], **table("premises")["cues"], **_relation_cues()}


def _relation_cues() -> dict[str, str]:
    """The verifier's verbs for a relation, by its sign and its voice."""
    phrases: dict[str, list[str]] = defaultdict(list)
    for row in tomllib.loads(_CLAIM_CUES.read_text(encoding="utf-8"))["relations"]:
        if row["edge_type"] != "OPPOSITE" and not row.keys() & {"noun", "target"}:
            verb = "prevent" if row["edge_type"] == "PREVENTS" else "promot"
            phrases[verb + ("ed" if row.get("backward") else "ing")] += [
                " (?:the )?".join(f"(?:{word.replace('/', '|')})" for word in phrase.split())
                for phrase in row["words"].split(";")
            ]
    return {name: "|".join(alternatives) for name, alternatives in phrases.items()}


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
    return any(f.removeprefix("ال") in _pattern_words() or is_all(_any_cue(), f) for f in forms)


@cache
def _pattern_words() -> frozenset[str]:
    sources = " ".join(p for row in table("intents")["intents"] for p in row["patterns"])
    words = re.findall(r"(\w{3,})(\??)", re.sub(r"<\w+>", " ", sources))
    forms = {form for word, optional in words for form in (word, word[: -1 if optional else None])}
    return frozenset(fold(form).removeprefix("ال") for form in forms)


@cache
def _any_cue() -> str:
    intents = table("intents")
    groups = (intents[group].values() for group in ("cues", "fields", "measures"))
    return "|".join([intents["asking"], *(cue for group in groups for cue in group)])
