"""What discovery finds. It is stored by address, and the words are added when it is served."""

from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple, Self

from pydantic import Field

from qbm.graph.model import EdgeV3, Frozen
from qbm.graph.snapshot import Snapshot
from qbm.lookup.chains import EVIDENCE_PER_HOP
from qbm.messages import current_language

FORMAT_VERSION = 2
HypothesisType = Literal["path", "bridge", "motif", "link_prediction"]
Sign = Literal["promotes", "prevents", "opposes"]
Shuffled = Literal["evidence", "ties"]
"""The verses and relations from which ties are made, or the finished ties."""


def best_verses(edges: Iterable[EdgeV3]) -> list[str]:
    refs = (ref for edge in edges for ref in edge.evidence_refs[:EVIDENCE_PER_HOP])
    return list(dict.fromkeys(key for ref in refs for key in ref.verse_keys))


class Evidence(Frozen):
    """The stated relations on which a finding rests. None of them states the finding."""

    nodes: list[str]
    edge_ids: list[str]
    verse_keys: list[str] = Field(description="Quoted or commented on: each edge says which.")
    edges: list[EdgeV3] = Field([], description="Each with its best evidence.")

    @classmethod
    def of(cls, nodes: Iterable[str], edges: Sequence[EdgeV3]) -> Self:
        return cls(
            nodes=list(dict.fromkeys(nodes)),
            edge_ids=list(dict.fromkeys(edge.id for edge in edges)),
            verse_keys=best_verses(edges),
        )

    def quoted(self, snapshot: Snapshot) -> Self:
        edges = [
            edge.model_copy(update={"evidence_refs": edge.evidence_refs[:EVIDENCE_PER_HOP]})
            for edge in (snapshot.edges[edge_id] for edge_id in self.edge_ids)
        ]
        return self.model_copy(update={"edges": edges})


class Chance(Frozen):
    """A figure beside what degree-preserving shuffles of the same graph give."""

    observed: float
    shuffles: int
    mean: float
    deviation: float
    z_score: float | None = Field(description="None if every shuffle gives the same.")
    p_value: float = Field(description="The share of shuffles that reach it, itself counted.")


class Bridge(Frozen):
    id: str
    label_ar: str
    label_en: str
    betweenness: float
    share: float = Field(description="Of the betweenness of all behaviours together.")
    promoted_by: list[str]
    promotes: list[str]
    examples: list[Evidence] = Field(description="Two-hop chains that run through it.")
    rule_id: str = "DISCOVERY_BRIDGE"


class Community(Frozen):
    id: int
    label: str
    label_ar: str
    members: list[str] = Field(description="First those that share most verses with the rest.")
    terms: list[str] = Field(description="Lemmas that mark the verses which its members share.")
    verse_keys: list[str] = Field(description="The verses that bring most members together.")
    stability: float = Field(description="1 if it comes back whole from every disturbed graph.")
    rule_id: str = "DISCOVERY_COMMUNITY"


class Modularity(Frozen):
    weighted: Chance
    unweighted: Chance = Field(description="Of the same partitions, with every tie counted as 1.")


class Motif(Frozen):
    id: str
    label: str
    label_ar: str
    pattern: str
    support: int
    chance: Chance
    examples: list[Evidence] = Field(description="Their nodes are A, B and C, in that order.")
    rule_id: str = "DISCOVERY_MOTIF"


class Ranking(Frozen):
    auc: float
    hits_at: dict[int, float]


class PredictionQuality(Frozen):
    """How well held-out relations are found again, beside a guess from degrees alone."""

    held_out: int
    folds: int
    model: Ranking
    degree_baseline: Ranking


class Structure(Frozen):
    """All but the hypotheses, which are kept apart."""

    bridges: list[Bridge]
    communities: list[Community]
    modularity: dict[Shuffled, Modularity] = Field(description="By what is shuffled.")
    motifs: list[Motif]
    link_prediction: PredictionQuality


class Objection(Frozen):
    kind: Literal[
        "contrary_relation",
        "stated_opposites",
        "one_without_other",
        "contrary_stance",
        "contrary_wording",
    ]
    source: str
    target: str
    verse_keys: list[str] = Field(description="The verses that themselves speak against it.")
    commented_on: list[str] = Field([], description="The verses on which a commentator does.")
    edge_id: str | None = None
    chunk_ids: list[str] = []


class FalsificationResult(Frozen):
    counter_evidence_found: bool
    counter_evidence: list[str] = Field(description="Verse keys: places to read, not refutations.")
    objections: list[Objection]
    search_scope: Literal["full_corpus"] = "full_corpus"
    verses_searched: int
    relations_searched: int
    commentaries_searched: list[str]


class Conjecture(Frozen):
    source: str
    sign: Sign
    target: str


class Hypothesis(Frozen):
    hypothesis_id: str
    hypothesis_type: HypothesisType
    statement: str
    statement_ar: str
    involved_behaviors: list[str]
    claims: list[Conjecture] = Field(description="What would hold if it were true. None is stated.")
    evidence_bundle: Evidence
    confidence_score: float = Field(description="The product of the factors: not a probability.")
    confidence_factors: dict[str, float]
    falsification_check: FalsificationResult
    rule_id: str
    is_confirmed: Literal[False] = False
    promotion_blocked: Literal[True] = True
    generated_at: str | None = None

    def quoted(self, snapshot: Snapshot) -> Self:
        """With its evidence's words, and its statement in the current language."""
        statement = self.statement_ar if current_language() == "ar" else self.statement
        bundle = self.evidence_bundle.quoted(snapshot)
        return self.model_copy(update={"evidence_bundle": bundle, "statement": statement})


class Results(NamedTuple):
    """All that one run gives."""

    findings: Structure
    hypotheses: list[Hypothesis]
    ties: dict[tuple[str, str], int]
    """What Louvain ran on."""
    traits: set[tuple[str, str]]
    """What node similarity ran on."""
    similar: dict[tuple[str, str], float]
