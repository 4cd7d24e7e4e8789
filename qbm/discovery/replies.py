"""The replies about paths, bridges, communities, motifs and hypotheses."""

from collections.abc import Iterable
from typing import TypeVar

from qbm.discovery.paths import MAX_HOPS, MAX_PATHS, find_paths
from qbm.discovery.relations import opposition
from qbm.discovery.results import (
    Bridge,
    Community,
    Evidence,
    Hypothesis,
    HypothesisType,
    Motif,
    Structure,
)
from qbm.discovery.served import lag, read_findings, read_hypotheses
from qbm.errors import InvalidInputError
from qbm.graph.model import EvidenceRef
from qbm.graph.reply import Page, Reply, reply
from qbm.graph.snapshot import Snapshot
from qbm.lookup.chains import CausalPath, causal_path
from qbm.messages import say
from qbm.registry.names import resolve

Exemplified = TypeVar("Exemplified", Bridge, Motif)


def paths(
    snapshot: Snapshot, source: str, target: str, min_hops: int, max_hops: int, page: Page
) -> Reply[list[CausalPath]]:
    """Chains from one entity to another, each by id or name. One hop is a stated relation."""
    if not 1 <= min_hops <= max_hops <= MAX_HOPS:
        raise InvalidInputError(say("discovery-bad-hops", most=MAX_HOPS))
    if page.offset >= MAX_PATHS:
        raise InvalidInputError(say("discovery-bad-offset", most=MAX_PATHS))
    start, end = resolve(source), resolve(target)
    if start.id == end.id:
        return reply(snapshot, [], limitations=[say("discovery-same-ends", name=start.name)])
    most = min(page.offset + page.limit, MAX_PATHS)
    found = find_paths(snapshot, start.id, end.id, min_hops, max_hops, most)
    shown = [causal_path(chain) for chain in page.of(found.chains)]
    if found.more:
        notes = [say("discovery-more-paths", found=len(found.chains), most=MAX_PATHS)]
    elif not found.chains:
        ends = {"source": start.phrase, "target": end.phrase}
        notes = [say("discovery-no-path", fewest=min_hops, most=max_hops, **ends)]
    else:
        notes = page.cut(len(found.chains), "paths")
    cautions = {
        "discovery-opposites": opposition(snapshot, start.id, end.id),
        "discovery-chains": any(path.derived for path in shown),
        "discovery-conditional-hop": any(path.conditional for path in shown),
        "discovery-mixed-signs": len({path.effect for path in shown}) > 1,
    }
    notes += [say(key) for key, applies in cautions.items() if applies]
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
    note = say("discovery-betweenness")
    return _with_examples(snapshot, read_findings(snapshot).bridges, page, "bridges", note)


def motifs(snapshot: Snapshot, page: Page) -> Reply[list[Motif]]:
    """Patterns of relations that recur, the furthest above chance first."""
    note = say("discovery-shuffles")
    return _with_examples(snapshot, read_findings(snapshot).motifs, page, "motifs", note)


def communities(snapshot: Snapshot) -> Reply[list[Community]]:
    """Each behaviour is in exactly one."""
    found = read_findings(snapshot)
    notes = [*_derived(snapshot), say("discovery-community")]
    notes += [
        say(
            "discovery-modularity",
            shuffled=shuffled,
            **{kind: chance.observed for kind, chance in score},
            **{f"{kind}_mean": chance.mean for kind, chance in score},
        )
        for shuffled, score in found.modularity.items()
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
    notes = [say("discovery-unconfirmed"), *lag(snapshot), *page.cut(len(kept), "hypotheses")]
    if of_type and not kept:
        notes.append(
            say("discovery-none-reaches", wanted=min_confidence, best=of_type[0].confidence_score)
        )
    if any(h.hypothesis_type == "link_prediction" for h in shown):
        quality = read_findings(snapshot).link_prediction
        model, degrees = quality.model, quality.degree_baseline
        figures = {"auc": model.auc, "hits": model.hits_at[10]}
        figures |= {"degree_auc": degrees.auc, "degree_hits": degrees.hits_at[10]}
        notes.append(say("discovery-prediction-quality", held_out=quality.held_out, **figures))
    return reply(
        snapshot,
        shown,
        cited=_cited(h.evidence_bundle for h in shown),
        rules=[h.rule_id for h in shown],
        limitations=notes,
    )


def overview(snapshot: Snapshot) -> Reply[Structure]:
    """All but the hypotheses, by address only."""
    found = read_findings(snapshot)
    rules = [
        each.rule_id for part in (found.bridges, found.communities, found.motifs) for each in part
    ]
    return reply(snapshot, found, rules=rules, limitations=_derived(snapshot))


def _derived(snapshot: Snapshot) -> list[str]:
    return [say("discovery-derived"), *lag(snapshot)]


def _with_examples(
    snapshot: Snapshot, found: list[Exemplified], page: Page, what: str, note: str
) -> Reply[list[Exemplified]]:
    shown = [
        finding.model_copy(update={"examples": [e.quoted(snapshot) for e in finding.examples]})
        for finding in page.of(found)
    ]
    return reply(
        snapshot,
        shown,
        cited=_cited(example for finding in shown for example in finding.examples),
        rules=[finding.rule_id for finding in shown],
        limitations=[*_derived(snapshot), note, *page.cut(len(found), what)],
    )


def _cited(bundles: Iterable[Evidence]) -> list[EvidenceRef]:
    return [ref for bundle in bundles for edge in bundle.edges for ref in edge.evidence_refs]
