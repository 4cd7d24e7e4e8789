"""The layer that needs no language model."""

from collections.abc import Callable
from dataclasses import dataclass

from qbm.graph.snapshot import Snapshot
from qbm.review.checks.clarity import check_clarity
from qbm.review.checks.critic import check_gaps
from qbm.review.checks.domain import check_domain
from qbm.review.checks.rigor import check_rigor
from qbm.review.checks.scope import check_scope
from qbm.review.tasks import Contribution, Task

_CHECKS = {
    "context_builder": check_scope,
    "clarity_inspector": check_clarity,
    "rigor_inspector": check_rigor,
    "adversarial_critic": check_gaps,
}


@dataclass(frozen=True)
class Checks:
    snapshot: Callable[[], Snapshot]
    name: str = "checks"

    def __call__(self, task: Task) -> Contribution:
        if task.agent == "domain_validator":
            return check_domain(self.snapshot(), task.document)
        return _CHECKS[task.agent](task)
