"""The types of relation, and how one is said in the current language."""

from collections.abc import Iterable
from typing import Literal

from qbm.messages import say
from qbm.registry import entities

EdgeType = Literal["CAUSES", "LEADS_TO", "PREVENTS", "STRENGTHENS", "OPPOSITE"]
PROMOTING: tuple[EdgeType, ...] = ("CAUSES", "LEADS_TO", "STRENGTHENS")
When = Literal["this_life", "hereafter", "unstated"]


def relation_in_words(
    source: str, edge_type: EdgeType, target: str, jointly_with: Iterable[str] = ()
) -> str:
    """A clause, as "patience, given prayer, leads to success"."""
    return relations_in_words(source, edge_type, [target], jointly_with)


def relations_in_words(
    source: str, edge_type: EdgeType, targets: Iterable[str], jointly_with: Iterable[str]
) -> str:
    subject = entities()[source].phrase
    if conditions := phrases_of(jointly_with):
        subject = say("relation-given", subject=subject, conditions=conditions)
    return f"{subject} {relation_verb(source, edge_type)} {phrases_of(targets)}"


def phrases_of(entity_ids: Iterable[str]) -> str:
    return all_of(entities()[each].phrase for each in entity_ids)


def counsel_in_words(source: str, target: str, role: str = "any") -> str:
    """A clause, as "patience is prescribed in the face of anger from others"."""
    remedy, trouble = entities()[source].phrase, entities()[target].phrase
    return say("relation-counsel", role=role, remedy=remedy, trouble=trouble)


def relation_verb(source: str, edge_type: EdgeType) -> str:
    """The words between the two ends, in agreement with the source."""
    return say(f"relation-verb-{edge_type}", gender=entities()[source].gender)


def all_of(items: Iterable[str]) -> str:
    """Distinct items, as "a, b and c"."""
    *others, last = list(dict.fromkeys(items)) or [""]
    first = say("relation-list-separator").join(others)
    return say("relation-list", first=first, last=last) if others else last


def capitalised(clause: str) -> str:
    """A clause as the opening of a sentence. The "al-" of a name stays small."""
    return clause if clause.startswith("al-") else clause[:1].upper() + clause[1:]
