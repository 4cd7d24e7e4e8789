"""What leads to a thing, and what it leads to."""

from collections.abc import Sequence

from qbm.graph.model import EdgeV3, Statement
from qbm.graph.standing import LINKING_TYPES
from qbm.graph.vocabulary import PROMOTING
from qbm.lookup.chains import best_chains
from qbm.lookup.evidence import rank_counsel
from qbm.messages import say
from qbm.questions.inquiry import DraftAnswer, Inquiry
from qbm.questions.patterns import holds
from qbm.questions.roles import sign_of
from qbm.registry import type_of

_CHAINS = 8
_PREVENTS = ("PREVENTS",)
_BESIDE_RELATIONS = 5
_FEW_DETAILS = 2


def causes(inquiry: Inquiry) -> DraftAnswer:
    return _stated(inquiry, inquiry.incoming(inquiry.topic, PROMOTING))


def strengtheners(inquiry: Inquiry) -> DraftAnswer:
    edges = inquiry.incoming(inquiry.topic, PROMOTING)
    return _stated(inquiry, sorted(edges, key=lambda edge: edge.edge_type != "STRENGTHENS"))


def preventers(inquiry: Inquiry) -> DraftAnswer:
    return _stated(inquiry, inquiry.incoming(inquiry.topic, _PREVENTS))


def prevents(inquiry: Inquiry) -> DraftAnswer:
    return _stated(inquiry, inquiry.outgoing(inquiry.topic, _PREVENTS))


def effects(inquiry: Inquiry) -> DraftAnswer | None:
    topic = inquiry.topic
    if topic.lacking:
        return None
    return _stated(inquiry, inquiry.outgoing(topic, PROMOTING) + inquiry.outgoing(topic, _PREVENTS))


def opposite(inquiry: Inquiry) -> DraftAnswer:
    return _stated(inquiry, inquiry.opposites(inquiry.topic))


def reward(inquiry: Inquiry) -> DraftAnswer:
    return _requital(inquiry, 1)


def punishment(inquiry: Inquiry) -> DraftAnswer:
    return _requital(inquiry, -1)


def outcome(inquiry: Inquiry) -> DraftAnswer:
    topic = inquiry.topic
    if type_of(topic.id) == "CONSEQUENCE":
        return _or_verses(inquiry, inquiry.incoming(topic, PROMOTING))
    return _or_verses(inquiry, inquiry.outgoing(topic, (*PROMOTING, *_PREVENTS)))


def remedies(inquiry: Inquiry) -> DraftAnswer | None:
    topic = inquiry.topic
    if topic.sign > 0:
        return None
    counsel = rank_counsel(inquiry.snapshot, topic.id)
    own = [each for each in counsel if each.role != "from_others" and inquiry.write.evidence(each)]
    return _or_verses(
        inquiry, [*own, *inquiry.incoming(topic, _PREVENTS), *inquiry.opposites(topic)]
    )


def motives(inquiry: Inquiry) -> DraftAnswer | None:
    return attainment(inquiry) if inquiry.topic.sign <= 0 else None


def attainment(inquiry: Inquiry) -> DraftAnswer:
    return _or_verses(inquiry, inquiry.incoming(inquiry.topic, PROMOTING))


def chains(inquiry: Inquiry) -> DraftAnswer:
    """Two-hop chains from a behaviour or, where the wording or the entity is an end, to it."""
    topic = inquiry.topic
    found = [path.hops for path in best_chains(inquiry.snapshot, topic.id, _CHAINS)]
    if inquiry.intent.subject or type_of(topic.id) == "CONSEQUENCE":
        found = [
            [first, last]
            for last in inquiry.incoming(topic, PROMOTING)
            if type_of(last.source) in LINKING_TYPES
            for first in inquiry.edges(inquiry.snapshot.edges_to(last.source))[:2]
            if first.edge_type in PROMOTING and first.source != last.target
        ][:_CHAINS]
    stated = (hops for hops in found if all(map(inquiry.write.evidence, hops)))
    return DraftAnswer([inquiry.write.chain(hops) for hops in stated])


def unlisted_relation(inquiry: Inquiry) -> DraftAnswer:
    """One end is nothing that the graph knows, so no relation can be stated."""
    return DraftAnswer()


def _requital(inquiry: Inquiry, assumed: int) -> DraftAnswer:
    topic = inquiry.topic
    if type_of(topic.id) == "CONSEQUENCE":
        return outcome(inquiry)
    edges = inquiry.outgoing(topic, (*PROMOTING, *_PREVENTS))

    def sign(edge: EdgeV3) -> int:
        return sign_of(edge.target) * (1 if edge.edge_type in PROMOTING else -1)

    fitting = [edge for edge in edges if sign(edge) == assumed]
    contrary = [edge for edge in edges if sign(edge) == -assumed]
    if contrary and topic.sign == -assumed and inquiry.is_unqualified:
        draft = inquiry.of_edges(contrary)
        draft.status = "contradicted"
        return draft
    if fitting and _denies_requital(inquiry):
        draft = inquiry.of_edges(fitting)
        draft.status = "contradicted"
        return draft
    return _or_verses(
        inquiry, sorted(fitting, key=lambda edge: type_of(edge.target) != "CONSEQUENCE")
    )


def _denies_requital(inquiry: Inquiry) -> bool:
    """As a rule, and not in some case or as it seems to the asker."""
    question = inquiry.question
    plain = len(question.details) <= _FEW_DETAILS and question.asked == question.folded
    return plain and holds("^(?!why|when|what|how|لماذا|ليش|متى).*<unrequited>", question.skeleton)


def _stated(inquiry: Inquiry, edges: list[EdgeV3]) -> DraftAnswer:
    """Only relations answer a bare question. One that wants verses, or says more, gets them."""
    question = inquiry.question
    wants_more = question.details or question.story or holds("<verses>|^<how>", question.skeleton)
    if not edges and wants_more:
        return _or_verses(inquiry, edges)
    return inquiry.with_verses(inquiry.of_edges(edges), inquiry.topic.id, 0)


def _or_verses(inquiry: Inquiry, edges: Sequence[Statement]) -> DraftAnswer:
    draft = inquiry.of_edges(edges)
    if not edges:
        draft.notes.append(say("answer-verses-instead"))
        draft.status = "no_evidence"
        return draft
    return inquiry.with_verses(draft, inquiry.topic.id, _BESIDE_RELATIONS)
