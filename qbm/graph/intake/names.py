"""From what people call entities, relations and commentaries to QBM's ids."""

import re
import tomllib
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, NamedTuple, cast, get_args

from qbm.errors import InvalidInputError
from qbm.graph.claim import ClaimType
from qbm.graph.intake.locating import AmbiguousError
from qbm.graph.intake.wording import text_name
from qbm.graph.vocabulary import EDGE_TYPES, Stance
from qbm.messages import listed, say, term
from qbm.registry import entities
from qbm.registry.names import MAX_NAME_LENGTH, name_key, named, resolve
from qbm.registry.sources import QURAN, TAFSIRS, cited_source

_OLDER_STATE = re.compile(r"^HRT_", re.I)
_TAFSIR_WORD = re.compile(r"^(?:tafsir|tafseer|تفسير|imam|امام) (?:al )?")


class UnsupportedRelationError(InvalidInputError):
    """The relation is none of QBM's."""


class RelationName(NamedTuple):
    relation: ClaimType
    reversed: bool


@cache
def _names(table: str) -> dict[str, str]:
    tables = tomllib.loads(Path(__file__).with_name("names.toml").read_text(encoding="utf-8"))
    return {name_key(name): id_ for id_, names in tables[table].items() for name in (id_, *names)}


@lru_cache(maxsize=4096)
def entity_id(name: str) -> str:
    """The entity that an id or a name means, also as ``Patience (الصبر)``. Nothing is guessed."""
    name = _OLDER_STATE.sub("STA_", name.strip())[:MAX_NAME_LENGTH]
    if name in entities():
        return name
    bearers = named(name) or [e for part in re.split(r"[()/|]| - ", name) for e in named(part)[:1]]
    if not bearers or (not named(name) and not _all_parts_named(name)):
        return resolve(name).id
    key = name_key(name)
    labelled = [e for e in bearers if key in map(name_key, "/".join(e.names[:2]).split("/"))]
    rivals = labelled or bearers
    first = min(e.precedence for e in rivals)
    ids = sorted({e.id for e in rivals if e.precedence == first})
    if len(ids) > 1:
        raise AmbiguousError(
            say(
                "locating-ambiguous-name",
                name=name,
                options=listed(f"{entities()[i].name} ({i})" for i in ids),
            )
        )
    return ids[0]


def _all_parts_named(name: str) -> bool:
    return all(named(part) for part in re.split(r"[()/|]| - ", name) if part.strip())


def relation_named(name: str) -> RelationName:
    key = name_key(name[:MAX_NAME_LENGTH])
    for table, backwards in (("relations", False), ("reversed_relations", True)):
        if relation := _names(table).get(key):
            return RelationName(cast("ClaimType", relation), backwards)
    if re.sub(" ", "", key).startswith("cooccur"):
        raise UnsupportedRelationError(say("locating-co-occurrence"))
    known = listed(term("relation", edge_type) for edge_type in EDGE_TYPES)
    raise UnsupportedRelationError(
        say("locating-unknown-relation", name=name[:MAX_NAME_LENGTH], known=known)
    )


def text_named(name: str) -> str:
    """The id of a commentary, or ``quran``, which is also what no name means."""
    key = _TAFSIR_WORD.sub("", name_key(name[:MAX_NAME_LENGTH]))
    if found := _texts().get(key) if key else QURAN:
        return found
    known = listed(map(text_name, (QURAN, *TAFSIRS)))
    raise InvalidInputError(say("locating-unknown-text", name=name[:MAX_NAME_LENGTH], known=known))


@cache
def _texts() -> dict[str, str]:
    aliases = {source: cited_source(source).aliases for source in (QURAN, *TAFSIRS)}
    return {name_key(name): source for source in aliases for name in (source, *aliases[source])}


def value_named(name: str, values: Any) -> Any:
    """One of a closed list's values, in any case and with a space for its underscore, or None."""
    return next((value for value in get_args(values) if name_key(value) == name_key(name)), None)


def stance_named(name: str) -> Stance:
    """What names no stance is read as the one that judges nothing."""
    return value_named(name, Stance) or "narrated"
