"""How two things bear on each other, where the question asserts nothing."""

from collections.abc import Sequence
from itertools import combinations

from qbm.discovery.paths import find_paths
from qbm.graph.model import EdgeV3
from qbm.graph.vocabulary import EDGE_TYPES
from qbm.graph.wording import places
from qbm.messages import say
from qbm.questions.inquiry import DraftAnswer, Inquiry, cited_verses
from qbm.questions.model import AnswerClaim
from qbm.questions.question import Topic
from qbm.questions.wording import sentence

_UNASKED_HOPS = 3
_CANDIDATES = 30
_TOGETHER = 5
_MOST_RELATED = 5


def edges_between(inquiry: Inquiry, first: Topic, second: Topic) -> list[EdgeV3]:
    if first.id == second.id:
        return []
    onward = (e for e in inquiry.outgoing(first, EDGE_TYPES) if e.target in second.readings)
    back = (e for e in inquiry.incoming(first, EDGE_TYPES) if e.source in second.readings)
    return [*onward, *back]


def relationship(inquiry: Inquiry) -> DraftAnswer:
    pair = two_topics(inquiry)
    pairs = combinations(inquiry.question.topics[:_MOST_RELATED], 2)
    edges = {edge.id: edge for two in pairs for edge in edges_between(inquiry, *two)}
    ends = {topic.id for topic in pair}
    counsel = [
        c for end in sorted(ends) for c in inquiry.snapshot.counsel_to(end) if c.target in ends
    ]
    draft = inquiry.of_edges([*edges.values(), *filter(inquiry.write.evidence, counsel)])
    if not draft.claims:
        first, second = (topic.id for topic in pair)
        found = chains_between(inquiry, first, second)
        found += chains_between(inquiry, second, first, 2)
        draft.claims = [inquiry.write.chain(hops) for hops in sorted(found, key=len)[:2]]
    shared = together(inquiry, *pair)
    if shared and not draft.verse_keys:
        draft.notes.append(say("answer-only-together"))
    keys = draft.verse_keys + cited_verses(shared) + cited_verses(draft.claims)
    # A verse that names both tells more than a chain through other things.
    draft.claims = draft.claims + shared if edges or counsel else shared + draft.claims
    draft.verse_keys = list(dict.fromkeys(keys + inquiry.ranked([pair[0].id])))
    return draft


def two_topics(inquiry: Inquiry) -> tuple[Topic, Topic]:
    first, *others = inquiry.question.topics
    return first, next(other for other in others if other.id != first.id)


def together(inquiry: Inquiry, first: Topic, second: Topic) -> list[AnswerClaim]:
    """The verses that name both, each in words of its own."""
    keys = [
        mention.verse_key for mention in inquiry.mentions(second.id, inquiry.ranked([first.id]))
    ]
    claims: list[AnswerClaim] = []
    for a, b in zip(
        inquiry.mentions(first.id, keys), inquiry.mentions(second.id, keys), strict=True
    ):
        if a.char_start != b.char_start and len(claims) < _TOGETHER:
            place = places([a.verse_key])
            text = sentence("answer-together", first.id, second.id, place=place)
            claims.append(inquiry.write.of_mentions(text, [a], [first.id, second.id]))
    return claims


def chains_between(
    inquiry: Inquiry, source: str, target: str, hops: int = _UNASKED_HOPS
) -> list[Sequence[EdgeV3]]:
    found = find_paths(inquiry.snapshot, source, target, 1, hops, _CANDIDATES).chains
    return [chain for chain in found if all(map(inquiry.write.evidence, chain))]
