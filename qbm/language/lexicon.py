"""The word lists under ``words/``, and the forms in which their words are found."""

import re
import tomllib
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cache
from itertools import product
from pathlib import Path
from typing import Any

from qbm.registry.relations import EdgeType
from qbm.text.arabic import fold
from qbm.text.patterns import Patterns

WORDS = Path(__file__).with_name("words")
Phrase = tuple[str, ...]

_PASSIVES = {"promotes": "promoted_by", "attains": "promoted_by", "prevents": "prevented_by"}


@dataclass(frozen=True)
class RelationWords:
    """A row of ``relations.toml``, which explains the fields."""

    word_class: str
    edge_type: EdgeType
    verbs: tuple[Phrase, ...] = ()
    phrases: tuple[Phrase, ...] = ()
    rare: bool = False
    mild: bool = False
    target: str | None = None
    rule: str | None = None

    @property
    def backward(self) -> bool:
        """Whether the source comes after the words."""
        return self.word_class in ("promoted_by", "prevented_by", "fruit_of")

    def forms(self) -> Iterator[Phrase]:
        """Its verbs in the present tense, and its phrases."""
        for verb, *rest in self.verbs:
            other = _with_ending(verb, "s") if verb.isascii() else "ت" + verb[1:]
            yield from ((form, *rest) for form in (verb, other))
        yield from self.phrases


@cache
def word_file(name: str) -> dict[str, Any]:
    return tomllib.loads((WORDS / f"{name}.toml").read_text(encoding="utf-8"))


def phrases(listed: str) -> tuple[Phrase, ...]:
    """Each phrase of a list, folded."""
    entries = (entry.split() for entry in listed.split(";") if entry.strip())
    words = (([fold(w) or w for w in either.split("/")] for either in entry) for entry in entries)
    return tuple(phrase for entry in words for phrase in product(*entry))


@cache
def word_list(name: str) -> frozenset[str]:
    return frozenset(word for (word,) in phrases(word_file("classes")["lists"][name]))


@cache
def relation_words() -> list[RelationWords]:
    """The rows as they are listed, then the passives of their English verbs."""
    rows = [
        RelationWords(
            row["class"],
            row["type"],
            phrases(row.get("verbs", "")),
            phrases(row.get("phrases", "")),
            **{field: row[field] for field in ("rare", "mild", "target", "rule") if field in row},
        )
        for row in word_file("relations")["rows"]
    ]
    return rows + [
        replace(row, word_class=_PASSIVES[row.word_class], verbs=(), phrases=passive, rule=None)
        for row in rows
        if row.word_class in _PASSIVES and (passive := tuple(_passives(row.verbs)))
    ]


def relation_pattern(rows: Iterable[RelationWords], gap: int = 0) -> str:
    """A pattern for these rows' words in folded text, with the verbs in any person and tense.

    Up to ``gap`` other words may stand between two of a phrase: حملهم حسدهم على.
    """
    heads: dict[tuple[str, Phrase], list[str]] = defaultdict(list)
    for row in rows:
        for first, *rest in row.phrases:
            heads["{}", tuple(rest)].append(first)
        for verb, *rest in row.verbs:
            if verb.isascii():
                doubling = verb + verb[-1] + "?"
                head = verb[:-1] if verb[-1] in "ey" else doubling
                heads["{}(?:e|e?s|ed|ing|y|ie[sd])?", tuple(rest)].append(head)
            else:
                heads["[يت]{}(?:ان|ون)?<pronoun>?", tuple(rest)].append(verb[1:])
    return "|".join(
        f" <{gap}>(?:the |an? )?".join([shape.format(f"(?:{'|'.join(words)})"), *rest])
        for (shape, rest), words in heads.items()
    )


def relation_called(words: str) -> RelationWords | None:
    """The row of words that are nothing but a relation, as in a cell of a table."""
    return next((row for row, called in _called() if called.fullmatch(fold(words))), None)


@cache
def _called() -> list[tuple[RelationWords, re.Pattern[str]]]:
    """A row that has the very words comes before one that has them without a preposition."""
    rows = [r for r in relation_words() if not (r.rare or r.target or r.word_class == "god_gives")]
    shapes = ("(?:is )?(?:an? |the )?(?:{})", "(?:{}) (?:في|من|عن|ل|إلى)")
    # Passives first, since يمنعه is also يمنع with a pronoun.
    rows.sort(key=lambda row: not row.backward)
    patterns = Patterns()
    return [(r, patterns.compile(s.format(relation_pattern([r])))) for s in shapes for r in rows]


def _passives(verbs: Iterable[Phrase]) -> Iterator[Phrase]:
    for verb, *rest in verbs:
        if verb.isascii() and rest in ([], ["away"], ["out"], ["off"]):
            yield from ((_with_ending(verb, "ed"), *rest, by) for by in ("by", "through"))


def _with_ending(verb: str, ending: str) -> str:
    """An English verb with -s or -ed."""
    if re.search("[^aeiou]y$", verb):
        return f"{verb[:-1]}ie{ending[-1]}"
    hissing = verb.endswith(("s", "sh", "ch", "x", "o"))
    return verb.removesuffix("e") + "ed" if ending == "ed" else verb + "e" * hissing + "s"
