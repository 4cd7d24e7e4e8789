"""What an agent is given, and what each of its layers gives back."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Protocol

from qbm.errors import QbmError
from qbm.messages import say
from qbm.review.document import Document
from qbm.review.findings import Agent, ContextSnapshot, Finding, ReviewConfig, Tokens


@dataclass(frozen=True)
class Task:
    agent: Agent
    document: Document
    config: ReviewConfig
    context: ContextSnapshot = field(default_factory=ContextSnapshot)
    """For the Context Builder and the Domain Validator, what the checks have extracted."""
    earlier: Sequence[Finding] = ()
    """For the Adversarial Critic, the Rigor Inspector's findings."""


@dataclass(frozen=True)
class Contribution:
    findings: Sequence[Finding] = ()
    ungrounded: int = 0
    """How many more quoted words that are not in the manuscript."""
    context: ContextSnapshot | None = None
    """From the Context Builder. It replaces the one in the task."""
    tokens: Tokens = field(default_factory=Tokens)
    checked: Mapping[str, int] = field(default_factory=dict)
    limitations: Sequence[str] = ()
    failure: str | None = None
    """Why part of the work was not done. The rest is kept."""


def joined(parts: Sequence[Contribution]) -> Contribution:
    return Contribution(
        findings=[finding for part in parts for finding in part.findings],
        ungrounded=sum(part.ungrounded for part in parts),
        context=next((part.context for part in parts if part.context), None),
        tokens=sum((part.tokens for part in parts), Tokens()),
        checked={name: count for part in parts for name, count in part.checked.items()},
        limitations=list(dict.fromkeys(note for part in parts for note in part.limitations)),
        failure=" ".join(dict.fromkeys(part.failure for part in parts if part.failure)) or None,
    )


def failed(error: Exception) -> Contribution:
    """Of an unexpected error only the kind is told: its message might quote the manuscript."""
    unexpected = say("review-unexpected", error=type(error).__name__)
    return Contribution(failure=str(error) if isinstance(error, QbmError) else unexpected)


class Layer(Protocol):
    """A source of findings. It is called once for each agent, from several threads at a time."""

    @property
    def name(self) -> str: ...

    def __call__(self, task: Task) -> Contribution:
        """The agent's findings, if it has any. An error fails this agent's layer alone."""
        ...
