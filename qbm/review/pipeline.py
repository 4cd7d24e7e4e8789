"""Runs the five agents in their order, and makes one report of what they find."""

from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field, replace
from threading import Event
from typing import Literal, NamedTuple

from qbm.cancellation import Stopped, cancellable, stop_if_cancelled, watched
from qbm.errors import QbmError
from qbm.graph.snapshot import Snapshot
from qbm.messages import say, speaking
from qbm.review.checks import Checks
from qbm.review.checks.context import extract_context
from qbm.review.document import Document
from qbm.review.findings import (
    Agent,
    ContextSnapshot,
    Dropped,
    Failure,
    Finding,
    Manuscript,
    Report,
    ReviewConfig,
    Tokens,
)
from qbm.review.grounding import Grounder
from qbm.review.synthesis import synthesize
from qbm.review.tasks import Contribution, Layer, Task

THRESHOLD = 0.5
CRITIC_THRESHOLD = 0.7
SHORT_DOCUMENT_ALLOWANCE = 0.1
SIGNIFICANT_THRESHOLD = 0.3


class ReviewCancelledError(QbmError):
    """The review was stopped on request."""


class Progress(NamedTuple):
    agent: Agent
    status: Literal["started", "finished", "failed"]
    findings: int = 0


@dataclass
class _Work:
    """One agent's own results."""

    context: ContextSnapshot
    contributions: list[Contribution] = field(default_factory=list)
    findings: list[Finding] = field(default_factory=list)
    failures: list[Failure] = field(default_factory=list)
    ungrounded: int = 0
    unsure: int = 0


def review(
    document: Document,
    snapshot: Callable[[], Snapshot],
    config: ReviewConfig | None = None,
    *,
    layers: Sequence[Layer] = (),
    progress: Callable[[Progress], None] = lambda _: None,
    cancel: Event | None = None,
) -> Report:
    """Review with the checks, and then with each further layer.

    Only the Domain Validator asks for the ``snapshot``, so only it fails when Neo4j is away.
    ``progress`` is called from several threads. Setting ``cancel`` stops the review within
    moments, with ``ReviewCancelledError``. The report is in the manuscript's language.
    """
    config, cancel = config or ReviewConfig(), cancel or Event()
    grounder, every_layer = Grounder(document), (Checks(snapshot), *layers)

    def run(agent: Agent, context: ContextSnapshot, earlier: Sequence[Finding] = ()) -> _Work:
        with speaking(document.language), cancellable(cancel):
            stop_if_cancelled()
            progress(Progress(agent, "started"))
            task = Task(agent, document, config, cancel, context, tuple(earlier))
            work = _run(task, every_layer, grounder)
        progress(Progress(agent, "failed" if work.failures else "finished", len(work.findings)))
        return work

    try:
        with speaking(document.language), cancellable(cancel), ThreadPoolExecutor(2) as pool:
            extracted = extract_context(document)
            domain = pool.submit(run, "domain_validator", extracted)
            built = run("context_builder", extracted)
            clarity = pool.submit(run, "clarity_inspector", built.context)
            rigor = run("rigor_inspector", built.context)
            critic = run("adversarial_critic", built.context, rigor.findings)
            works = [built, clarity.result(), rigor, critic, domain.result()]
            return _report(document, config, works)
    except Stopped:
        raise ReviewCancelledError(say("review-cancelled")) from None


def _run(task: Task, layers: Sequence[Layer], grounder: Grounder) -> _Work:
    work = _Work(task.context)
    for layer in layers:
        try:
            given = layer(replace(task, context=work.context))
        except QbmError as error:
            given = Contribution(failure=str(error))
        except Exception as error:
            # Only its kind is told: its message might quote the manuscript.
            given = Contribution(failure=say("review-unexpected", error=type(error).__name__))
        stop_if_cancelled()
        work.contributions.append(given)
        work.context = given.context or work.context
        if given.failure:
            work.failures.append(Failure(agent=task.agent, layer=layer.name, cause=given.failure))
        for draft in watched(given.drafts):
            finding = grounder.ground(task.agent, draft)
            if not finding:
                work.ungrounded += 1
            elif finding.confidence < _threshold(finding, task.document):
                work.unsure += 1
            else:
                work.findings.append(finding)
    return work


def _threshold(finding: Finding, document: Document) -> float:
    if finding.agent == "adversarial_critic":
        threshold = CRITIC_THRESHOLD
    elif finding.severity in ("critical", "major"):
        threshold = SIGNIFICANT_THRESHOLD
    else:
        threshold = THRESHOLD
    return round(threshold - SHORT_DOCUMENT_ALLOWANCE * document.is_short, 2)


def _report(document: Document, config: ReviewConfig, works: Sequence[_Work]) -> Report:
    given = [contribution for work in works for contribution in work.contributions]
    return Report(
        manuscript=Manuscript(
            name=document.name,
            format=document.format,
            title=document.title,
            pages=document.pages,
            paragraphs=len(document.paragraphs),
            words=document.words,
        ),
        config=config,
        context=works[0].context,
        findings=synthesize(document, [finding for work in works for finding in work.findings]),
        checked={name: count for part in given for name, count in part.checked.items()},
        failed_agents=tuple(failure for work in works for failure in work.failures),
        dropped_findings=Dropped(
            ungrounded=sum(work.ungrounded for work in works),
            low_confidence=sum(work.unsure for work in works),
        ),
        tokens=sum((part.tokens for part in given), Tokens()),
        limitations=tuple(
            dict.fromkeys([*document.notes, *(note for part in given for note in part.limitations)])
        ),
    )
