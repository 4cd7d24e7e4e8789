"""The dossier: all that the graph knows of one entity."""

from functools import cached_property

from pydantic import Field

from qbm.graph.model import ContextAssertion, Counsel, EdgeV3, Frozen
from qbm.graph.reply import DOSSIER_VERSION
from qbm.hashing import content_hash
from qbm.lookup.chains import CausalPath
from qbm.lookup.evidence import TafsirChunk, VerseEvidence
from qbm.registry import NodeType, Valence


class BouzidaniContexts(Frozen):
    """Each field holds its known values, or one ``unknown`` with the reason."""

    organ_links: list[ContextAssertion]
    internal_external: list[ContextAssertion]
    situational_context: list[ContextAssertion]
    systemic_context: list[ContextAssertion]
    spatial_context: list[ContextAssertion]
    temporal_context: list[ContextAssertion]
    intention_niyyah: list[ContextAssertion]
    recurrence_dawrah: list[ContextAssertion]


class NamedEntity(Frozen):
    id: str
    label_ar: str
    label_en: str


class Associate(NamedEntity):
    """An agent, heart state or consequence, and what ties it to the behaviour."""

    relation: str = Field(
        description="An edge type; for an agent: does, does_not, told_to, told_not_to, may "
        "or consoled."
    )
    edge_id: str | None = None
    verse_keys: list[str] = Field(description="The verses that state it.")
    commented_on: list[str] = Field([], description="Those on which a commentator said it.")


class EvidenceStats(Frozen):
    verses: int
    direct_verses: int
    indirect_verses: int
    meccan_verses: int
    medinan_verses: int
    stances: dict[str, int] = Field(description="Verses by stance. A verse may have several.")
    tafsir_chunks: dict[str, int]
    outgoing_edges: int
    incoming_edges: int
    edge_evidence: int


class Outline(Frozen):
    """What a summary has of a dossier."""

    node_type: NodeType
    valence: Valence
    label_ar: str
    label_en: str
    parents: list[str] = Field(description="What an act is a kind of.")
    kinds: list[NamedEntity] = Field(
        description="The acts under it. Nothing of it is said of them."
    )
    definition_ar: str
    definition_en: str
    roots: list[str]
    stems: list[str]
    verb_forms: list[str]
    synonyms_ar: list[str]
    synonyms_en: list[str]
    transliterations: list[str]
    evidence_stats: EvidenceStats
    completeness_score: float = Field(ge=0, le=1)


class BehaviorDossier(Outline):
    behavior_id: str
    antonyms: list[str]
    morphological_variants: list[str]
    quranic_phrases: list[str]

    quran_evidence: list[VerseEvidence] = Field(description="Every linked verse, best first.")
    tafsir_evidence: dict[str, list[TafsirChunk]] = Field(description="Each source's best.")

    outgoing_edges: list[EdgeV3]
    incoming_edges: list[EdgeV3]
    counsel: list[Counsel] = Field(description="What to do about it.")
    prescribed_for: list[Counsel] = Field(description="Where it is itself the counsel.")
    causal_paths: list[CausalPath]
    agents: list[Associate]
    heart_states: list[Associate]
    consequences: list[Associate]

    bouzidani_contexts: BouzidaniContexts

    missing_fields: list[str]
    generated_at: str | None = Field(
        None, description="The build's time. Never hashed or exported."
    )
    schema_version: str = DOSSIER_VERSION

    @cached_property
    def hash(self) -> str:
        return content_hash(self.model_dump(exclude={"generated_at"}))
