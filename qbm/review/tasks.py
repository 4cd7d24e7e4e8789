"""What an agent is given, and what each of its layers gives back."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Protocol

from qbm.errors import QbmError
from qbm.messages import say
from qbm.review.document import Document, Paragraph, Role
from qbm.review.findings import Agent, ContextSnapshot, Finding, ReviewConfig, Tokens

CHUNK_PARAGRAPHS = 10
_READ_WHOLE: dict[Agent, tuple[Role, ...]] = {
    "context_builder": ("front", "abstract", "introduction", "limitations"),
    "rigor_inspector": ("methods", "results"),
}


@dataclass(frozen=True)
class Task:
    agent: Agent
    document: Document
    config: ReviewConfig
    context: ContextSnapshot = field(default_factory=ContextSnapshot)
    """For the Context Builder and the Domain Validator, what the checks have extracted."""
    earlier: Sequence[Finding] = ()
    """For the Adversarial Critic, the Rigor Inspector's findings."""

    def readings(self) -> list[tuple[Paragraph, ...]]:
        """What a layer that cannot afford a long document should read, a request at a time.

        A section's summary is its heading with its first and last paragraphs.
        """
        document = self.document
        text = tuple(p for p in document.paragraphs if p.role != "references")
        if not document.is_long:
            return [text or document.paragraphs]
        if self.agent == "clarity_inspector":
            starts = range(0, len(document.prose), CHUNK_PARAGRAPHS)
            return [document.prose[start : start + CHUNK_PARAGRAPHS] for start in starts]
        whole = _READ_WHOLE.get(self.agent, ())
        chosen = {p.id for p in text if p.role in whole}
        if self.agent != "rigor_inspector" or not chosen:
            for section in document.sections:
                prose = [p.id for p in section.paragraphs if p.is_prose]
                chosen.update([section.paragraphs[0].id, *prose[:1], *prose[-1:]])
        if not document.is_structured:
            chosen.update(p.id for p in document.prose[::CHUNK_PARAGRAPHS])
        return [tuple(p for p in text if p.id in chosen)]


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
