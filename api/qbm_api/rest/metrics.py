"""Prometheus metrics. Several workers pool theirs through a folder that they are told of."""

import os
from time import monotonic

import psutil
from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, generate_latest
from prometheus_client.multiprocess import MultiProcessCollector

from qbm_api.rest.traces import RequestTrace

POOL_VARIABLE = "PROMETHEUS_MULTIPROC_DIR"
_BUCKETS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10)
_MEMORY_SECONDS = 1


class Metrics:
    def __init__(self) -> None:
        self._registry = registry = CollectorRegistry()
        self._requests = Counter(
            "qbm_requests", "Requests answered.", ["route", "status", "cached"], registry=registry
        )
        self._durations = Histogram(
            "qbm_request_seconds", "Time to answer.", ["route"], buckets=_BUCKETS, registry=registry
        )
        self._memory = Gauge(
            "qbm_memory_bytes", "A worker's memory.", multiprocess_mode="all", registry=registry
        )
        self.lost = Counter(
            "qbm_records_lost", "Log lines and traces not written.", ["kind"], registry=registry
        )
        self._resident, self._measured_until = 0, 0.0

    def count(self, route: str, trace: RequestTrace) -> None:
        self._requests.labels(route, trace.status, str(trace.cached).lower()).inc()
        self._durations.labels(route).observe(trace.latency_ms / 1000)

    def memory_mb(self) -> float:
        if monotonic() >= self._measured_until:
            self._resident = psutil.Process().memory_info().rss
            self._measured_until = monotonic() + _MEMORY_SECONDS
            self._memory.set(self._resident)
        return round(self._resident / 2**20, 1)

    def text(self) -> bytes:
        if POOL_VARIABLE not in os.environ:
            return generate_latest(self._registry)
        pooled = CollectorRegistry()
        MultiProcessCollector(pooled)  # type: ignore[no-untyped-call]
        return generate_latest(pooled)
