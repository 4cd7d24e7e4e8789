"""Paths, bridges, communities, motifs and hypotheses."""

from collections.abc import Iterable

from rich.console import Console

from qbm.discovery.results import Bridge, Chance, Community, Hypothesis, Motif, Structure
from qbm.lookup.chains import CausalPath
from qbm_api.cli.terminal.behaviors import chain, edge
from qbm_api.cli.terminal.texts import heading, name

_BRIDGES, _KEYS = 8, 6


def paths(out: Console, found: list[CausalPath]) -> None:
    for path in found:
        heading(out, chain(path))
        origin = f"Derived ({path.rule_id})" if path.derived else "Stated"
        out.print(f"  {origin}; {path.effect}; confidence {path.confidence}", style="dim")
        for hop in path.hops:
            edge(out, hop)


def bridges(out: Console, found: list[Bridge]) -> None:
    for bridge in found:
        heading(out, f"{bridge.label_en}  {bridge.label_ar}  betweenness {bridge.betweenness:.1f}")
        ways = f"{len(bridge.promoted_by)} relations lead to it, and {len(bridge.promotes)} on"
        out.print(f"  {ways}. For example:", style="dim")
        for relation in (each for example in bridge.examples[:1] for each in example.edges):
            edge(out, relation)


def communities(out: Console, found: list[Community]) -> None:
    for group in found:
        heading(out, f"{group.id}. {group.label}  {group.label_ar}  stability {group.stability}")
        out.print(f"  {_names(group.members)}")
        out.print(f"  Terms: {'، '.join(group.terms)}")
        out.print(f"  Verses: {', '.join(group.verse_keys)}")


def motifs(out: Console, found: list[Motif]) -> None:
    for motif in found:
        heading(out, f"{motif.label} ({motif.pattern})")
        out.print(f"  {_against_chance(motif.chance)}", style="dim")
        for relation in (each for example in motif.examples[:1] for each in example.edges):
            edge(out, relation)


def hypotheses(out: Console, found: list[Hypothesis]) -> None:
    for lead in found:
        heading(out, f"Hypothesis ({lead.hypothesis_type}, {lead.confidence_score})")
        out.print(f"  {lead.statement}")
        objections = lead.falsification_check.objections
        against = _keys(
            [place for o in objections for place in o.chunk_ids or o.verse_keys + o.commented_on]
        )
        out.print(f"  To read against it: {against or 'nothing was found'}")
        out.print("  It rests on:", style="dim")
        for relation in lead.evidence_bundle.edges:
            edge(out, relation)


def overview(out: Console, found: Structure) -> None:
    heading(out, "Communities")
    for group in found.communities:
        out.print(f"  {group.label}: {len(group.members)} members, stability {group.stability}")
    heading(out, "Modularity")
    for shuffled, score in found.modularity.items():
        for kind, chance in score:
            out.print(f"  {kind.title()}: {_against_chance(chance)} of the {shuffled}")
    heading(out, "Bridges")
    for bridge in found.bridges[:_BRIDGES]:
        out.print(f"  {bridge.label_en}: {bridge.share:.0%} of all betweenness")
    heading(out, "Motifs")
    for motif in found.motifs:
        out.print(f"  {motif.label}: {_against_chance(motif.chance)}")
    quality = found.link_prediction
    heading(out, f"Link prediction, on {quality.held_out} held-out relations")
    for title, ranking in ("Model", quality.model), ("Degrees alone", quality.degree_baseline):
        hits = ", ".join(f"hits@{k} {share}" for k, share in ranking.hits_at.items())
        out.print(f"  {title}: AUC {ranking.auc}, {hits}")
    out.print("\n`qbm discover --help` lists the commands that show each in full.", style="dim")


def _against_chance(chance: Chance) -> str:
    return (
        f"{chance.observed:g}, against {chance.mean:.3g} ± {chance.deviation:.2g} "
        f"in {chance.shuffles} shuffles"
    )


def _names(ids: Iterable[str]) -> str:
    return ", ".join(map(name, ids))


def _keys(keys: list[str]) -> str:
    return ", ".join(keys[:_KEYS]) + " …" * (len(keys) > _KEYS)
