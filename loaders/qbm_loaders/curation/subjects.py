"""Works out which claim, and which of its words, a request is about."""

from collections.abc import Mapping
from typing import NamedTuple

from qbm.discovery.served import read_hypotheses
from qbm.errors import InvalidInputError, NotFoundError
from qbm.graph.claim import LINK, Claim
from qbm.graph.intake.claims import Support, named_relation
from qbm.graph.intake.names import entity_id, relation_named
from qbm.graph.intake.wording import claim_name
from qbm.graph.snapshot import Snapshot
from qbm.graph.vocabulary import PROMOTING, EdgeType, Role
from qbm.messages import listed, say
from qbm.text.reference import VerseRef
from qbm_loaders.curation.imports.store import ImportedClaim
from qbm_loaders.curation.request import VerdictRequest

ID_PREFIXES = ("edge_", "counsel_", "evidence_", "mention_", "import_", "HYP_")
_TYPES: dict[str, tuple[EdgeType, ...]] = {
    "promotes": ("LEADS_TO", *PROMOTING),
    "prevents": ("PREVENTS",),
    "opposes": ("OPPOSITE",),
}


class Subject(NamedTuple):
    claim: Claim
    support: Support | None = None
    """The one evidence or mention that was named."""
    imported: ImportedClaim | None = None
    hypothesis: str | None = None
    role: Role | None = None
    """That of the counsel that was named."""


def subject_of(
    snapshot: Snapshot, request: VerdictRequest, imported: Mapping[str, ImportedClaim]
) -> Subject:
    if request.id.startswith("HYP_"):
        return Subject(_hypothesised(snapshot, request), hypothesis=request.id)
    if not request.id:
        return Subject(_named(request))
    if request.source or request.relation or request.target:
        raise InvalidInputError(say("correction-id-or-claim"))
    if edge := snapshot.statements.get(request.id):
        claim = Claim(edge.source, edge.edge_type, edge.target)
        return Subject(claim, role=getattr(edge, "role", None))
    if waiting := imported.get(request.id):
        return Subject(waiting.claim, imported=waiting)
    for edge in snapshot.graph.statements:
        for ref in (ref for ref in edge.evidence_refs if ref.id == request.id):
            return Subject(Claim(edge.source, edge.edge_type, edge.target), ref)
    for mention in (mention for mention in snapshot.graph.mentions if mention.id == request.id):
        return Subject(Claim(mention.entity_id, LINK, mention.verse_key), mention)
    raise NotFoundError(say("correction-unknown-id", id=request.id))


def _named(request: VerdictRequest) -> Claim:
    is_link = relation_named(request.relation or LINK).relation == LINK
    if request.source and not is_link and request.target:
        return named_relation(request.source, request.relation, request.target)
    verse = request.verse or (request.target if request.relation else "")
    if not (request.source and is_link and verse) or (request.target and not request.relation):
        raise InvalidInputError(say("correction-no-subject"))
    verses = VerseRef.parse(verse)
    if verses.first != verses.last or request.commentary:
        raise InvalidInputError(say("correction-one-verse"))
    return Claim(entity_id(request.source), LINK, str(verses))


def _hypothesised(snapshot: Snapshot, request: VerdictRequest) -> Claim:
    found = next((h for h in read_hypotheses(snapshot) if h.hypothesis_id == request.id), None)
    if found is None:
        raise NotFoundError(say("correction-unknown-hypothesis", id=request.id))
    if request.action == "reject":
        raise InvalidInputError(say("correction-reject-hypothesis"))
    if not request.words:
        raise InvalidInputError(say("correction-quote-hypothesis"))
    options = [
        [named_relation(claim.source, edge_type, claim.target) for edge_type in _TYPES[claim.sign]]
        for claim in found.claims
    ]
    if request.source or request.target:
        fitting = [claim for claims in options for claim in claims if claim == _named(request)]
    elif len(options) == 1:
        wanted = relation_named(request.relation).relation if request.relation else None
        fitting = [claim for claim in options[0] if wanted in (None, claim.relation)]
    else:
        fitting = []
    if not fitting:
        relations = listed(claim_name(claims[0]) for claims in options)
        raise InvalidInputError(say("correction-which-relation", relations=relations))
    return fitting[0]
