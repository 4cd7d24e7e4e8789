"""What a verse speaks of, and what is said on it."""

from qbm.answering.handlers.commentary import on_verse
from qbm.answering.inquiry import Finding, Inquiry
from qbm.answering.model import Claim
from qbm.answering.patterns import holds
from qbm.answering.question import Question
from qbm.answering.ranking import most_held
from qbm.mastery.texts import edges_by_verse
from qbm.registry.spotting import spot
from qbm.text.arabic import fold, is_arabic

_PROMINENCE = ("key", "normal", "passing")


def verse(inquiry: Inquiry) -> Finding | None:
    """If the question names entities, only what the verse says of them."""
    snapshot, question = inquiry.snapshot, inquiry.question
    whole_surah = question.cited.whole_surah
    if len(question.ids) > 1 and holds("<#> <2>(?:<promote>|<prevent>) <2><#>", question.skeleton):
        return None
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
    quoted = {i for name in spot(question.cited.quotation) for i in name.entity_ids}
    mentions.sort(
        key=lambda m: (
            m.entity_id[:3] != "BEH",
            m.entity_id not in quoted,
            _PROMINENCE.index(m.prominence),
        )
    )
    explained = question.sources or holds("<commentators>|<interpret>", question.skeleton)
    if (
        question.cited.quoted
        and not question.sources
        and not any(
            mention.entity_id[:3] != "CSQ" or mention.entity_id in quoted for mention in mentions
        )
    ):
        return None
    spoken_of = list(dict.fromkeys(mention.entity_id for mention in mentions))
    best = {mention.entity_id: mention for mention in reversed(mentions)}
    claims = [inquiry.write.mention(best[entity_id]) for entity_id in spoken_of]
    if whole_surah:
        return Finding(claims, entities=spoken_of)
    claims += _relations(inquiry, keys, named)
    if explained:
        claims = on_verse(inquiry, keys[0]) + claims
    return Finding(claims, verse_keys=keys, entities=spoken_of)


def misquotation(inquiry: Inquiry) -> Finding | None:
    """A saying that is taken for a verse. A translation must have most of its further words."""
    question = inquiry.question
    saying = fold(question.cited.quotation)
    if not saying or question.cited.quoted:
        return None
    keys = inquiry.ranked(question.ids)
    if not is_arabic(saying):
        sought = set(question.details) & set(saying.split())
        if len(sought) < 2 or 2 * most_held(inquiry.snapshot, question.ids, sought) > len(sought):
            return None
    return Finding(notes=[inquiry.words.say("not_a_verse")], verse_keys=keys)


def misquotes(question: Question) -> bool:
    """Whether it gives Arabic words as the Quran's, and no verse has them."""
    unfound = is_arabic(question.cited.quotation) and not question.cited.quoted
    return unfound and holds("تعالى|قوله|قال الله|(?:ال)?آية|verse|ayah?", question.folded)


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
