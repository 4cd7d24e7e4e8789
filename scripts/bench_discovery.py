"""Run discovery on the built graph, and print the table of figures in docs/evaluation.md.

python -m scripts.bench_discovery
"""

from collections import Counter
from collections.abc import Iterator
from random import Random
from statistics import median
from time import perf_counter, process_time

from qbm import BehaviorMasteryEngine
from qbm.discovery import replies
from qbm.discovery.paths import DEFAULT_PATHS, MAX_HOPS, MAX_PATHS
from qbm.discovery.relations import behavior_ids
from qbm.discovery.results import Chance, Hypothesis, Structure
from qbm.discovery.run import discover
from qbm.graph.reply import Page
from qbm.graph.snapshot import Snapshot

Figures = Iterator[tuple[str, str]]
CASES = ((1, DEFAULT_PATHS, 200), (MAX_HOPS, MAX_PATHS, 20))
"""The fewest hops, the limit, and how many queries are timed."""


def beside(chance: Chance) -> str:
    return f"{chance.observed:.2f} against {chance.mean:.2f} ± {chance.deviation:.2f}"


def of_findings(found: Structure) -> Figures:
    yield "Community sizes", ", ".join(str(len(c.members)) for c in found.communities)
    yield "Their stability", ", ".join(f"{c.stability:.2f}" for c in found.communities)
    for shuffled, score in found.modularity.items():
        yield (
            f"Modularity, against shuffled {shuffled}",
            "; ".join(f"{kind} {beside(chance)}" for kind, chance in score),
        )
    yield "First bridges", ", ".join(f"{b.label_en} {b.share:.0%}" for b in found.bridges[:4])
    scores = [motif.chance.z_score or 0 for motif in found.motifs]
    yield "Motifs", f"{len(scores)}, with z from {min(scores)} to {max(scores)}"
    quality = found.link_prediction
    for title, ranking in (
        (f"Link prediction, on {quality.held_out} held-out relations", quality.model),
        ("Degrees alone", quality.degree_baseline),
    ):
        hits = ", ".join(f"hits@{k} {share:.2f}" for k, share in ranking.hits_at.items())
        yield title, f"AUC {ranking.auc:.2f}, {hits}"


def of_hypotheses(found: list[Hypothesis]) -> Figures:
    types = Counter(h.hypothesis_type for h in found)
    opposed = sum(h.falsification_check.counter_evidence_found for h in found)
    counts = ", ".join(f"{count} {name}" for name, count in types.items())
    yield "Hypotheses", f"{counts}; {opposed} with counter-evidence"
    predicted = [h.confidence_score for h in found if h.hypothesis_type == "link_prediction"]
    yield "Best prediction's score", f"{max(predicted):.2f}"


def of_paths(built: Snapshot) -> Figures:
    random, edges = Random(1), built.graph.edges
    pairs = [(random.choice(edges).source, random.choice(edges).target) for _ in range(200)]
    for snapshot in built, denser(built, 10):
        milliseconds(snapshot, ("faith", "paradise"), 1, 1)
        parts = []
        for min_hops, limit, queries in CASES:
            times = [milliseconds(snapshot, pair, min_hops, limit) for pair in pairs[:queries]]
            parts.append(f"best {limit:,}: median {median(times):.0f} ms, most {max(times):.0f}")
        yield f"Paths, on {len(snapshot.edges):,} edges", "; ".join(parts)


def denser(snapshot: Snapshot, times: int) -> Snapshot:
    """The added edges join behaviours, which is the worst case: chains can pass through them."""
    random, ids, edges = Random(0), behavior_ids(snapshot), list(snapshot.graph.edges)
    for number in range(len(edges) * (times - 1)):
        source, target = random.sample(ids, 2)
        ends = {"id": f"added_{number}", "source": source, "target": target}
        edges.append(random.choice(snapshot.graph.edges).model_copy(update=ends))
    graph = snapshot.graph.model_copy(update={"edges": tuple(edges)})
    return Snapshot(snapshot.store, snapshot.build, graph, snapshot.quran)


def milliseconds(snapshot: Snapshot, pair: tuple[str, str], min_hops: int, limit: int) -> float:
    start = process_time()
    replies.paths(snapshot, *pair, min_hops, MAX_HOPS, Page(limit=limit)).model_dump_json()
    return 1000 * (process_time() - start)


def figures(snapshot: Snapshot) -> Figures:
    start = perf_counter()
    findings, hypotheses, *_ = discover(snapshot)
    yield "The whole of discovery", f"{perf_counter() - start:.0f} s"
    yield from of_findings(findings)
    yield from of_hypotheses(hypotheses)
    yield from of_paths(snapshot)


def main() -> None:
    with BehaviorMasteryEngine.connect() as engine:
        print("| Figure | Value |\n|---|---|")
        for title, value in figures(engine.snapshot()):
            print(f"| {title} | {value} |")


if __name__ == "__main__":
    main()
