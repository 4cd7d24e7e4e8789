"""What a review says: findings, their anchors, and the report that holds them."""

from collections.abc import Mapping
from typing import Any, Literal, TypeVar, get_args

from pydantic import Field, computed_field, model_validator

from qbm.graph.model import Frozen
from qbm.review.document import Format
from qbm.review.upgrade import from_version_1

Agent = Literal[
    "context_builder",
    "clarity_inspector",
    "rigor_inspector",
    "adversarial_critic",
    "domain_validator",
]
Severity = Literal["critical", "major", "minor", "suggestion"]
Category = Literal[
    "scope_overclaim",
    "scope_underclaim",
    "scope_missing",
    "clarity_sentence",
    "clarity_paragraph",
    "clarity_section",
    "clarity_flow",
    "rigor_methodology",
    "rigor_logic",
    "rigor_evidence",
    "rigor_statistics",
    "adversarial_weakness",
    "adversarial_gap",
    "adversarial_alternative",
    "domain_convention",
    "domain_terminology",
    "domain_factual",
]
Tier = Literal["standard", "deep"]
Key = TypeVar("Key")

AGENTS: tuple[Agent, ...] = get_args(Agent)
SEVERITIES: tuple[Severity, ...] = get_args(Severity)
_AREAS = dict(zip(("scope", "clarity", "rigor", "adversarial", "domain"), AGENTS, strict=True))
AGENT_OF: dict[Category, Agent] = {c: _AREAS[c.partition("_")[0]] for c in get_args(Category)}
CATEGORIES = {agent: tuple(c for c in AGENT_OF if AGENT_OF[c] == agent) for agent in AGENTS}
_OF_WORDING = ("scope_overclaim", "scope_underclaim", "clarity_sentence", "rigor_logic")
DOUBTFUL = 0.6
"""The confidence of a finding on words that may well be right."""


class ReviewConfig(Frozen):
    tier: Tier = "standard"
    domain_hint: str | None = Field(None, max_length=200)


class TextAnchor(Frozen):
    """Exact words. Offsets are code points into the paragraph's text, end-exclusive."""

    paragraph_id: str
    sentence_id: str = Field(description="The sentence in which the words begin.")
    quoted_text: str
    start_char: int
    end_char: int

    def overlaps(self, other: "TextAnchor") -> bool:
        return (
            self.paragraph_id == other.paragraph_id
            and self.start_char < other.end_char
            and other.start_char < self.end_char
        )


def neighbours(anchors: Mapping[Key, TextAnchor]) -> dict[Key, tuple[Key, ...]]:
    """For each anchor, the others that share words with it, in the order given."""
    keys, spans = list(anchors), list(anchors.values())
    others: list[list[int]] = [[] for _ in spans]
    reaching: list[int] = []
    for n in sorted(range(len(spans)), key=lambda n: (spans[n].paragraph_id, spans[n].start_char)):
        reaching = [m for m in reaching if spans[m].overlaps(spans[n])]
        for m in reaching:
            others[m].append(n)
            others[n].append(m)
        reaching.append(n)
    return {key: tuple(keys[m] for m in sorted(others[n])) for n, key in enumerate(keys)}


class ProposedEdit(Frozen):
    """``new_text`` takes the place of the anchor's words."""

    type: Literal["replace", "delete"] = "replace"
    anchor: TextAnchor
    new_text: str
    rationale: str


def proposal(where: TextAnchor, new_text: str, rationale: str) -> ProposedEdit:
    kind: Literal["replace", "delete"] = "replace" if new_text else "delete"
    return ProposedEdit(type=kind, anchor=where, new_text=new_text, rationale=rationale)


class Finding(Frozen):
    id: str = Field("", description="`f_001` and on, in the report's order.")
    agent: Agent
    category: Category
    severity: Severity
    title: str
    description: str
    anchors: tuple[TextAnchor, ...] = Field(min_length=1, description="The fault is at the first.")
    confidence: float = Field(ge=0, le=1)
    proposed_edit: ProposedEdit | None = None
    metadata: dict[str, Any] = Field({}, description="`check` made it; `sources` bear it out.")
    related: tuple[str, ...] = Field((), description="Other findings on the same words.")
    conflicts_with: tuple[str, ...] = Field((), description="Findings whose edit overlaps its own.")

    @computed_field  # type: ignore[prop-decorator]
    @property
    def replaces(self) -> TextAnchor | None:
        """The words that its edit, or the author's own wording, takes the place of.

        There are none where the first anchor only shows a place, as for something missing.
        """
        if self.proposed_edit:
            return self.proposed_edit.anchor
        worded = self.category in _OF_WORDING or self.metadata.get("check") == "wrong_reference"
        return self.anchors[0] if worded else None


def finding_number(id: str) -> str:
    """What a person calls the finding with this id."""
    return id.lstrip("f_0")


class ContextSnapshot(Frozen):
    """What the manuscript says of itself."""

    main_claims: tuple[str, ...] = ()
    stated_scope: tuple[str, ...] = ()
    stated_limitations: tuple[str, ...] = ()
    methodology_summary: str = ""
    domain_keywords: tuple[str, ...] = ()
    design: Literal["experimental", "observational", "empirical", "textual"] = Field(
        "textual", description="`empirical` has data, but does not say how they came about."
    )


class Failure(Frozen):
    agent: Agent
    layer: str = Field(description="`checks`, or the name of the layer that failed.")
    cause: str


class Dropped(Frozen):
    """How many findings were left out, by the reason."""

    ungrounded: int = Field(0, description="They quoted words that are not in the manuscript.")
    low_confidence: int = 0


class Tokens(Frozen):
    input: int = 0
    output: int = 0

    def __add__(self, other: "Tokens") -> "Tokens":
        return Tokens(input=self.input + other.input, output=self.output + other.output)


class Manuscript(Frozen):
    name: str
    format: Format
    title: str | None
    pages: int
    paragraphs: int
    words: int


class Report(Frozen):
    schema_version: Literal["2"] = "2"
    manuscript: Manuscript
    config: ReviewConfig
    context: ContextSnapshot
    findings: tuple[Finding, ...]
    checked: dict[str, int] = Field({}, description="How many of each thing were examined.")
    failed_agents: tuple[Failure, ...] = ()
    dropped_findings: Dropped = Dropped()
    tokens: Tokens = Tokens()
    limitations: tuple[str, ...] = ()

    @model_validator(mode="before")
    @classmethod
    def _upgraded(cls, given: Any) -> Any:
        return from_version_1(given) if given.get("schema_version") == "1" else given
