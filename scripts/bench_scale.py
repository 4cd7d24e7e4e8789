"""Build with many times the commentary and the edges, and print times and memory.

python -m scripts.bench_scale [core | full] [TIMES ...]
"""

import sys
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from itertools import permutations, product
from multiprocessing import get_context
from random import Random
from time import perf_counter

import psutil

from qbm import BehaviorMasteryEngine, normalize_graph
from qbm.graph.build import Build
from qbm.graph.claim import Claim
from qbm.graph.commentary import Chunk
from qbm.graph.model import GraphV3
from qbm.graph.store import GraphStore
from qbm.graph.vocabulary import EDGE_TYPES
from qbm.settings import DatasetMode, Settings
from qbm_api.release.benchmark.memory import peaks_mb
from qbm_loaders.build.builder import Builder
from qbm_loaders.corpus.download import available_sources
from qbm_loaders.corpus.tafsir import read_chunks
from qbm_loaders.neo4j_server import LocalServer
from scripts.homes import new_home


class Multiplied(Builder):
    """Each commentary is read so many times, under new ids. Added edges join random entities."""

    def __init__(self, settings: Settings, times: int) -> None:
        super().__init__(settings, available_sources(settings)[0])
        self.times, self.chunks, self.discovery_seconds = times, 0, 0.0

    def _chunks(self, source: str) -> list[Chunk]:
        chunks = [
            replace(chunk, id=f"{chunk.id}-{copy}", entry_key="") if copy else chunk
            for copy, chunk in product(range(self.times), read_chunks(source, self._settings))
        ]
        self.chunks += len(chunks)
        return chunks

    def _shipped_graph(self, store: GraphStore, build: Build) -> GraphV3:
        graph, random = super()._shipped_graph(store, build), Random(0)
        stated = {(edge.source, edge.edge_type, edge.target) for edge in graph.edges}
        ends = permutations({end for source, _, target in stated for end in (source, target)}, 2)
        free = sorted(
            {Claim(a, kind, b).canonical for (a, b), kind in product(ends, EDGE_TYPES)} - stated
        )
        copied = graph.edges * (self.times - 1)
        added = tuple(
            edge.model_copy(update={"source": source, "edge_type": kind, "target": target})
            for edge, (source, kind, target) in zip(
                copied, random.sample(free, len(copied)), strict=True
            )
        )
        return normalize_graph(dict(graph) | {"edges": graph.edges + added})

    def _discover(self, engine: BehaviorMasteryEngine) -> bool:
        started = perf_counter()
        found = super()._discover(engine)
        self.discovery_seconds = perf_counter() - started
        return found


def row(mode: DatasetMode, times: int) -> str:
    with new_home(mode) as settings:
        server, builder = LocalServer(settings), Multiplied(settings, times)
        server.start()
        processes = psutil.Process(), psutil.Process(server.pid)
        with BehaviorMasteryEngine.connect(settings) as engine, peaks_mb(processes) as peaks:
            started = perf_counter()
            builder.build(engine)
            loading = perf_counter() - started - builder.discovery_seconds
            edges = len(engine.snapshot().edges)
    return (
        f"| {mode} × {times} | {builder.chunks:,} | {edges:,} | {loading:.0f} s "
        f"| {builder.discovery_seconds:.0f} s | {peaks[0]:,} MB | {peaks[1]:,} MB |"
    )


def main() -> None:
    mode: DatasetMode = "full" if "full" in sys.argv else "core"
    print("| Input | Chunks | Edges | Loading | Discovery | Builder's peak | Neo4j's peak |")
    print("|---|---|---|---|---|---|---|")
    with ProcessPoolExecutor(1, get_context("spawn"), max_tasks_per_child=1) as pool:
        for times in [int(word) for word in sys.argv if word.isdigit()] or [1, 10]:
            print(pool.submit(row, mode, times).result(), flush=True)


if __name__ == "__main__":
    main()
