"""What a review says: findings, their anchors, and the report that holds them."""

from typing import Any, Literal, get_args

from pydantic import Field

from qbm.graph.model import Frozen
from qbm.review.document import Format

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

AGENTS: tuple[Agent, ...] = get_args(Agent)
SEVERITIES: tuple[Severity, ...] = get_args(Severity)
CATEGORIES: dict[Agent, tuple[Category, ...]] = {
    agent: tuple(category for category in get_args(Category) if category.startswith(prefix))
    for agent, prefix in zip(
        AGENTS, ("scope", "clarity", "rigor", "adversarial", "domain"), strict=True
    )
}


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


class ProposedEdit(Frozen):
    """``new_text`` takes the place of the anchor's words."""

    type: Literal["replace", "delete"] = "replace"
    anchor: TextAnchor
    new_text: str
    rationale: str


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
    schema_version: Literal["1"] = "1"
    manuscript: Manuscript
    config: ReviewConfig
    context: ContextSnapshot
    findings: tuple[Finding, ...]
    checked: dict[str, int] = Field({}, description="How many of each thing were examined.")
    failed_agents: tuple[Failure, ...] = ()
    dropped_findings: Dropped = Dropped()
    tokens: Tokens = Tokens()
    limitations: tuple[str, ...] = ()
