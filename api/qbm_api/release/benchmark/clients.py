"""Times requests, from clients that each keep one connection and wait for each reply."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http.client import HTTPConnection
from math import ceil
from time import perf_counter
from typing import NamedTuple

from qbm.errors import UnavailableError
from qbm.graph.model import Frozen
from qbm_api.release.benchmark.servers import HOST, START_SECONDS

_HEADERS = {
    "Accept-Encoding": "gzip",
    "Content-Type": "application/json",
    "Accept": "application/json, text/event-stream",
}


class Call(NamedTuple):
    path: str
    body: bytes | None = None


class Timing(Frozen):
    requests: int
    p50_ms: float
    p99_ms: float

    @classmethod
    def of(cls, seconds: Sequence[float]) -> "Timing":
        ordered = sorted(seconds)
        p50, p99 = (ordered[ceil(share * len(ordered)) - 1] * 1000 for share in (0.5, 0.99))
        return cls(requests=len(ordered), p50_ms=round(p50, 3), p99_ms=round(p99, 3))


def timed(port: int, calls: Sequence[Call], clients: int = 1) -> tuple[Timing, dict[Call, bytes]]:
    """The times from sending to the last byte, and each call's reply as it came, compressed."""
    replies: dict[Call, bytes] = {}

    def client(share: Sequence[Call]) -> list[float]:
        seconds = []
        with closing(HTTPConnection(HOST, port, timeout=START_SECONDS)) as connection:
            connection.connect()
            for call in share:
                started = perf_counter()
                connection.request("POST" if call.body else "GET", call.path, call.body, _HEADERS)
                response = connection.getresponse()
                replies[call] = response.read()
                seconds.append(perf_counter() - started)
                if response.status != 200:
                    raise UnavailableError(
                        f"{call.path} answered {response.status}: {replies[call][:300]!r}"
                    )
        return seconds

    with ThreadPoolExecutor(clients) as pool:
        shares = pool.map(client, (calls[first::clients] for first in range(clients)))
        return Timing.of([second for share in shares for second in share]), replies
