"""The catalogue's sentences about entities."""

from qbm.messages import say
from qbm.registry import entities
from qbm.registry.relations import capitalised


def clause(key: str, entity_id: str, other_id: str | None = None, /, **values: object) -> str:
    """A message about one entity or two. In Arabic it agrees with the first."""
    entity, other = entities()[entity_id], entities()[other_id or entity_id]
    return say(key, name=entity.phrase, gender=entity.gender, other=other.phrase, **values)


def sentence(key: str, entity_id: str, other_id: str | None = None, /, **values: object) -> str:
    return capitalised(clause(key, entity_id, other_id, **values))
