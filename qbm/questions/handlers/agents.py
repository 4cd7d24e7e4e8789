"""Who does what. Doing, not doing and being told to do are kept apart."""

from collections import Counter, defaultdict
from collections.abc import Iterable

from qbm.graph.model import Mention
from qbm.graph.wording import places
from qbm.lookup.evidence import parts_in
from qbm.messages import say
from qbm.questions.handlers.pairs import together
from qbm.questions.inquiry import MOST_CLAIMS, DraftAnswer, Inquiry, in_turns
from qbm.questions.model import AnswerClaim
from qbm.questions.patterns import holds, table
from qbm.questions.question import Topic
from qbm.questions.roles import is_deed, sign_of
from qbm.questions.wording import sentence

_PARTS = ("does", "does_not", "told_to", "told_not_to")
_PROMINENCE = ("key", "normal", "passing")
_COMPANIONS = 6


def traits(inquiry: Inquiry) -> DraftAnswer | None:
    question = inquiry.question
    if not question.agents:
        return _of_doers(inquiry) if len(question.ids) == 1 and question.behaviors else None
    if any(topic.agent is None for topic in question.topics):
        return None
    if not question.topics and question.details:
        return None
    claims, rankings = [], []
    for agent in question.agents:
        mentions = [m for m in _with_agents(inquiry) if m.agent == agent]
        shown = MOST_CLAIMS // len(question.agents)
        claims += _claims(inquiry, (m for m in mentions if m.entity_id not in question.ids))[:shown]
        # A verse that says several things of a group describes it.
        said = Counter(
            key for key, _ in dict.fromkeys((m.verse_key, m.entity_id) for m in mentions)
        )
        naming = {mention.verse_key for mention in inquiry.mentions(agent)}
        leading = sorted(said, key=lambda key: -said[key] - 2 * (key in naming))
        rankings.append(inquiry.ranked(question.ids[:1] or [agent], leading))
    notes = [say("answer-some-of")]
    return DraftAnswer(claims, notes, in_turns(rankings), entities=list(question.agents))


def agents(inquiry: Inquiry) -> DraftAnswer:
    mentions = [m for m in _with_agents(inquiry) if m.entity_id == inquiry.topic.id]
    draft = DraftAnswer(_claims(inquiry, mentions), [say("answer-some-of")])
    return inquiry.with_verses(draft, inquiry.topic.id, 0)


def doing(inquiry: Inquiry) -> DraftAnswer | None:
    """Whether a group does a thing: "do hypocrites pray?"."""
    question = inquiry.question
    acts = [topic.id for topic in question.topics if not topic.agent and topic.is_deed]
    if not acts or question.details:
        return None
    mentions = [m for m in _with_agents(inquiry) if {m.agent, m.addressee} & {*question.agents}]
    mentions = [mention for mention in mentions if mention.entity_id in acts]
    notes = [say("answer-some-of")]
    draft = DraftAnswer(_claims(inquiry, mentions), notes, entities=list(question.agents))
    stances = {mention.stance for mention in mentions}
    denied = "negated" in stances and stances <= {"negated", "forbidden"}
    if denied and not holds("<not>|<disapprove>", question.skeleton):
        draft.status = "contradicted"
    return draft


def _of_doers(inquiry: Inquiry) -> DraftAnswer | None:
    """The traits of those who are named by a behaviour, as the patient are: its companions."""
    if not holds(table("intents")["describing"], inquiry.question.skeleton):
        return None
    snapshot, topic = inquiry.snapshot, inquiry.topic
    draft = inquiry.with_verses(DraftAnswer(), topic.id)
    others = Counter(
        mention.entity_id
        for key in draft.verse_keys[:MOST_CLAIMS]
        for mention in snapshot.mentions_in(key)
        if is_deed(mention.entity_id)
        and mention.entity_id != topic.id
        and sign_of(mention.entity_id) == topic.sign
    )
    for other, _ in others.most_common(_COMPANIONS):
        draft.claims += together(inquiry, topic, Topic("", (other,)))[:1]
    return draft


def _with_agents(inquiry: Inquiry) -> list[Mention]:
    mentions = (
        m for m in inquiry.snapshot.graph.mentions if any(parts_in(m)) and is_deed(m.entity_id)
    )
    return inquiry.snapshot.memo(
        "mentions_with_agents",
        lambda: sorted(mentions, key=lambda m: _PROMINENCE.index(m.prominence)),
    )


def _claims(inquiry: Inquiry, mentions: Iterable[Mention]) -> list[AnswerClaim]:
    groups = defaultdict(list)
    for mention in mentions:
        for agent, part in parts_in(mention):
            if part in _PARTS:
                groups[part.replace("_", "-"), mention.entity_id, agent].append(mention)
    # Eating and the like are no one's trait, so they come last.
    order = sorted(groups, key=lambda g: (not sign_of(g[1]), -len(groups[g])))
    return [
        inquiry.write.of_mentions(
            sentence(
                f"answer-agent-{relation}",
                behavior,
                agent,
                places=places(m.verse_key for m in found),
            ),
            found,
            [behavior, agent],
        )
        for relation, behavior, agent in order
        if (found := groups[relation, behavior, agent])
    ]
