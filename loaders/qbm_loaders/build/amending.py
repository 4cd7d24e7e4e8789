"""Writes a person's corrections into the graph. Only the claims that they judge are worked on."""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from datetime import UTC, datetime
from platform import node

from qbm.engine import BehaviorMasteryEngine
from qbm.errors import ConflictError
from qbm.graph.amendments import Amendment, joined, part_of, spliced
from qbm.graph.build import Build, read_build
from qbm.graph.claim import Claim
from qbm.graph.intake.corpus import Corpus
from qbm.graph.integrity import ChangedGraphError
from qbm.graph.model import GraphV3
from qbm.graph.snapshot import Snapshot
from qbm.graph.store import GraphStore
from qbm.graph.syncing import Node, Region, amendments, differences
from qbm.hashing import content_hash, stable_id
from qbm.messages import say, speaking
from qbm.settings import Settings
from qbm_loaders.build.graph import alone, amend_graph, replace_graph
from qbm_loaders.curation.applying import corrected
from qbm_loaders.curation.ledger import Correction, in_force, ledger

InForce = Mapping[Claim, Sequence[Correction]]


def own_corrections(store: GraphStore, settings: Settings) -> InForce:
    """Those in force in this home. Raises if writing them would take out another home's."""
    if read_build(store).corrected_from not in ("", home_id(settings)):
        known = {record.id for record in ledger(settings).read().records}
        if not all(map(known.issuperset, applied(store).values())):
            raise ConflictError(say("correction-other-home", path=ledger(settings).path))
    return in_force(settings)


def home_id(settings: Settings) -> str:
    return stable_id("home", node(), settings.home.resolve())


def write_corrected(
    store: GraphStore, shipped: GraphV3, build: Build, corrections: InForce, corpus: Corpus
) -> None:
    """Replace the whole graph with the shipped one, as these correct it."""
    parts = {claim: part_of(shipped, claim) for claim in corrections}
    graph, build, nodes = _amended(shipped, build, parts, corrections, corpus)
    replace_graph(store, graph, build, differences(store, nodes, [Region("Amendment")]))


def is_corrected(store: GraphStore, build: Build, corrections: InForce) -> bool:
    """Whether the graph holds just these, and could undo each."""
    with suppress(ChangedGraphError):
        stored = _stored_inputs(store, build)
        return stored == _inputs(corrections) and len(read_amendments(store, stored)) == len(stored)
    return False


def amend(engine: BehaviorMasteryEngine, settings: Settings) -> Snapshot:
    """Bring the served graph in line with the user's ledger, in one small transaction."""
    store = engine.store
    with alone(store):
        old, corrections = engine.snapshot(), own_corrections(store, settings)
        stored, wanted = _stored_inputs(store, old.build), _inputs(corrections)
        changed = {name for name, _ in stored.items() ^ wanted.items()}
        if not changed:
            return old
        parts = {claim: part_of(old.graph, claim) for claim in corrections if str(claim) in changed}
        parts |= {each.claim: each.shipped for each in read_amendments(store, changed)}
        redone = {id_ for name, ids in applied(store).items() if name in changed for id_ in ids}
        kept = [line for line in old.build.lapsed_verdicts if line.partition(":")[0] not in redone]
        build = old.build.model_copy(
            update={"lapsed_verdicts": tuple(kept), "corrected_from": home_id(settings)}
        )
        graph, build, nodes = _amended(old.graph, build, parts, corrections, Corpus.of(old))
        before, after = (joined(part_of(each, c) for c in parts) for each in (old.graph, graph))
        amend_graph(store, before, after, build, amendments(store, [], nodes))
        return engine.snapshot()


def applied(store: GraphStore) -> dict[str, list[str]]:
    """The ids of the corrections that the graph holds, by their claim."""
    return {row["id"]: row["verdict_ids"] for row in store.read("amendments/inputs")}


def read_amendments(store: GraphStore, claims: Iterable[object]) -> list[Amendment]:
    rows = store.read("amendments/documents", ids=sorted(map(str, claims)))
    if any(content_hash(row["document"]) != row["document_hash"] for row in rows):
        raise ChangedGraphError
    return [Amendment.model_validate_json(row["document"]) for row in rows]


def _amended(
    graph: GraphV3,
    build: Build,
    shipped: Mapping[Claim, GraphV3],
    corrections: InForce,
    corpus: Corpus,
) -> tuple[GraphV3, Build, list[Node]]:
    """The graph with these claims worked out anew, its record, and their amendments."""
    inputs, revision = _inputs(corrections), build.revision + 1
    held, lapsed, nodes = {}, list(build.lapsed_verdicts), []
    for claim, part in shipped.items():
        own = corrections.get(claim, ())
        with speaking("en"):
            held[claim], reasons = corrected(part, own, corpus)
        lapsed += (f"{verdict_id}: {reason}" for verdict_id, reason in reasons.items())
        document = Amendment(claim=claim, shipped=part, held=held[claim]).model_dump_json()
        row = {
            "id": str(claim),
            "revision": revision,
            "verdict_ids": [correction.id for correction in own],
            "verdicts_input": inputs.get(str(claim), ""),
            "document": document,
            "document_hash": content_hash(document),
        }
        nodes.append(Node("Amendment", row))
    graph = spliced(graph, held)
    record = {
        "hash": graph.hash,
        "revision": revision,
        "built_at": datetime.now(UTC).isoformat(timespec="seconds"),
        "verdicts_input": _together(inputs),
        "curators": tuple(sorted({each.by for own in corrections.values() for each in own})),
        "lapsed_verdicts": tuple(sorted(lapsed)),
    }
    return graph, build.model_copy(update=record), nodes


def _inputs(corrections: InForce) -> dict[str, str]:
    """A digest of each claim's corrections."""
    return {
        str(claim): content_hash([each.model_dump_json() for each in own])
        for claim, own in corrections.items()
    }


def _stored_inputs(store: GraphStore, build: Build) -> dict[str, str]:
    inputs = {row["id"]: row["input"] for row in store.read("amendments/inputs")}
    if _together(inputs) != build.verdicts_input:
        raise ChangedGraphError
    return inputs


def _together(inputs: Mapping[str, str]) -> str:
    return content_hash(inputs) if inputs else ""
