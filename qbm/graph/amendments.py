"""The claims that a person has corrected: each as it was shipped, and as it stands now.

Neo4j keeps one ``(:Amendment)`` for each. So an undoing needs no replay of the shipped ledgers, and
a process that holds the graph follows a correction by reading only what it changed.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Mapping, Sequence
from time import sleep
from typing import Any, TypeVar

from qbm.graph.build import Build
from qbm.graph.claim import COUNSEL, LINK, Claim
from qbm.graph.model import Counsel, EdgeV3, Frozen, GraphV3, Mention
from qbm.graph.store import GraphStore
from qbm.hashing import hash_sum
from qbm.text.reference import verse_order

Item = TypeVar("Item", EdgeV3, Mention, Counsel)
_LISTS = ("edges", "mentions", "counsel")
_PAUSES = (0, 0.01, 0.05, 0.2)
"""Seconds before each try. A read may meet a commit that is half applied."""


class Amendment(Frozen):
    claim: Claim
    shipped: GraphV3
    held: GraphV3
    """Both hold only this claim's edge, counsel or mentions."""


def part_of(graph: GraphV3, claim: Claim) -> GraphV3:
    """What a normalised graph holds of one claim."""
    name = _list_of(claim)
    items = getattr(graph, name)
    return _part({name: items[_place(items, claim)]})


def joined(parts: Iterable[GraphV3]) -> GraphV3:
    parts = list(parts)
    return _part({name: [item for p in parts for item in getattr(p, name)] for name in _LISTS})


def spliced(graph: GraphV3, parts: Mapping[Claim, GraphV3]) -> GraphV3:
    """A normalised graph with these in place of its own. Only they are hashed."""
    lists = {name: list(getattr(graph, name)) for name in _LISTS}
    for claim, part in parts.items():
        items = lists[name := _list_of(claim)]
        items[_place(items, claim)] = getattr(part, name)
    old, new = joined(part_of(graph, claim) for claim in parts), joined(parts.values())
    changed = graph.model_copy(update={name: tuple(items) for name, items in lists.items()})
    return changed.hashed_as(hash_sum([graph.hash, new.hash], less=[old.hash]))


def caught_up(store: GraphStore, build: Build, graph: GraphV3) -> tuple[Build, GraphV3] | None:
    """The current build and its graph, if corrections are all that has changed since ``build``."""
    for pause in _PAUSES:
        sleep(pause)
        for row in store.read("amendments/since", revision=build.revision):
            now = Build.model_validate(row["build"])
            try:
                found = [Amendment.model_validate_json(each) for each in row["documents"]]
            except ValueError:
                continue
            current = spliced(graph, {each.claim: each.held for each in found})
            if (now.state, now.hash, now.verses_hash) == ("ready", current.hash, build.verses_hash):
                return now, current
            if not found and now.revision <= build.revision:
                return None
    return None


def _list_of(claim: Claim) -> str:
    return {LINK: "mentions", COUNSEL: "counsel"}.get(claim.relation, "edges")


def _part(lists: Mapping[str, Sequence[object]]) -> GraphV3:
    return GraphV3.model_validate({"nodes": (), "edges": (), **lists})


def _place(items: Sequence[Item], claim: Claim) -> slice:
    """Where a claim stands, or would stand, in the order of a normalised graph."""
    key = (claim.source, verse_order(claim.target)) if claim.relation == LINK else claim
    return slice(bisect_left(items, key, key=_order), bisect_right(items, key, key=_order))


def _order(item: EdgeV3 | Counsel | Mention) -> tuple[Any, ...]:
    if isinstance(item, Mention):
        return item.entity_id, verse_order(item.verse_key)
    return item.source, item.edge_type, item.target
