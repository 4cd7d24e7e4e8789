"""The layer that needs no language model."""

from collections.abc import Callable
from dataclasses import dataclass

from qbm.graph.snapshot import Snapshot
from qbm.review.tasks import Contribution, Task


@dataclass(frozen=True)
class Checks:
    snapshot: Callable[[], Snapshot]
    name: str = "checks"

    def __call__(self, task: Task) -> Contribution:
        return Contribution()
