"""Runs the five agents in their order, and makes one report of what they find."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from threading import Event
from typing import Literal, NamedTuple

from qbm.cancellation import Stopped, cancellable, stop_if_cancelled, threads
from qbm.errors import QbmError
from qbm.graph.snapshot import Snapshot
from qbm.messages import say, speaking
from qbm.review.checks import Checks
from qbm.review.checks.context import extract_context
from qbm.review.document import Document
from qbm.review.findings import Agent, Dropped, Failure, Finding, Manuscript, Report, ReviewConfig
from qbm.review.synthesis import synthesize
from qbm.review.tasks import Contribution, Layer, Task, failed, joined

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


class _Work(NamedTuple):
    given: Contribution
    sure: list[Finding]
    failures: list[Failure]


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

    def run(task: Task, agent: Agent) -> _Work:
        progress(Progress(agent, "started"))
        work = _run(replace(task, agent=agent), (Checks(snapshot), *layers))
        progress(Progress(agent, "failed" if work.failures else "finished", len(work.sure)))
        return work

    try:
        with speaking(document.language), cancellable(cancel or Event()), threads(2) as pool:
            task = Task(
                "context_builder", document, config or ReviewConfig(), extract_context(document)
            )
            domain = pool.submit(run, task, "domain_validator")
            built = run(task, "context_builder")
            task = replace(task, context=built.given.context or task.context)
            clarity = pool.submit(run, task, "clarity_inspector")
            rigor = run(task, "rigor_inspector")
            critic = run(replace(task, earlier=rigor.sure), "adversarial_critic")
            return _report(task, [built, clarity.result(), rigor, critic, domain.result()])
    except Stopped:
        raise ReviewCancelledError(say("review-cancelled")) from None


def _run(task: Task, layers: Sequence[Layer]) -> _Work:
    parts, failures = [], []
    for layer in layers:
        try:
            parts.append(layer(task))
        except Exception as error:
            parts.append(failed(error))
        stop_if_cancelled()
        if cause := parts[-1].failure:
            failures.append(Failure(agent=task.agent, layer=layer.name, cause=cause))
    given = joined(parts)
    sure = [f for f in given.findings if f.confidence >= _threshold(f, task.document)]
    return _Work(given, sure, failures)


def _threshold(finding: Finding, document: Document) -> float:
    if finding.agent == "adversarial_critic":
        threshold = CRITIC_THRESHOLD
    elif finding.severity in ("critical", "major"):
        threshold = SIGNIFICANT_THRESHOLD
    else:
        threshold = THRESHOLD
    return round(threshold - SHORT_DOCUMENT_ALLOWANCE * document.is_short, 2)


def _report(task: Task, works: Sequence[_Work]) -> Report:
    document, given = task.document, joined([work.given for work in works])
    sure = [finding for work in works for finding in work.sure]
    return Report(
        manuscript=Manuscript(
            name=document.name,
            format=document.format,
            title=document.title,
            pages=document.pages,
            paragraphs=len(document.paragraphs),
            words=document.words,
        ),
        config=task.config,
        context=task.context,
        findings=synthesize(document, sure),
        checked=dict(given.checked),
        failed_agents=tuple(failure for work in works for failure in work.failures),
        dropped_findings=Dropped(
            ungrounded=given.ungrounded, low_confidence=len(given.findings) - len(sure)
        ),
        tokens=given.tokens,
        limitations=(*document.notes, *given.limitations),
    )
