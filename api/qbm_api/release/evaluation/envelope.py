"""A reply to a question, as the scorer reads it from JSON. Nothing in it is trusted."""

from collections.abc import Iterator

from pydantic import BaseModel


class ScoredQuotation(BaseModel):
    verse_key: str
    source: str
    chunk_id: str | None = None
    char_start: int
    char_end: int
    quote: str
    passage: list["ScoredQuotation"] | None = None

    @property
    def address(self) -> tuple[str, int, int]:
        return self.chunk_id or self.verse_key, self.char_start, self.char_end


class ScoredClaim(BaseModel):
    text: str
    evidence_refs: list[ScoredQuotation] = []
    rule_ids: list[str] = []
    edge_ids: list[str] = []
    entity_ids: list[str] = []

    def quotations(self) -> Iterator[ScoredQuotation]:
        for reference in self.evidence_refs:
            yield reference
            yield from reference.passage or ()

    @property
    def discovered(self) -> bool:
        """Whether it reports a measure of the graph, which no one text states."""
        return any(rule.startswith("DISCOVERY_") for rule in self.rule_ids)


class Answer(BaseModel):
    status: str
    entities: list[str] = []
    claims: list[ScoredClaim] = []
    verse_keys: list[str] = []


class Envelope(BaseModel):
    answer: Answer
    limitations: list[str] = []
