"""The replies about paths, bridges, communities, motifs and hypotheses."""

from collections.abc import Iterable
from typing import TypeVar

from qbm.discovery.paths import MAX_HOPS, MAX_PATHS, find_paths
from qbm.discovery.relations import Relation, relations
from qbm.discovery.results import (
    Bridge,
    Community,
    Evidence,
    Findings,
    Hypothesis,
    HypothesisType,
    Motif,
)
from qbm.discovery.stored import read_findings, read_hypotheses
from qbm.errors import InvalidInputError
from qbm.graph.model import EvidenceRef
from qbm.graph.reply import Page, Reply, reply
from qbm.graph.snapshot import Snapshot
from qbm.lookup.chains import CausalPath, causal_path
from qbm.registry.names import resolve

Finding = TypeVar("Finding", Bridge, Motif)

_DERIVED = "This is derived from the graph. No text states it."
_CHAINS = (
    "A chain of several hops is derived. No text states the whole, and its hops may speak of "
    "different people."
)


def paths(
    snapshot: Snapshot, source: str, target: str, min_hops: int, max_hops: int, page: Page
) -> Reply[list[CausalPath]]:
    """Chains from one entity to another, each by id or name. One hop is a stated relation."""
    if not 1 <= min_hops <= max_hops <= MAX_HOPS:
        raise InvalidInputError(f"Hops run from 1 to {MAX_HOPS}, and min_hops is at most max_hops.")
    if page.offset >= MAX_PATHS:
        raise InvalidInputError(f"Only the best {MAX_PATHS} paths can be had. Lower the offset.")
    start, end = resolve(source), resolve(target)
    if start.id == end.id:
        return reply(snapshot, [], limitations=[f"Both ends are {start.label_en}."])
    most = min(page.offset + page.limit, MAX_PATHS)
    found = find_paths(snapshot, start.id, end.id, min_hops, max_hops, most)
    shown = [causal_path(chain) for chain in page.of(found.chains)]
    notes = []
    if found.more:
        notes.append(
            f"The search stopped at the best {len(found.chains)} paths. Use limit and offset for "
            f"others, up to {MAX_PATHS}."
        )
    elif not found.chains:
        notes.append(
            f"No chain of {min_hops} to {max_hops} stated relations leads from {start.label_en} "
            f"to {end.label_en}. That is no evidence against one."
        )
    else:
        notes += page.cut(len(found.chains), "paths")
    first, second = sorted((start.id, end.id))
    if opposite := relations(snapshot).get(Relation(first, "opposes", second)):
        notes.append(f"The two are stated to be opposites ({opposite.id}), which is no causal hop.")
    if any(path.derived for path in shown):
        notes.append(_CHAINS)
    if any(path.conditional for path in shown):
        notes.append("A conditional hop is stated only with something more: see its jointly_with.")
    if len({path.effect for path in shown}) > 1:
        notes.append("These paths differ in sign: some promote the end, and some prevent it.")
    return reply(
        snapshot,
        shown,
        cited=[ref for path in shown for hop in path.hops for ref in hop.evidence_refs],
        rules=[path.rule_id for path in shown if path.derived],
        limitations=notes,
        confidence=shown[0].confidence if shown else None,
    )


def bridges(snapshot: Snapshot, page: Page) -> Reply[list[Bridge]]:
    """The behaviours that lie on chains between others, by falling betweenness."""
    note = (
        "Betweenness shows how much is stated of a behaviour, not how much it matters. It counts "
        "relations that only a commentator states, or only with a further condition."
    )
    return _with_examples(snapshot, read_findings(snapshot).bridges, page, "bridges", note)


def motifs(snapshot: Snapshot, page: Page) -> Reply[list[Motif]]:
    """Patterns of relations that recur, the furthest above chance first."""
    note = "The shuffles keep degrees only, so part of any excess is that virtues go with virtues."
    return _with_examples(snapshot, read_findings(snapshot).motifs, page, "motifs", note)


def communities(snapshot: Snapshot) -> Reply[list[Community]]:
    """Each behaviour is in exactly one."""
    found = read_findings(snapshot)
    notes = [
        _DERIVED,
        "A community is what the Quran speaks of together. It is no verdict on any member.",
        *(
            f"With the {shuffled} shuffled and degrees kept, modularity is "
            f"{score.weighted.mean} weighted and {score.unweighted.mean} unweighted. These "
            f"communities have {score.weighted.observed} and {score.unweighted.observed}."
            for shuffled, score in found.modularity.items()
        ),
    ]
    rules = [community.rule_id for community in found.communities]
    return reply(snapshot, found.communities, rules=rules, limitations=notes)


def hypotheses(
    snapshot: Snapshot, type: HypothesisType | None, min_confidence: float, page: Page
) -> Reply[list[Hypothesis]]:
    """Leads for a reader, best first. Nothing else that QBM answers draws on them."""
    of_type = [h for h in read_hypotheses(snapshot) if type in (None, h.hypothesis_type)]
    kept = [h for h in of_type if h.confidence_score >= min_confidence]
    made = {"generated_at": snapshot.build.built_at}
    shown = [h.quoted(snapshot).model_copy(update=made) for h in page.of(kept)]
    notes = ["These are unconfirmed hypotheses. None is a statement of the Quran or a commentator."]
    notes += page.cut(len(kept), "hypotheses")
    if of_type and not kept:
        notes.append(f"None reaches {min_confidence}. The best has {of_type[0].confidence_score}.")
    if any(h.hypothesis_type == "link_prediction" for h in shown):
        quality = read_findings(snapshot).link_prediction
        model, degrees = quality.model, quality.degree_baseline
        notes.append(
            f"On {quality.held_out} held-out relations, link prediction has AUC {model.auc} and "
            f"hits@10 {model.hits_at[10]}. Degrees alone give {degrees.auc} and "
            f"{degrees.hits_at[10]}."
        )
    return reply(
        snapshot,
        shown,
        cited=_cited(h.evidence_bundle for h in shown),
        rules=[h.rule_id for h in shown],
        limitations=notes,
    )


def overview(snapshot: Snapshot) -> Reply[Findings]:
    """All but the hypotheses, by address only."""
    found = read_findings(snapshot)
    rules = [
        each.rule_id for part in (found.bridges, found.communities, found.motifs) for each in part
    ]
    return reply(snapshot, found, rules=rules, limitations=[_DERIVED])


def _with_examples(
    snapshot: Snapshot, found: list[Finding], page: Page, what: str, note: str
) -> Reply[list[Finding]]:
    shown = [
        finding.model_copy(update={"examples": [e.quoted(snapshot) for e in finding.examples]})
        for finding in page.of(found)
    ]
    return reply(
        snapshot,
        shown,
        cited=_cited(example for finding in shown for example in finding.examples),
        rules=[finding.rule_id for finding in shown],
        limitations=[_DERIVED, note, *page.cut(len(found), what)],
    )


def _cited(bundles: Iterable[Evidence]) -> list[EvidenceRef]:
    return [ref for bundle in bundles for edge in bundle.edges for ref in edge.evidence_refs]
