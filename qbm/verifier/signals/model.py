"""A signal's score, and the words that earned it."""

from collections.abc import Iterable
from typing import Literal, get_args

from pydantic import Field

from qbm.graph.model import Frozen

SignalName = Literal[
    "url_citations",
    "anti_patterns",
    "domain_terminology",
    "format_adherence",
    "freshness_awareness",
]
SIGNAL_NAMES: tuple[SignalName, ...] = get_args(SignalName)
LEVELS = ("none", "minimal", "weak", "moderate", "strong", "excellent")
MAX_EVIDENCE = 25

Span = tuple[int, int]


class SignalEvidence(Frozen):
    char_start: int
    char_end: int
    text: str


class Signal(Frozen):
    score: int = Field(ge=0, le=5)
    level: str
    notes: str
    evidence: tuple[SignalEvidence, ...] = Field(description=f"The first {MAX_EVIDENCE}.")


def signal(text: str, score: int, spans: Iterable[Span], notes: str) -> Signal:
    evidence = tuple(
        SignalEvidence(char_start=start, char_end=end, text=text[start:end])
        for start, end in sorted(set(spans))[:MAX_EVIDENCE]
    )
    return Signal(score=score, level=LEVELS[score], notes=notes, evidence=evidence)
