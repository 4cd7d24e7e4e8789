"""Discovery's results as nodes and relationships, none of which touches an entity."""

import json
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import TypeVar

from neo4j.exceptions import Forbidden
from pydantic import BaseModel

import qbm_cypher
from qbm.discovery.gds import has_gds
from qbm.discovery.results import FORMAT_VERSION, Hypothesis, Results, Structure
from qbm.errors import UnavailableError
from qbm.graph.store import GraphStore, Row
from qbm.graph.syncing import Node, Region, Relationship, differences
from qbm.hashing import content_hash, files_hash
from qbm.messages import say

T = TypeVar("T")

_LISTS = {"bridges": "Bridge", "communities": "Community", "motifs": "Motif"}
_NESTED = ("examples", "chance", "modularity", "link_prediction")
"""A property cannot be a map, so these are JSON."""
_SCOPES = [
    Region("Profile", ["TIED_TO", "SIMILAR_TO", "HAS_TRAIT", "MEMBER_OF"]),
    *map(Region, ("Discovery", "Trait", "Hypothesis", *_LISTS.values())),
]


def write_results(store: GraphStore, results: Results, digest: str) -> None:
    """In one transaction. ``digest`` is of the inputs that they were found from."""
    web = list(_web(results))
    run = _properties(results.findings, *_LISTS) | {
        "id": "qbm",
        "input": digest,
        "method": _method(),
        "format_version": FORMAT_VERSION,
        "findings_hash": content_hash(results.findings.model_dump_json()),
        "hypotheses_hash": content_hash([each.model_dump_json() for each in results.hypotheses]),
        "ties_hash": _ties_hash(
            [[r.start[1], r.type, r.end[1], *r.properties.values()] for r in web]
        ),
        "findings": None,  # Where format 1 held them all.
    }
    wanted: list[Node | Relationship] = [Node("Discovery", run), *_nodes(results), *web]
    store.write_together([("discovery/lock", {}), *differences(store, wanted, _SCOPES)])


def stamp(store: GraphStore, build_hash: str) -> None:
    """Say that the results hold for this build, and mark each behaviour with its own."""
    store.write("discovery/stamp", build_hash=build_hash)


def is_current(store: GraphStore, digest: str) -> bool:
    return _run(store).get("input") == digest


def is_intact(store: GraphStore) -> bool:
    """Whether the results are all there, unedited, and found by this code."""
    run, ties = _run(store), [row["tie"] for row in store.read("discovery/read_ties")]
    with suppress(UnavailableError):
        stored_findings(store), stored_hypotheses(store)
        return (run.get("method"), run.get("ties_hash")) == (_method(), _ties_hash(ties))
    return False


def stored_findings(store: GraphStore) -> tuple[str, Structure]:
    """With the digest of the inputs that they were found from."""

    def read(run: Row) -> tuple[str, Structure] | None:
        [rows] = store.read("discovery/read_findings")
        lists = {
            part: [_fields(row) | {"id": row[f"{label.lower()}_id"]} for row in rows[part]]
            for part, label in _LISTS.items()
        }
        found = Structure.model_validate(_fields(run) | lists)
        whole = content_hash(found.model_dump_json()) == run["findings_hash"]
        return (run["input"], found) if whole else None

    return _unedited(store, read)


def stored_hypotheses(store: GraphStore) -> list[Hypothesis]:
    def read(run: Row) -> list[Hypothesis] | None:
        documents = [row["document"] for row in store.read("discovery/read_hypotheses")]
        whole = content_hash(documents) == run["hypotheses_hash"]
        return list(map(Hypothesis.model_validate_json, documents)) if whole else None

    return _unedited(store, read)


def _unedited(store: GraphStore, read: Callable[[Row], T | None]) -> T:
    def attempt() -> T | None:
        if not (run := _run(store)):
            key = "discovery-no-results" if has_gds(store) else "discovery-gds-missing"
            raise UnavailableError(say(key))
        with suppress(ValueError, KeyError, TypeError):
            return read(run)
        return None

    if (found := attempt()) is None:
        # New results may have been landing. Their writer holds this lock until they have.
        with suppress(Forbidden), store.holding("discovery/lock"):
            found = attempt()
    if found is None:
        raise UnavailableError(say("discovery-edited"))
    return found


def _run(store: GraphStore) -> Row:
    rows = store.read("discovery/read_run", format_version=FORMAT_VERSION)
    return rows[0]["item"] if rows else {}


@cache
def _method() -> str:
    """A digest of the code and the names that results are made with."""
    here = Path(__file__).parent
    others = (
        "registry",
        "graph/standing.py",
        *(f"messages/{x}/discovery.ftl" for x in ("ar", "en")),
    )
    return files_hash(here, qbm_cypher.FOLDER / "discovery", *(here.parent / x for x in others))


def _nodes(results: Results) -> Iterator[Node]:
    for part, label in _LISTS.items():
        for rank, item in enumerate(getattr(results.findings, part)):
            own = {f"{label.lower()}_id": item.id, "rank": rank}
            yield Node(label, _properties(item, "id") | own)
    for rank, hypothesis in enumerate(results.hypotheses):
        yield Node("Hypothesis", _columns(hypothesis) | {"rank": rank})
    members = sorted(member for each in results.findings.communities for member in each.members)
    for number, member in enumerate(members):
        yield Node("Profile", {"behavior_id": member, "number": number})
    for trait in sorted({trait for _, trait in results.traits}):
        yield Node("Trait", {"name": trait})


def _web(results: Results) -> Iterator[Relationship]:
    for (a, b), weight in results.ties.items():
        yield Relationship(("Profile", a), "TIED_TO", ("Profile", b), {"weight": weight})
    for (a, b), score in results.similar.items():
        yield Relationship(("Profile", a), "SIMILAR_TO", ("Profile", b), {"score": score})
    for behavior, trait in sorted(results.traits):
        yield Relationship(("Profile", behavior), "HAS_TRAIT", ("Trait", trait), {})
    for community in results.findings.communities:
        for member in community.members:
            yield Relationship(("Profile", member), "MEMBER_OF", ("Community", community.id), {})


def _ties_hash(ties: list[list[object]]) -> str:
    return content_hash(sorted(map(repr, ties)))


def _properties(model: BaseModel, *left_out: str) -> Row:
    row = model.model_dump(mode="json", exclude=set(left_out))
    return row | {name: json.dumps(row[name]) for name in row.keys() & _NESTED}


def _fields(row: Row) -> Row:
    return row | {name: json.loads(row[name]) for name in row.keys() & _NESTED}


def _columns(hypothesis: Hypothesis) -> Row:
    """What an analyst can filter on. ``document`` has the whole."""
    check = hypothesis.falsification_check
    nested = {"claims", "evidence_bundle", "confidence_factors", "falsification_check"}
    return hypothesis.model_dump(exclude=nested) | {
        "edge_ids": hypothesis.evidence_bundle.edge_ids,
        "verse_keys": hypothesis.evidence_bundle.verse_keys,
        "counter_evidence_found": check.counter_evidence_found,
        "counter_evidence": check.counter_evidence,
        "document": hypothesis.model_dump_json(),
        "format_version": FORMAT_VERSION,
    }
