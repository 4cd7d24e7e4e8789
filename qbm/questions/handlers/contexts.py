"""Bouzidani's contexts: those of a behaviour, and the behaviours of a context."""

import re

from qbm.graph.model import ContextAssertion
from qbm.graph.vocabulary import CONTEXT_FIELDS, CONTEXT_VALUES, PROMOTING, UNKNOWN
from qbm.graph.wording import places
from qbm.messages import term
from qbm.questions.inquiry import MOST_CLAIMS, DraftAnswer, Inquiry, cited_verses, in_turns
from qbm.questions.patterns import holds, is_all, table
from qbm.questions.wording import sentence
from qbm.text.arabic import fold


def known_contexts(inquiry: Inquiry, behavior_id: str) -> list[ContextAssertion]:
    contexts = inquiry.snapshot.graph.contexts
    return [c for c in contexts if c.behavior_id == behavior_id and c.value != UNKNOWN]


def contexts(inquiry: Inquiry) -> DraftAnswer | None:
    question, cues = inquiry.question, table("intents")["fields"]
    fields = [field for field in CONTEXT_FIELDS if holds(cues[field], question.skeleton)]
    if not fields and not holds(cues["all"], question.skeleton):
        return None
    if len(fields) > 2 or holds(cues["every"], question.skeleton):
        fields = []
    found = [
        context
        for context in inquiry.snapshot.graph.contexts
        if context.behavior_id in question.behaviors and context.field in (fields or CONTEXT_FIELDS)
    ]
    order = {key: place for place, key in enumerate(inquiry.ranked(question.behaviors))}
    known = [context for context in found if context.value != UNKNOWN]
    known.sort(key=lambda c: order.get(c.evidence.verse_key if c.evidence else "", len(order)))
    claims = [inquiry.write.context(context) for context in known]
    if not claims and question.details:
        return None
    notes = [
        sentence("answer-unknown-context", c.behavior_id, field=term("context", c.field))
        for c in found
        if c.value == UNKNOWN
    ]
    draft = inquiry.with_verses(DraftAnswer(claims, notes), inquiry.topic.id, 0)
    draft.verse_keys = in_turns([cited_verses(claims), draft.verse_keys])
    return draft


def by_context(inquiry: Inquiry) -> DraftAnswer | None:
    """The behaviours that have every organ, time or place that the question names."""
    question = inquiry.question
    values = {*question.organs, *_values(question.folded)}
    if not values or not all(_values(fold(topic.term)) for topic in question.topics):
        return None
    found = [context for context in inquiry.snapshot.graph.contexts if context.value in values]
    fields = {context.field for context in found}
    held = {(context.behavior_id, context.field) for context in found}
    in_all = [c for c in found if all((c.behavior_id, field) in held for field in fields)]
    found = sorted(in_all or found, key=lambda context: not context.evidence)
    claims = [inquiry.write.context(context) for context in found]
    return DraftAnswer(claims, entities=list(question.organs))


def organ(inquiry: Inquiry) -> DraftAnswer | None:
    """What the Quran says of an organ, where no more than that is asked."""
    question = inquiry.question
    if question.details or question.agents:
        return None
    draft = by_context(inquiry) or DraftAnswer()
    draft.claims = draft.claims[:MOST_CLAIMS]
    return inquiry.with_verses(draft, question.organs[0], 4)


def heart_states(inquiry: Inquiry) -> DraftAnswer:
    snapshot, question = inquiry.snapshot, inquiry.question
    states = [node.id for node in snapshot.graph.nodes if node.node_type == "STATE"]
    edges = inquiry.edges(
        edge
        for state in states
        for edge in snapshot.edges_to(state) + snapshot.edges_from(state)
        if not question.ids or {edge.source, edge.target} & set(question.ids)
    )
    if question.ids:
        draft = inquiry.of_edges(edges)
        keys = [mention.verse_key for mention in inquiry.mentions(inquiry.topic.id)]
        for other in (*states, *(() if edges else ("ORG_HEART",))):
            for mention in inquiry.mentions(other, keys)[:2] if other not in question.ids else ():
                place = places([mention.verse_key])
                text = sentence("answer-together", inquiry.topic.id, other, place=place)
                ids = [inquiry.topic.id, other]
                draft.claims.append(inquiry.write.of_mentions(text, [mention], ids))
        return DraftAnswer(draft.claims, draft.notes)
    claims = [inquiry.write.definition(state, inquiry.mentions(state)) for state in states]
    claims += [inquiry.write.edge(edge) for edge in edges if edge.edge_type in PROMOTING]
    return DraftAnswer(claims, entities=["ORG_HEART", *states])


def _values(words: str) -> set[str]:
    others = table("intents")["values"]
    return {
        value
        for (_, value), (arabic, english) in CONTEXT_VALUES.items()
        for label in (
            f"ب?{arabic}",
            re.sub("^(?:the|in|at) ", "", fold(english)),
            others.get(value),
        )
        if label and holds(label, words) and not is_all("ease|once", label)
    }
