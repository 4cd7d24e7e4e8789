"""From what a user calls an entity to its id."""

import re
from functools import cache

from rapidfuzz import fuzz, process

from qbm.errors import NotFoundError
from qbm.messages import say
from qbm.registry import Entity, entities
from qbm.text.arabic import fold

MAX_NAME_LENGTH = 100
_SUGGESTIONS = 3


def name_key(name: str) -> str:
    """A name without vowels, case, apostrophes or articles."""
    folded = fold(re.sub(r"['’‘`ʿʾ]", "", name))
    return re.sub(r"\bال(?=\w\w)|^(?:the|al) ", "", folded)


@cache
def ids_by_name() -> dict[str, list[str]]:
    """For each name's key, who bears it: behaviours first, and a label before a synonym."""
    bearers: dict[str, list[tuple[int, bool, str]]] = {}
    for entity in entities().values():
        labels = {name_key(part) for label in entity.names[:2] for part in label.split("/")}
        for key in labels | {name_key(name) for name in (entity.id, *entity.names)}:
            rank = entity.precedence, key not in labels, entity.id
            bearers.setdefault(key, []).append(rank)
    return {key: [rank[2] for rank in sorted(ranks)] for key, ranks in bearers.items()}


def named(name: str) -> list[Entity]:
    return [entities()[entity_id] for entity_id in ids_by_name().get(name_key(name), [])]


def resolve(name: str) -> Entity:
    """The entity that an id or a name means. An unknown one raises, with the nearest ids."""
    name = name[:MAX_NAME_LENGTH]
    for entity in named(name):
        return entity
    keys = list(ids_by_name())
    last_part = name.rpartition("_")[2]
    nearest = sorted(
        (
            match
            for query in {name, last_part}
            for match in process.extract(name_key(query), keys, scorer=fuzz.ratio, limit=10)
        ),
        key=lambda match: (-match[1], match[0]),
    )
    ids = list(dict.fromkeys(ids_by_name()[key][0] for key, _, _ in nearest))[:_SUGGESTIONS]
    unknown = say("lookup-no-entity", name=name)
    typed_an_id = "_" in name
    raise NotFoundError(unknown, ids, ids if typed_an_id else [entities()[i].name for i in ids])
