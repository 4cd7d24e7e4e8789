"""GraphV3: the one shape in which the graph is built, stored, served and exported."""

from collections.abc import Mapping
from functools import cached_property
from typing import Any, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, model_validator
from pydantic.json_schema import SkipJsonSchema

from qbm.graph.vocabulary import (
    ContextField,
    EdgeType,
    Prominence,
    Relevance,
    Role,
    Stance,
    When,
    Whom,
)
from qbm.hashing import content_hash, hash_sum
from qbm.registry import NodeType, entities
from qbm.registry.sources import QURAN
from qbm.settings import DatasetMode

FORMAT_VERSION = 2
"""Of the files in which a graph is exported."""


class Frozen(BaseModel):
    model_config = ConfigDict(frozen=True)


class Citation(Frozen):
    """Exact words of any source: a verse, a translation, a commentary or a hadith.

    The first two are held verse by verse, and the others in chunks. Offsets are code points into
    the chunk's text, or else into the source's text of the verse.
    """

    verse_key: str = Field(
        pattern=r"^(?:[0-9]{1,3}:[0-9]{1,3})?$",
        description="The verse quoted, translated or commented on. Empty for a hadith.",
    )
    source: str = QURAN
    chunk_id: str | None = None
    char_start: int = Field(ge=0)
    char_end: int = Field(gt=0)
    quote: str

    @property
    def place(self) -> str:
        """The id of the text that the offsets point into.

        For example ``2:153``, ``pickthall:2:153`` or ``saadi:2:153:1``.
        """
        if self.chunk_id:
            return self.chunk_id
        return self.verse_key if self.source == QURAN else f"{self.source}:{self.verse_key}"


class Excerpt(Citation):
    """Words that may run over a verse end. Then it cites one piece, and carries all."""

    passage: tuple[Citation, ...] = Field(
        (), description="The whole statement, verse by verse, where it runs over a verse end."
    )

    @property
    def verse_keys(self) -> list[str]:
        return [piece.verse_key for piece in self.passage or (self,)]


class Scope(Frozen):
    """When a statement holds, and of whom it is made."""

    when: When = "unstated"
    whom: Whom = Field("anyone", description="particular: one person, people or story.")


class EvidenceRef(Excerpt):
    """Words that state a relation."""

    id: str = ""
    relevance: Relevance
    rule_id: str
    reviewed_by: str
    jointly_with: tuple[str, ...] = Field(
        (), description="The ids of what the text requires besides the source."
    )
    narrowed: bool = Field(False, description="The words limit it in a way that has no id.")
    condition: str = Field("", description="That limit, if a reviewer has put it in words.")
    scope: Scope = Scope()

    @model_validator(mode="before")
    @classmethod
    def _ids_alone(cls, fields: Any) -> Any:
        """People, and exports of format 1, also give conditions in words of their own."""
        if isinstance(fields, dict) and isinstance(
            given := fields.get("jointly_with"), list | tuple
        ):
            ids = [each for each in given if str(each) in entities()]
            if words := "; ".join(str(each) for each in given if each not in ids):
                return fields | {"jointly_with": ids, "narrowed": True, "condition": words}
        return fields

    @property
    def conditional(self) -> bool:
        return bool(self.jointly_with) or self.narrowed

    @property
    def weakness(self) -> tuple[bool, bool, bool]:
        """Sorts the Quran's words first; then those of anyone; then those with no condition."""
        return self.source != QURAN, self.scope.whom != "anyone", self.conditional


class CounselRef(EvidenceRef):
    """Words that give counsel."""

    role: Role


class Mention(Citation):
    """Words of a verse that speak of an entity."""

    id: str = ""
    entity_id: str
    relevance: Relevance
    stance: Stance
    agent: str | None = Field(None, description="Who does it.")
    addressee: str | None = Field(None, description="Who is told to do it, or not to.")
    prominence: Prominence = "normal"
    rank: int | None = Field(None, description="Its place among the key verses, from 1.")
    rule_id: str
    reviewed_by: str | None = None
    commentary: Citation | None = Field(None, description="A commentator who reads them so.")


