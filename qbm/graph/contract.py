"""What every graph must satisfy before it is stored or served."""

from collections.abc import Iterator, Mapping
from itertools import islice

from qbm.errors import ContractError
from qbm.graph.model import Citation, GraphV3
from qbm.graph.vocabulary import RULES, UNKNOWN
from qbm.registry import BEHAVIOR_COUNT, behaviors, entities
from qbm.registry.sources import QURAN, SOURCES, cited_source
from qbm.text.reference import is_verse_key

Texts = Mapping[str, str]
"""Stored texts, by the ``place`` of the citations that point into them."""

_SHOWN = 10


def check_contract(graph: GraphV3, texts: Texts | None = None) -> None:
    """Raise ``ContractError`` on any breach. With ``texts``, quotations are sliced from them."""
    if breaches := list(islice(_breaches(graph, texts), _SHOWN)):
        raise ContractError("The graph breaks the contract:\n" + "\n".join(breaches))


def citations(graph: GraphV3) -> Iterator[Citation]:
    """Every quotation in a graph."""
    for edge in graph.statements:
        for ref in edge.evidence_refs:
            yield from (ref, *ref.passage)
    for mention in graph.mentions:
        yield from filter(None, (mention, mention.commentary))
    for words in filter(None, (context.evidence for context in graph.contexts)):
        yield from (words, *words.passage)


def _breaches(graph: GraphV3, texts: Texts | None) -> Iterator[str]:
    yield from _node_breaches(graph)
    named = {mention.entity_id for mention in graph.mentions}
    rules = {mention.rule_id for mention in graph.mentions}
    for edge in graph.statements:
        named |= {edge.source, edge.target}
        rules |= {ref.rule_id for ref in edge.evidence_refs}
        if edge.source == edge.target:
            yield f"{edge.source} is related to itself."
        if not edge.evidence_refs:
            yield f"{edge.source} {edge.edge_type} {edge.target} has no evidence."
    for context in graph.contexts:
        named.add(context.behavior_id)
        rules |= {context.rule_id} if context.rule_id else set()
        if not (context.reason_if_unknown if context.value == UNKNOWN else context.citation_ref):
            yield f"{context.behavior_id}: {context.field} has neither citation nor reason."
    yield from (f"{i} is not a node." for i in sorted(named - {node.id for node in graph.nodes}))
    yield from (f"{rule} is not a rule." for rule in sorted(rules - RULES))
    for citation in citations(graph):
        if fault := citation_fault(citation, texts):
            yield f"{citation.place} at {citation.char_start}-{citation.char_end} {fault}."


def _node_breaches(graph: GraphV3) -> Iterator[str]:
    if len({node.id for node in graph.nodes}) != len(graph.nodes):
        yield "Two nodes have one id."
    for node in graph.nodes:
        if (known := entities().get(node.id)) and known.node_type != node.node_type:
            yield f"{node.id} cannot be of type {node.node_type}."
    found = {node.id for node in graph.nodes if node.node_type == "BEHAVIOR"}
    if odd := found ^ {behavior.id for behavior in behaviors()}:
        yield f"It must have exactly the {BEHAVIOR_COUNT} behaviours: see {', '.join(sorted(odd))}."


def citation_fault(citation: Citation, texts: Texts | None) -> str | None:
    if citation.source != QURAN and citation.source not in SOURCES:
        return "is from no source that QBM knows"
    kind = cited_source(citation.source).kind
    if kind != "hadith" and not is_verse_key(citation.verse_key):
        return "names no verse"
    if (kind in ("tafsir", "hadith")) != (citation.chunk_id is not None):
        return "must name a chunk if, and only if, it is from a commentary or a hadith"
    if not citation.quote or len(citation.quote) != citation.char_end - citation.char_start:
        return "does not slice to its quote"
    if texts is not None:
        sliced = texts.get(citation.place, "")[citation.char_start : citation.char_end]
        return None if sliced == citation.quote else "does not slice to its quote"
    return None
