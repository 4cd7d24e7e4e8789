"""Behaviours side by side."""

from collections import Counter
from collections.abc import Callable, Sequence

from qbm.graph.model import EdgeV3
from qbm.graph.vocabulary import EDGE_TYPES, PROMOTING
from qbm.messages import say
from qbm.questions.claims import COUNT_RULE
from qbm.questions.handlers.pairs import edges_between, together, two_topics
from qbm.questions.handlers.subject import define, tally
from qbm.questions.inquiry import DraftAnswer, Inquiry, in_turns
from qbm.questions.question import Topic
from qbm.questions.roles import is_deed
from qbm.questions.wording import sentence
from qbm.registry import type_of
from qbm.registry.relations import phrases_of

_CAUSAL = (*PROMOTING, "PREVENTS")
_FEW = 3
_SIMILAR = 5
_Tie = tuple[str, bool, bool]
"""The other end of a relation, whether it is the target, and whether the relation promotes."""


def comparison(inquiry: Inquiry) -> DraftAnswer:
    pair, ids = two_topics(inquiry), inquiry.question.ids
    claims = [claim(inquiry, entity_id) for claim in (define, tally) for entity_id in ids]
    edges = edges_between(inquiry, *pair) + _shared(inquiry, inquiry.outgoing, _CAUSAL)[: 2 * _FEW]
    for topic in inquiry.question.topics:
        own = inquiry.outgoing(topic, _CAUSAL) or inquiry.incoming(topic, _CAUSAL)
        edges += [edge for edge in own if edge not in edges][:_FEW]
    claims += [*map(inquiry.write.edge, edges), *together(inquiry, *pair)[:_FEW]]
    return DraftAnswer(
        claims, verse_keys=in_turns(inquiry.ranked([entity_id]) for entity_id in ids)
    )


def shared_causes(inquiry: Inquiry) -> DraftAnswer:
    return inquiry.of_edges(_shared(inquiry, inquiry.incoming, PROMOTING))


def shared_effects(inquiry: Inquiry) -> DraftAnswer:
    return inquiry.of_edges(_shared(inquiry, inquiry.outgoing, _CAUSAL))


def similar(inquiry: Inquiry) -> DraftAnswer:
    """By the share of their relations that they have in common or, failing any, of their verses."""
    subject = inquiry.topic.id
    own = _ties(inquiry, subject)
    others = {
        node.id: _ties(inquiry, node.id)
        for node in inquiry.snapshot.graph.nodes
        if node.id != subject and node.node_type == type_of(subject)
    }
    likeness = {o: len(own.keys() & t) / len(own | t) for o, t in others.items() if own.keys() & t}
    claims = []
    for other in sorted(likeness, key=lambda other: -likeness[other])[:_SIMILAR]:
        shared = [tie for tie in own if tie in others[other]][:_FEW]
        text = sentence(
            "answer-similar", subject, other, shared=phrases_of(tie[0] for tie in shared)
        )
        edges = [ties[tie] for tie in shared for ties in (own, others[other])]
        claims.append(inquiry.write.of_edges(text, edges, rules=[COUNT_RULE]))
    return DraftAnswer(claims, [say("answer-measured")]) if claims else companions(inquiry)


def companions(inquiry: Inquiry) -> DraftAnswer:
    """The behaviours that share most verses with it."""
    subject = inquiry.topic.id
    keys = [mention.verse_key for mention in inquiry.mentions(subject)]
    named = ({m.entity_id for m in inquiry.snapshot.mentions_in(key)} for key in keys)
    counts = Counter(i for ids in named for i in sorted(ids) if i != subject and is_deed(i))
    claims = [
        inquiry.write.of_mentions(
            sentence("answer-similar-verses", subject, other, total=total),
            inquiry.mentions(other, keys),
            [subject, other],
            [COUNT_RULE],
        )
        for other, total in counts.most_common(_SIMILAR)
    ]
    return DraftAnswer(claims, [say("answer-measured")])


def _ties(inquiry: Inquiry, entity_id: str) -> dict[_Tie, EdgeV3]:
    topic = Topic("", (entity_id,))
    edges = inquiry.outgoing(topic, EDGE_TYPES) + inquiry.incoming(topic, EDGE_TYPES)
    return {_tie(edge, topic): edge for edge in edges if edge.edge_type != "OPPOSITE"}


def _tie(edge: EdgeV3, topic: Topic) -> _Tie:
    outward = edge.source in topic.readings
    return edge.target if outward else edge.source, outward, edge.edge_type in PROMOTING


def _shared(
    inquiry: Inquiry, side: Callable[[Topic, Sequence[str]], list[EdgeV3]], types: Sequence[str]
) -> list[EdgeV3]:
    """For each tie that all the topics have, the best edge of each."""
    topics = {topic.id: topic for topic in inquiry.question.topics}.values()
    each = [{_tie(e, topic): e for e in reversed(side(topic, types))} for topic in topics]
    shared = [tie for tie in reversed(each[0]) if all(tie in ties for ties in each)]
    return [ties[tie] for tie in shared for ties in each]
