"""Reviews a file in one call."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, contextmanager
from pathlib import Path
from threading import Event

from qbm.engine import BehaviorMasteryEngine
from qbm.graph.snapshot import Snapshot
from qbm.output_files import check_outputs, write_outputs
from qbm.review.findings import Report, Tier
from qbm.review.models import chosen_layers
from qbm.review.options import Options
from qbm.review.output import ExportFormat, export
from qbm.review.pipeline import Progress, review
from qbm.review.readers import parse_document
from qbm.settings import Settings
from qbm.user_files import read_bytes
from qbm.validation import validating


def review_manuscript(
    path: Path | str,
    *,
    tier: Tier = "standard",
    domain_hint: str | None = None,
    model: bool | None = None,
    web: bool = False,
    html: Path | str | None = None,
    docx: Path | str | None = None,
    settings: Settings | None = None,
) -> Report:
    """The report on a DOCX, PDF, Markdown or text file.

    A language model reads it if one is configured, unless ``model`` is false. With ``web``, its
    claims are sent to Perplexity. ``html`` and ``docx`` name files to write the review to.
    """
    with validating():
        options = Options(tier=tier, domain_hint=domain_hint, model=model, web=web)
    return review_file(Path(path), options, {"html": html, "docx": docx}, settings or Settings())


def review_file(
    path: Path,
    options: Options,
    outputs: Mapping[ExportFormat, Path | str | None],
    settings: Settings,
    *,
    progress: Callable[[Progress], None] = lambda _: None,
    cancel: Event | None = None,
) -> Report:
    """Whatever can be refused is refused before the review, which may be slow and cost money."""
    layers, content = chosen_layers(settings, options), read_bytes(path)
    document = parse_document(content, path.name)
    targets = {format: Path(target) for format, target in outputs.items() if target}
    check_outputs(settings.home, targets.values(), [path])
    with graph_on_demand(settings) as snapshot:
        report = review(
            document, snapshot, options.config, layers=layers, progress=progress, cancel=cancel
        )
    files = {target: export(kind, report, document, content) for kind, target in targets.items()}
    write_outputs(settings.home, files)
    return report


@contextmanager
def graph_on_demand(settings: Settings | None) -> Iterator[Callable[[], Snapshot]]:
    """Connects only when the snapshot is asked for, so that a failure is that agent's alone."""
    with ExitStack() as stack:
        yield lambda: stack.enter_context(BehaviorMasteryEngine.connect(settings)).snapshot()
