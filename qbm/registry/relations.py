"""The types of relation, and how one is said in the current language."""

import tomllib
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Literal

from qbm.messages import current_language, say
from qbm.registry import entities

EdgeType = Literal["CAUSES", "LEADS_TO", "PREVENTS", "STRENGTHENS", "OPPOSITE"]
PROMOTING: tuple[EdgeType, ...] = ("CAUSES", "LEADS_TO", "STRENGTHENS")


def relation_in_words(
    source: str, edge_type: EdgeType, target: str, jointly_with: Iterable[str] = ()
) -> str:
    """A clause, as "patience, given prayer, leads to success"."""
    subject = entities()[source].phrase
    if conditions := all_of(map(condition_in_words, jointly_with)):
        subject = say("relation-given", subject=subject, conditions=conditions)
    return f"{subject} {relation_verb(source, edge_type)} {entities()[target].phrase}"


def relation_verb(source: str, edge_type: EdgeType) -> str:
    """The words between the two ends, in agreement with the source."""
    return say(f"relation-verb-{edge_type}", gender=entities()[source].gender)


def condition_in_words(condition: str) -> str:
    """The graph holds a further condition as an entity's id, or in English words."""
    if condition in entities():
        return entities()[condition].phrase
    return _in_arabic().get(condition, condition) if current_language() == "ar" else condition


def all_of(items: Iterable[str]) -> str:
    """Distinct items, as "a, b and c"."""
    *others, last = list(dict.fromkeys(items)) or [""]
    first = say("relation-list-separator").join(others)
    return say("relation-list", first=first, last=last) if others else last


def capitalised(clause: str) -> str:
    """A clause as the opening of a sentence. The "al-" of a name stays small."""
    return clause if clause.startswith("al-") else clause[:1].upper() + clause[1:]


@cache
def _in_arabic() -> dict[str, str]:
    return tomllib.loads(Path(__file__).with_name("conditions.toml").read_text(encoding="utf-8"))
