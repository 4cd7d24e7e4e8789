"""What leads to a thing, and what it leads to."""

from qbm.graph.model import EdgeV3
from qbm.graph.vocabulary import PROMOTING
from qbm.lookup.chains import best_chains
from qbm.questions.inquiry import Finding, Inquiry
from qbm.questions.patterns import holds
from qbm.questions.worth import worth

_CHAINS = 8
_PREVENTS = ("PREVENTS",)
_BESIDE_RELATIONS = 5
_FEW_DETAILS = 2


def causes(inquiry: Inquiry) -> Finding:
    return _stated(inquiry, inquiry.incoming(inquiry.topic, PROMOTING))


def strengtheners(inquiry: Inquiry) -> Finding:
    edges = inquiry.incoming(inquiry.topic, PROMOTING)
    return _stated(inquiry, sorted(edges, key=lambda edge: edge.edge_type != "STRENGTHENS"))


def preventers(inquiry: Inquiry) -> Finding:
    return _stated(inquiry, inquiry.incoming(inquiry.topic, _PREVENTS))


def prevents(inquiry: Inquiry) -> Finding:
    return _stated(inquiry, inquiry.outgoing(inquiry.topic, _PREVENTS))


def effects(inquiry: Inquiry) -> Finding | None:
    topic = inquiry.topic
    if topic.lacking:
        return None
    return _stated(inquiry, inquiry.outgoing(topic, PROMOTING) + inquiry.outgoing(topic, _PREVENTS))


def opposite(inquiry: Inquiry) -> Finding:
    return _stated(inquiry, inquiry.opposites(inquiry.topic))


def reward(inquiry: Inquiry) -> Finding:
    return _requital(inquiry, 1)


def punishment(inquiry: Inquiry) -> Finding:
    return _requital(inquiry, -1)


def outcome(inquiry: Inquiry) -> Finding:
    topic = inquiry.topic
    if topic.id.startswith("CSQ"):
        return _or_verses(inquiry, inquiry.incoming(topic, PROMOTING))
    return _or_verses(inquiry, inquiry.outgoing(topic, (*PROMOTING, *_PREVENTS)))


def remedies(inquiry: Inquiry) -> Finding | None:
    topic = inquiry.topic
    if worth(inquiry.snapshot, topic.id) > 0:
        return None
    return _or_verses(inquiry, inquiry.incoming(topic, _PREVENTS) + inquiry.opposites(topic))


def motives(inquiry: Inquiry) -> Finding | None:
    return attainment(inquiry) if worth(inquiry.snapshot, inquiry.topic.id) < 0 else None


def attainment(inquiry: Inquiry) -> Finding:
    return _or_verses(inquiry, inquiry.incoming(inquiry.topic, PROMOTING))


def chains(inquiry: Inquiry) -> Finding:
    """Two-hop chains from a behaviour or, where the wording or the entity is an end, to it."""
    topic = inquiry.topic
    found = [path.hops for path in best_chains(inquiry.snapshot, topic.id, _CHAINS)]
    if inquiry.intent.subject or topic.id.startswith("CSQ"):
        found = [
            [first, last]
            for last in inquiry.incoming(topic, PROMOTING)
            if last.source.startswith(("BEH", "STA"))
            for first in inquiry.edges(inquiry.snapshot.edges_to(last.source))[:2]
            if first.edge_type in PROMOTING and first.source != last.target
        ][:_CHAINS]
    stated = (hops for hops in found if all(map(inquiry.write.evidence, hops)))
    return Finding([inquiry.write.chain(hops) for hops in stated])


def unlisted_relation(inquiry: Inquiry) -> Finding:
    """One end is nothing that the graph knows, so no relation can be stated."""
    return Finding(verse_keys=inquiry.ranked([inquiry.topic.id]))


def _requital(inquiry: Inquiry, assumed: int) -> Finding:
    snapshot, topic = inquiry.snapshot, inquiry.topic
    if topic.id.startswith("CSQ"):
        return outcome(inquiry)
    edges = inquiry.outgoing(topic, (*PROMOTING, *_PREVENTS))

    def sign(edge: EdgeV3) -> int:
        return worth(snapshot, edge.target) * (1 if edge.edge_type in PROMOTING else -1)

    fitting = [edge for edge in edges if sign(edge) == assumed]
    contrary = [edge for edge in edges if sign(edge) == -assumed]
    if contrary and worth(snapshot, topic.id) == -assumed and inquiry.is_unqualified:
        finding = inquiry.of_edges(contrary)
        finding.status = "contradicted"
        return finding
    if fitting and _denies_requital(inquiry):
        finding = inquiry.of_edges(fitting)
        finding.status = "contradicted"
        return finding
    return _or_verses(inquiry, sorted(fitting, key=lambda edge: edge.target[:3] != "CSQ"))


def _denies_requital(inquiry: Inquiry) -> bool:
    """As a rule, and not in some case or as it seems to the asker."""
    question = inquiry.question
    plain = len(question.details) <= _FEW_DETAILS and question.asked == question.folded
    return plain and holds("^(?!why|when|what|how|لماذا|ليش|متى).*<unrequited>", question.skeleton)


def _stated(inquiry: Inquiry, edges: list[EdgeV3]) -> Finding:
    """Only relations answer a bare question. One that wants verses, or says more, gets them."""
    question = inquiry.question
    wants_more = question.details or question.story or holds("<verses>|^<how>", question.skeleton)
    if not edges and wants_more:
        return _or_verses(inquiry, edges)
    return inquiry.with_verses(inquiry.of_edges(edges), inquiry.topic.id, 0)


def _or_verses(inquiry: Inquiry, edges: list[EdgeV3]) -> Finding:
    finding = inquiry.of_edges(edges)
    if not edges:
        finding.notes.append(inquiry.words.say("verses_instead"))
    return inquiry.with_verses(finding, inquiry.topic.id, _BESIDE_RELATIONS)
