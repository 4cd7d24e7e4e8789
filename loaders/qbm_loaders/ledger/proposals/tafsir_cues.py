"""Proposes the places where a commentator may state a relation. A reading decides each."""

import tomllib
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

from qbm.language.lexicon import relation_pattern, relation_words
from qbm.registry import entities
from qbm.text.affixes import PRONOUNS, with_prefixes
from qbm.text.arabic import Normalized, fold
from qbm.text.patterns import Patterns, captures

_RULES = tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))
_CUE = Patterns().words(
    f"<bi>?(?!(?:{'|'.join(_RULES['not_cues'])})(?!\\S))(?:ال(?![يت]))?(?:"
    + "|".join(
        f"(?P<{row.rule}>{relation_pattern([row], gap=2)})" for row in relation_words() if row.rule
    )
    + ")(?:ا|<pronoun>)?"
)
NEAR = 4
"""One end stands within this many words of the cue."""
FAR = 10
"""The other stands within this many, as where a pronoun takes its place beside the cue."""


class Candidate(NamedTuple):
    """A cue with the names around it. The offsets are those of the text as it was given."""

    rule_id: str
    entity_ids: frozenset[str]
    start: int
    end: int


def candidates(text: str) -> Iterator[Candidate]:
    """Each cue that stands near the names of two entities, of which one is a behaviour."""
    normalized = Normalized(text)
    words = normalized.text.split()
    for cue in _CUE.finditer(normalized.text):
        first, last = (normalized.text.count(" ", 0, offset) for offset in cue.span())
        window = range(max(first - FAR, 0), min(last + FAR + 1, len(words)))
        named = {place: ids for place in window if (ids := _named_at(words, place))}
        ids = frozenset().union(*named.values())
        if (
            len(set(named.values())) > 1
            and any(first - NEAR <= place <= last + NEAR for place in named)
            and any(entities()[entity_id].node_type == "BEHAVIOR" for entity_id in ids)
        ):
            tokens = normalized.tokens()
            start, end = tokens[min(first, *named)].start, tokens[max(last, *named)].end
            (rule,) = captures(cue).keys() - {"words"}
            yield Candidate(rule, ids, start, end)


def _named_at(words: list[str], place: int) -> frozenset[str]:
    """The entities of the longest name, of up to three words, that begins here."""
    phrases = (" ".join(words[place : place + length]) for length in (3, 2, 1))
    return next((_names()[phrase] for phrase in phrases if phrase in _names()), frozenset())


@cache
def _names() -> dict[str, frozenset[str]]:
    names: dict[str, frozenset[str]] = {}
    for entity in entities().values():
        if entity.node_type in ("AGENT", "ORGAN"):
            continue
        loose = _RULES["loose_names"].get(entity.id, ())
        for name in (entity.label_ar, *entity.synonyms_ar, *entity.commentary_terms, *loose):
            for form in _forms(name):
                names[form] = names.get(form, frozenset()) | {entity.id}
    return names


def _forms(name: str) -> Iterator[str]:
    """A name under its particles and, where it is one word, with a pronoun attached."""
    first, space, rest = fold(name).partition(" ")
    for opening in with_prefixes(first):
        yield opening + space + rest
        if not rest:
            stem = opening[:-1] + "ت" if name.endswith("ة") else opening
            yield from (stem + pronoun for pronoun in PRONOUNS)
