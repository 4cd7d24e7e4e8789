"""Reviews a file in one call."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from qbm.engine import BehaviorMasteryEngine
from qbm.graph.snapshot import Snapshot
from qbm.review.findings import Report, ReviewConfig, Tier
from qbm.review.pipeline import review
from qbm.review.readers import read_document
from qbm.settings import Settings


def review_manuscript(
    path: Path | str, *, tier: Tier = "standard", settings: Settings | None = None
) -> Report:
    """The report on a DOCX, PDF, Markdown or text file."""
    document = read_document(Path(path))
    with graph_on_demand(settings) as snapshot:
        return review(document, snapshot, ReviewConfig(tier=tier))


@contextmanager
def graph_on_demand(settings: Settings | None) -> Iterator[Callable[[], Snapshot]]:
    """Connects only when the snapshot is asked for, so that a failure is that agent's alone."""
    with ExitStack() as stack:
        yield lambda: stack.enter_context(BehaviorMasteryEngine.connect(settings)).snapshot()
