"""Time path queries on the built graph, and on one with ten times its edges.

python -m scripts.bench_paths
"""

from random import Random
from statistics import median, quantiles
from time import process_time

from qbm import BehaviorMasteryEngine
from qbm.discovery import replies
from qbm.discovery.relations import behavior_ids
from qbm.graph.snapshot import Snapshot
from qbm.reply import Page

QUERIES = 200
CASES = ((1, 10), (6, 10), (6, 1000))
"""The fewest hops, and the limit."""


def denser(snapshot: Snapshot, times: int) -> Snapshot:
    """The added edges join behaviours, which is the worst case: chains can pass through them."""
    random, ids, edges = Random(0), behavior_ids(snapshot), list(snapshot.graph.edges)
    for number in range(len(edges) * (times - 1)):
        source, target = random.sample(ids, 2)
        ends = {"id": f"added_{number}", "source": source, "target": target}
        edges.append(random.choice(snapshot.graph.edges).model_copy(update=ends))
    graph = snapshot.graph.model_copy(update={"edges": tuple(edges)})
    return Snapshot(snapshot.store, snapshot.build, graph, snapshot.verses)


def milliseconds(snapshot: Snapshot, pair: list[str], min_hops: int, limit: int) -> float:
    start = process_time()
    replies.paths(snapshot, pair[0], pair[1], min_hops, 6, Page(limit=limit)).model_dump_json()
    return 1000 * (process_time() - start)


def main() -> None:
    with BehaviorMasteryEngine.connect() as engine:
        built = engine.snapshot()
    random, edges = Random(1), built.graph.edges
    pairs = [[random.choice(edges).source, random.choice(edges).target] for _ in range(QUERIES)]
    print("CPU milliseconds to find and serialise a reply")
    for snapshot in built, denser(built, 10):
        milliseconds(snapshot, ["faith", "paradise"], 1, 1)
        for min_hops, limit in CASES:
            sample = pairs if limit < 100 else pairs[:20]
            times = [milliseconds(snapshot, pair, min_hops, limit) for pair in sample]
            print(
                f"{len(snapshot.edges):>6} edges, {min_hops} to 6 hops, limit {limit:>4}: median "
                f"{median(times):.1f}, p95 {quantiles(times, n=20, method='inclusive')[-1]:.1f}, "
                f"most {max(times):.1f}"
            )


if __name__ == "__main__":
    main()
