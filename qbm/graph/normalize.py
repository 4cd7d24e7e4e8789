"""The one way into GraphV3."""

from collections.abc import Iterable, Mapping
from typing import Any, TypeVar

from pydantic import ValidationError

from qbm.errors import ContractError
from qbm.graph.claim import Claim
from qbm.graph.confidence import confidence
from qbm.graph.contract import Texts, check_contract
from qbm.graph.intake.older import from_older
from qbm.graph.intake.shapes import check_version, is_older
from qbm.graph.model import (
    ATTRIBUTES,
    Citation,
    Counsel,
    EdgeV3,
    EvidenceRef,
    GraphV3,
    Mention,
    NodeV3,
    Scope,
    graph_hash,
)
from qbm.hashing import stable_id
from qbm.registry import entities
from qbm.text.reference import verse_order

Stated = TypeVar("Stated", EdgeV3, Counsel)


def normalize_graph(data: GraphV3 | Mapping[str, Any], texts: Texts | None = None) -> GraphV3:
    """A graph in canonical form, so that the same content always has the same hash.

    Repeated claims merge, ids and derived fields are worked out anew, and all is put in order.
    With ``texts``, each quotation must also be what its offsets slice from them.

    An older shape gets QBM's nodes, and keeps the edges whose words are found in ``texts``.
    ``left_out`` names the others.
    """
    if isinstance(data, Mapping):
        check_version(data)
        if is_older(data):
            data = from_older(data, registry_nodes(), texts)
    try:
        graph = GraphV3.model_validate(data)
    except ValidationError as error:
        first = error.errors()[0]
        place = ".".join(map(str, first["loc"]))
        raise ContractError(f"This is not a GraphV3: {place}: {first['msg']}.") from error
    check_contract(graph, texts)
    normal = in_order(graph)
    if (
        isinstance(data, Mapping)
        and "build_hash" in data
        and data["build_hash"] == graph_hash(data)
    ):
        # An unedited export. Its confidences and its hash may be an earlier release's.
        exported = {edge.id: {"confidence": edge.confidence} for edge in graph.edges}
        edges = tuple(edge.model_copy(update=exported.get(edge.id)) for edge in normal.edges)
        return normal.model_copy(update={"edges": edges}).hashed_as(data["build_hash"])
    return normal


def in_order(graph: GraphV3) -> GraphV3:
    """A graph, or any part of one, in canonical form. Nothing is checked."""
    return GraphV3(
        metadata=graph.metadata,
        nodes=tuple(sorted(graph.nodes, key=lambda node: node.id)),
        edges=_merged(graph.edges),
        counsel=_merged(graph.counsel),
        mentions=_mentions(graph.mentions),
        contexts=tuple(
            sorted(set(graph.contexts), key=lambda c: (c.behavior_id, c.field, c.value))
        ),
        left_out=graph.left_out,
    )


def registry_nodes() -> tuple[NodeV3, ...]:
    own = {"id", "node_type", "label_ar", "label_en"}
    return tuple(
        NodeV3(
            attributes=entity.model_dump(mode="json", include=set(ATTRIBUTES)),
            **entity.model_dump(include=own),
        )
        for entity in entities().values()
    )


def _merged(statements: Iterable[Stated]) -> tuple[Stated, ...]:
    """One for each meaning. Counsel in another role is other counsel."""
    alike: dict[tuple[Claim, str], list[Stated]] = {}
    for each in statements:
        claim = Claim(each.source, each.edge_type, each.target).canonical
        alike.setdefault((claim, each.role if isinstance(each, Counsel) else ""), []).append(each)
    return tuple(_worked_out(*meaning, alike[meaning]) for meaning in sorted(alike))


def _worked_out(claim: Claim, role: str, alike: list[Stated]) -> Stated:
    own_id = stable_id("counsel", *claim, role) if role else claim.edge_id
    refs = (ref for each in alike for ref in each.evidence_refs)
    unique: dict[str, EvidenceRef] = {}
    for ref in sorted(refs, key=lambda ref: (_evidence_order(ref), ref.model_dump_json())):
        unique.setdefault(stable_id("evidence", own_id, *_address(ref)), ref)
    evidence = tuple(ref.model_copy(update={"id": ref_id}) for ref_id, ref in unique.items())
    keys = {key for ref in evidence for key in ref.verse_keys}
    return alike[0].model_validate(
        {
            "id": own_id,
            "source": claim.source,
            "target": claim.target,
            "edge_type": claim.relation,
            "role": role,
            "evidence_refs": evidence,
            "evidence_count": len(evidence),
            "confidence": confidence(evidence),
            "verse_keys": sorted(keys, key=verse_order),
            "sources": list(dict.fromkeys(ref.source for ref in evidence)),
            "conditional": all(ref.conditional for ref in evidence),
            "scope": _common_scope([ref.scope for ref in evidence]),
        }
    )


def _common_scope(scopes: list[Scope]) -> Scope:
    general = [scope for scope in scopes if scope.whom == "anyone"] or scopes
    return general[0] if len(set(general)) == 1 else Scope(whom=general[0].whom)


def _mentions(mentions: Iterable[Mention]) -> tuple[Mention, ...]:
    unique = {
        stable_id("mention", mention.entity_id, *_address(mention)): mention
        for mention in sorted(mentions, key=lambda m: (m.entity_id, _text_order(m), m.rule_id))
    }
    return tuple(m if m.id == i else m.model_copy(update={"id": i}) for i, m in unique.items())


def _address(citation: Citation) -> tuple[str, int, int]:
    return citation.place, citation.char_start, citation.char_end


def _text_order(citation: Citation) -> tuple[Any, ...]:
    return verse_order(citation.verse_key), _address(citation)


def _evidence_order(ref: EvidenceRef) -> tuple[Any, ...]:
    """The plainest first: by its weakness, then in one verse."""
    return ref.weakness, bool(ref.passage), _text_order(ref)