class ContextAssertion(Frozen):
    """One value of one of a behaviour's Bouzidani contexts, or the reason why none is known."""

    behavior_id: str
    field: ContextField
    value: str
    label_ar: str
    label_en: str
    citation_type: Literal["verse", "tafsir", "rule", "unknown"]
    citation_ref: str | None = None
    rule_id: str | None = None
    evidence: Excerpt | None = None
    confidence: float = Field(ge=0, le=1)
    reason_if_unknown: str | None = None


ATTRIBUTES = (
    "valence",
    "parents",
    "definition_ar",
    "definition_en",
    "roots",
    "lemmas",
    "plain_lemmas",
    "phrases",
    "synonyms_ar",
    "synonyms_en",
    "transliterations",
    "antonyms",
    "commentary_terms",
)
"""What a node holds of its entry in the registry."""


class NodeV3(Frozen):
    id: str
    node_type: NodeType
    label_ar: str
    label_en: str
    attributes: dict[str, Any] = {}


def _verses_cited(edge: dict[str, Any], *, by_quran: bool) -> tuple[str, ...]:
    """In the order of the evidence, which is the plainest first."""
    refs = (ref for ref in edge.get("evidence_refs", ()) if (ref.source == QURAN) == by_quran)
    return tuple(dict.fromkeys(key for ref in refs for key in ref.verse_keys))


class Statement(Frozen):
    """What texts say of two entities. All after ``evidence_refs`` is worked out from them."""

    source: str
    target: str
    edge_type: EdgeType | Literal["PRESCRIBED_FOR"]
    evidence_refs: tuple[EvidenceRef, ...]
    id: str = ""
    evidence_count: int = 0
    confidence: float = Field(0, ge=0, le=1)
    verse_keys: tuple[str, ...] = Field((), description="stated_in and commented_on together.")
    stated_in: tuple[str, ...] = Field(
        default_factory=lambda edge: _verses_cited(edge, by_quran=True),
        description="The verses that state it.",
    )
    commented_on: tuple[str, ...] = Field(
        default_factory=lambda edge: _verses_cited(edge, by_quran=False),
        description="The verses on which a commentator said it. They need not state it.",
    )
    sources: tuple[str, ...] = ()
    conditional: bool = Field(False, description="All its evidence names a further condition.")
    scope: Scope = Field(Scope(), description="What all its most general evidence has in common.")


class EdgeV3(Statement):
    """A relation."""

    edge_type: EdgeType


class Counsel(Statement):
    """The source is what to do about the target. That it removes the target is not said."""

    edge_type: Literal["PRESCRIBED_FOR"] = "PRESCRIBED_FOR"
    evidence_refs: tuple[CounselRef, ...]
    role: Role


class GraphMetadata(Frozen):
    schema_version: Literal["3.0"] = "3.0"
    dataset_mode: DatasetMode = "core"
    sources: tuple[str, ...] = Field((), description="The commentaries that it was built with.")


class GraphV3(Frozen):
    metadata: GraphMetadata = GraphMetadata()
    nodes: tuple[NodeV3, ...]
    edges: tuple[EdgeV3, ...]
    mentions: tuple[Mention, ...] = ()
    counsel: tuple[Counsel, ...] = ()
    contexts: tuple[ContextAssertion, ...] = ()
    left_out: SkipJsonSchema[tuple[str, ...]] = Field((), exclude=True)
    """What an older graph claimed that is not in this one, and why. It is no part of the hash."""

    @property
    def statements(self) -> tuple[EdgeV3 | Counsel, ...]:
        return *self.edges, *self.counsel

    @cached_property
    def hash(self) -> str:
        return graph_hash(self.model_dump())

    def hashed_as(self, known: str) -> Self:
        """Give it a hash that is already known to be its own."""
        vars(self)["hash"] = known
        return self


def graph_hash(graph: Mapping[str, Any]) -> str:
    """Of a graph as JSON holds it: the sum of its items' hashes, but in format 1 of the whole."""
    lists = ("nodes", "edges", "mentions", "contexts")
    if graph.get("format_version") == 1:
        return content_hash({part: graph.get(part) for part in ("metadata", *lists)})
    items = (item for part in (*lists, "counsel") for item in graph.get(part, ()))
    return hash_sum(map(content_hash, (graph.get("metadata"), *items)))
