"""The build that is up for release. Each thing is measured once, when a gate first asks."""

from functools import cached_property
from typing import NamedTuple

import httpx

from qbm.discovery.results import Hypothesis, Structure
from qbm.discovery.run import discover
from qbm.discovery.served import read_findings, read_hypotheses
from qbm.engine import BehaviorMasteryEngine
from qbm.export.release import release_files
from qbm.graph.integrity import commentary_hash
from qbm.graph.snapshot import Snapshot
from qbm.settings import Settings
from qbm_api.release.audit.pack import pack_files, zipped
from qbm_api.release.benchmark.latency import LatencyReport, measure_latency
from qbm_api.release.benchmark.servers import HOST, trial_service
from qbm_api.release.evaluation import BenchmarkReport, benchmark_texts, run_benchmark, trials
from qbm_api.release.evaluation.everyday import BLIND_SETS, blind_trials
from qbm_api.release.evaluation.renderings import rendering_trials
from qbm_api.release.evaluation.slips import slip_trials

_DRAWN, _SLIPS = 800, 400
REQUESTS = 500
PROBE = "What does patience lead to?"
Discovery = tuple[Structure, list[Hypothesis]]


class Trial(NamedTuple):
    """What a real service did under the latency benchmark, and with one question."""

    latency: LatencyReport
    request_id: str
    log: str
    traces: bytes
    metrics: str


class ReleaseCandidate:
    def __init__(
        self, settings: Settings, engine: BehaviorMasteryEngine, requests: int = REQUESTS
    ) -> None:
        self._settings, self._engine, self._requests = settings, engine, requests
        self.corpus = benchmark_texts(settings)

    @cached_property
    def snapshot(self) -> Snapshot:
        return self._engine.reread()

    @cached_property
    def commentary_hash(self) -> str:
        return commentary_hash(self.snapshot.store)

    @cached_property
    def release(self) -> dict[str, bytes]:
        return release_files(self.snapshot)

    @cached_property
    def stored_discovery(self) -> Discovery:
        return read_findings(self.snapshot), read_hypotheses(self.snapshot)

    @cached_property
    def fresh_discovery(self) -> Discovery:
        return discover(self.snapshot)[:2]

    @cached_property
    def benchmark(self) -> BenchmarkReport:
        return run_benchmark(self._engine.answer, self.snapshot.store, self.corpus)

    @cached_property
    def seed(self) -> int:
        """From the build's hash, so that no one has tuned on what is drawn with it."""
        return int(self.snapshot.build.hash[:8], 16)

    @cached_property
    def renderings(self) -> list[trials.Trial]:
        return list(rendering_trials(self.snapshot, _DRAWN, self.seed))

    @cached_property
    def slips(self) -> list[trials.Trial]:
        return list(slip_trials(self.snapshot, _SLIPS, self.seed))

    @cached_property
    def blind(self) -> dict[str, list[trials.Trial]]:
        return {name: blind_trials(self._engine.answer, name) for name in BLIND_SETS}

    @cached_property
    def pack(self) -> bytes:
        return zipped(pack_files(self.release, self.benchmark, self.corpus))

    @cached_property
    def trial(self) -> Trial:
        with trial_service(self._settings) as service:
            latency = measure_latency(self._settings, self._engine, service, self._requests)
            with httpx.Client(base_url=f"http://{HOST}:{service.port}", trust_env=False) as client:
                answered = client.post("/api/query", json={"query": PROBE})
                metrics = client.get("/metrics").text
            segments = sorted((service.home / "traces").glob("*.jsonl"))
            return Trial(
                latency=latency,
                request_id=answered.headers.get("x-request-id", ""),
                log=service.log.read_text("utf-8"),
                traces=b"".join(segment.read_bytes() for segment in segments).strip() + b"\n",
                metrics=metrics,
            )
