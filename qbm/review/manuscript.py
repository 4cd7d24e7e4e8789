"""Reviews a file in one call."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, contextmanager
from pathlib import Path
from threading import Event

from pydantic import ValidationError

from qbm.engine import BehaviorMasteryEngine
from qbm.errors import InvalidInputError
from qbm.graph.snapshot import Snapshot
from qbm.review.findings import Report, Tier
from qbm.review.models import chosen_layers
from qbm.review.options import Options
from qbm.review.output import ExportFormat, export
from qbm.review.pipeline import Progress, review
from qbm.review.readers import parse_document
from qbm.settings import Settings
from qbm.user_files import read_bytes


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
    options = checked_options(tier=tier, domain_hint=domain_hint, model=model, web=web)
    return review_file(Path(path), options, {"html": html, "docx": docx}, settings or Settings())


def checked_options(**given: object) -> Options:
    try:
        return Options.model_validate(given)
    except ValidationError as error:
        fault = error.errors()[0]
        raise InvalidInputError(f"{fault['loc'][0]}: {fault['msg']}.") from error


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
    _prepare(list(targets.values()), path)
    with graph_on_demand(settings) as snapshot:
        report = review(
            document, snapshot, options.config, layers=layers, progress=progress, cancel=cancel
        )
    for format, target in targets.items():
        target.write_bytes(export(format, report, document, content))
    return report


@contextmanager
def graph_on_demand(settings: Settings | None) -> Iterator[Callable[[], Snapshot]]:
    """Connects only when the snapshot is asked for, so that a failure is that agent's alone."""
    with ExitStack() as stack:
        yield lambda: stack.enter_context(BehaviorMasteryEngine.connect(settings)).snapshot()


def _prepare(targets: list[Path], manuscript: Path) -> None:
    if len({target.resolve() for target in targets}) < len(targets):
        raise InvalidInputError("The page and the Word file need a name each.")
    for target in targets:
        if target.is_dir():
            raise InvalidInputError(f"{target} is a folder. Name a file to write the review to.")
        if target.exists() and target.samefile(manuscript):
            raise InvalidInputError(f"The review would overwrite {target}. Give it another name.")
        target.parent.mkdir(parents=True, exist_ok=True)
