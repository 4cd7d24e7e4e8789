"""What a verse speaks of, and what is said on it."""

from qbm.answering.handlers.commentary import on_verse
from qbm.answering.inquiry import Finding, Inquiry
from qbm.answering.model import Claim
from qbm.answering.patterns import holds
from qbm.mastery.texts import edges_by_verse

_PROMINENCE = ("key", "normal", "passing")


def verse(inquiry: Inquiry) -> Finding | None:
    """If the question names entities, only what the verse says of them."""
    snapshot, question = inquiry.snapshot, inquiry.question
    whole_surah = question.cited.whole_surah
    if whole_surah and not holds("<behaviours>", question.skeleton):
        return None
    keys = list(question.cited.reference or ())
    named = {reading for topic in question.topics for reading in topic.readings}
    mentions = [
        mention
        for key in keys
        for mention in snapshot.mentions_in(key)
        if (mention.entity_id in named if named else mention.entity_id[:3] in ("BEH", "STA", "CSQ"))
    ]
    mentions.sort(key=lambda m: (m.entity_id[:3] != "BEH", _PROMINENCE.index(m.prominence)))
    spoken_of = list(dict.fromkeys(mention.entity_id for mention in mentions))
    best = {mention.entity_id: mention for mention in reversed(mentions)}
    claims = [inquiry.write.mention(best[entity_id]) for entity_id in spoken_of]
    if whole_surah:
        return Finding(claims, entities=spoken_of)
    claims += _relations(inquiry, keys, named)
    if question.sources or holds("<commentators>|تفسير|فسر|interpret\\w*", question.skeleton):
        claims = on_verse(inquiry, keys[0]) + claims
    return Finding(claims, verse_keys=keys, entities=spoken_of)


def _relations(inquiry: Inquiry, keys: list[str], named: set[str]) -> list[Claim]:
    stated = edges_by_verse(inquiry.snapshot)
    edges = (inquiry.snapshot.edges[edge_id] for key in keys for edge_id in stated.get(key, []))
    here = (
        edge.model_copy(
            update={"evidence_refs": [r for r in edge.evidence_refs if set(r.verse_keys) & {*keys}]}
        )
        for edge in edges
        if not named or named & {edge.source, edge.target}
    )
    return [inquiry.write.edge(edge) for edge in inquiry.edges(here)]
