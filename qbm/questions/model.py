"""The answer to a question."""

from typing import Literal

from pydantic import Field

from qbm.graph.model import Excerpt, Frozen, Scope
from qbm.messages import Language

Status = Literal["answered", "ambiguous", "no_evidence", "contradicted", "out_of_scope"]


class QuotedWords(Excerpt):
    """The words on which a claim rests."""

    jointly_with: tuple[str, ...] = Field((), description="What else the text requires.")
    narrowed: bool = Field(False, description="The words limit it in a way that has no id.")
    condition: str = ""
    scope: Scope | None = Field(None, description="Of a relation or of counsel.")
    verse_translation: str | None = Field(None, description="Of the whole verse, in English.")


class AnswerClaim(Frozen):
    text: str
    evidence_refs: list[QuotedWords] = []
    rule_ids: list[str] = []
    edge_ids: list[str] = Field([], description="The relations asserted; a chain's in order.")
    entity_ids: list[str] = []
    hypothesis: bool = False


class RelatedVerse(Frozen):
    """Found by search. Nothing is claimed of it."""

    verse_key: str
    text: str
    translation: str
    score: float


class MasteryAnswer(Frozen):
    status: Status
    intent: str
    language: Language
    read_as: str = Field(description="The question as it was understood, in its language.")
    needs_care: bool = Field(False, description="The asker may be in danger.")
    entities: list[str] = Field(description="What the question names, or may name.")
    claims: list[AnswerClaim]
    verse_keys: list[str] = Field(description="Best first, for this question.")
    related_verses: list[RelatedVerse] = Field([], description="Search results, best first.")
