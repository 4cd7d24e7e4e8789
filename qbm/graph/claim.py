"""What can be claimed of entities, apart from any words that state it."""

from typing import Literal, NamedTuple

from qbm.graph.vocabulary import EdgeType
from qbm.hashing import stable_id

LINK: Literal["MENTIONED_IN"] = "MENTIONED_IN"
COUNSEL: Literal["PRESCRIBED_FOR"] = "PRESCRIBED_FOR"
ClaimType = EdgeType | Literal["MENTIONED_IN", "PRESCRIBED_FOR"]


class Claim(NamedTuple):
    """A relation or counsel between two entities or, if ``target`` is a verse's key, a link."""

    source: str
    relation: ClaimType
    target: str

    def __str__(self) -> str:
        return " ".join(self)

    @property
    def canonical(self) -> "Claim":
        """As the graph holds it: OPPOSITE has no direction, so its ends stand in order of id."""
        if self.relation == "OPPOSITE" and self.target < self.source:
            return Claim(self.target, self.relation, self.source)
        return self

    @property
    def edge_id(self) -> str:
        return stable_id("edge", *self.canonical)
