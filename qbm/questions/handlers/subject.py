"""Questions about one behaviour: what it is, its verses, and how many they are."""

from qbm.graph.vocabulary import EDGE_TYPES, PROMOTING
from qbm.graph.wording import places
from qbm.questions.claims import COUNT_RULE
from qbm.questions.handlers.contexts import known_contexts
from qbm.questions.handlers.pairs import edges_between
from qbm.questions.inquiry import DraftAnswer, Inquiry, cited_verses, in_turns
from qbm.questions.model import AnswerClaim
from qbm.questions.roles import DISAPPROVING, is_deed
from qbm.questions.wording import sentence
from qbm.registry import type_of

_FEW = 4


def verses(inquiry: Inquiry) -> DraftAnswer:
    topic, question = inquiry.topic, inquiry.question
    edges = [e for other in question.topics for e in edges_between(inquiry, topic, other)]
    if type_of(topic.id) in ("CONSEQUENCE", "STATE") and len(question.ids) == 1:
        edges = inquiry.incoming(topic, PROMOTING)[:_FEW]
        if topic.sign < 0:
            edges = inquiry.incoming(topic, ["PREVENTS"])[:_FEW] + edges
    if question.cited.reference:
        edges = []
    draft = inquiry.with_verses(inquiry.of_edges(edges), topic.id)
    neighbours = [reading for reading in topic.readings if is_deed(reading)]
    for other in dict.fromkeys((*question.ids, *neighbours)):
        if other != topic.id:
            _add_best_verses(inquiry, draft, other)
    return draft


def _add_best_verses(inquiry: Inquiry, draft: DraftAnswer, entity_id: str) -> None:
    keys = draft.verse_keys or cited_verses(draft.claims)
    mentions = inquiry.mentions(entity_id, inquiry.ranked([entity_id]))[:2]
    draft.claims += [c for c in map(inquiry.write.mention, mentions) if c not in draft.claims]
    draft.verse_keys = in_turns([[*keys[:6], *(m.verse_key for m in mentions), *keys]])


def definition(inquiry: Inquiry) -> DraftAnswer:
    draft = verses(inquiry)
    draft.claims.insert(0, define(inquiry, inquiry.topic.id))
    return draft


def define(inquiry: Inquiry, entity_id: str) -> AnswerClaim:
    return inquiry.write.definition(entity_id, inquiry.mentions(entity_id))


def profile(inquiry: Inquiry) -> DraftAnswer:
    topic = inquiry.topic
    groups = (
        inquiry.outgoing(topic, PROMOTING),
        inquiry.outgoing(topic, ["PREVENTS"]),
        inquiry.incoming(topic, PROMOTING),
        inquiry.incoming(topic, ["PREVENTS"]),
        inquiry.opposites(topic),
    )
    claims = [define(inquiry, topic.id), tally(inquiry, topic.id)]
    claims += [inquiry.write.edge(edge) for edges in groups for edge in edges[:_FEW]]
    claims += map(inquiry.write.context, known_contexts(inquiry, topic.id))
    shown = sum(len(edges[:_FEW]) for edges in groups)
    notes = inquiry.cut(sum(map(len, groups)), shown)
    return inquiry.with_verses(DraftAnswer(claims, notes), topic.id, _FEW)


def relations(inquiry: Inquiry) -> DraftAnswer:
    topic = inquiry.topic
    edges = inquiry.outgoing(topic, EDGE_TYPES) + inquiry.incoming(topic, EDGE_TYPES)
    return inquiry.of_edges(inquiry.edges(edges))


def tally(inquiry: Inquiry, entity_id: str) -> AnswerClaim:
    mentions = inquiry.mentions(entity_id)
    meccan = sum(inquiry.snapshot.verses[mention.verse_key].meccan for mention in mentions)
    text = sentence(
        "answer-count",
        entity_id,
        total=len(mentions),
        meccan=meccan,
        medinan=len(mentions) - meccan,
    )
    return inquiry.write.of_mentions(text, mentions[:2], [entity_id], [COUNT_RULE])


def count(inquiry: Inquiry) -> DraftAnswer:
    claims = [tally(inquiry, entity_id) for entity_id in inquiry.question.ids]
    return inquiry.with_verses(DraftAnswer(claims), inquiry.topic.id, 0)


def revelation(inquiry: Inquiry) -> DraftAnswer:
    """Meccan against Medinan."""
    claims, rankings = [], []
    for behavior in inquiry.question.behaviors:
        claims.append(tally(inquiry, behavior))
        for period in ("meccan", "medinan"):
            mentions = [
                mention
                for mention in inquiry.mentions(behavior)
                if inquiry.snapshot.verses[mention.verse_key].meccan == (period == "meccan")
            ]
            if keys := [mention.verse_key for mention in mentions]:
                text = sentence(
                    f"answer-period-{period}", behavior, total=len(keys), places=places(keys)
                )
                claims.append(inquiry.write.of_mentions(text, mentions, [behavior], [COUNT_RULE]))
                rankings.append(keys)
    return DraftAnswer(claims, verse_keys=in_turns(rankings))


def neglect(inquiry: Inquiry) -> DraftAnswer:
    """The absence of a thing is not the thing, so its relations say nothing here."""
    topic = inquiry.question.topics[0]
    if not topic.is_deed:
        return inquiry.of_edges(inquiry.incoming(topic, ["PREVENTS"]))
    stances = ("negated", *DISAPPROVING) if topic.sign > 0 else ()
    keys = inquiry.verses_with(topic.id, stances)
    draft = DraftAnswer(notes=[sentence("answer-absence", topic.id)], verse_keys=keys)
    return inquiry.with_verses(draft, topic.id)
