"""What a verse speaks of, and what is said on it."""

from qbm.graph.model import Mention
from qbm.lookup.search.near import near_verses
from qbm.messages import current_language, say
from qbm.questions.handlers.commentary import on_verse
from qbm.questions.handlers.stance import assumed_verdicts
from qbm.questions.inquiry import DraftAnswer, Inquiry
from qbm.questions.model import AnswerClaim
from qbm.questions.patterns import holds, table
from qbm.questions.question import Question
from qbm.questions.roles import APPROVING, DISAPPROVING, is_deed
from qbm.registry import type_of
from qbm.text.arabic import fold, is_arabic

PLAIN_COMMENTARY = "muyassar"
_RENDERED = 0.7
_PROMINENCE = ("key", "normal", "passing")


def verse(inquiry: Inquiry) -> DraftAnswer | None:
    """If the question names entities, only what the verse says of them."""
    question = inquiry.question
    whole_surah = question.cited.whole_surah
    if whole_surah and not holds("<behaviours>", question.skeleton):
        return None
    if len(question.ids) > 1 and holds("<joins>", question.skeleton):
        return None
    keys = list(question.cited.reference or ())
    named = {reading for topic in question.topics for reading in topic.readings}
    best = _spoken_of(inquiry, keys, named)
    in_quotation = any(
        _is_quoted(question, m) for m in best.values() if type_of(m.entity_id) != "CONSEQUENCE"
    )
    if question.cited.quoted and not in_quotation and not question.sources:
        return None
    claims = [inquiry.write.mention(mention) for mention in best.values()]
    if _is_misjudged(inquiry, keys):
        return DraftAnswer(claims, verse_keys=keys, status="contradicted")
    if whole_surah:
        return DraftAnswer(claims, entities=list(best))
    claims += _relations(inquiry, keys, named)
    notes = [] if claims or named else [say("answer-no-behavior")]
    said = DraftAnswer()
    if question.sources or holds("<commentators>|تفسير|فسر|interpret\\w*", question.skeleton):
        said = on_verse(inquiry, keys[0], question.sources)
    elif holds("<interpret>", question.skeleton) and current_language() == "ar":
        said = on_verse(inquiry, keys[0], [PLAIN_COMMENTARY])
    return DraftAnswer(said.claims + claims, said.notes + notes, keys, entities=list(best))


def _is_misjudged(inquiry: Inquiry, keys: list[str]) -> bool:
    """Whether the verse is said to praise what it only blames, or to blame what it only praises."""
    for topic, verdict in assumed_verdicts(inquiry.question):
        praises, blames = (
            not set(keys).isdisjoint(inquiry.verses_with(topic.id, stances))
            for stances in (APPROVING, DISAPPROVING)
        )
        if praises - blames == -verdict:
            return True
    return False


def _spoken_of(inquiry: Inquiry, keys: list[str], named: set[str]) -> dict[str, Mention]:
    """The main mention of each entity: behaviours first, and of those the ones quoted."""
    mentions = [
        mention
        for key in keys
        for mention in inquiry.snapshot.mentions_in(key)
        if (
            mention.entity_id in named
            if named
            else type_of(mention.entity_id) not in ("AGENT", "ORGAN")
        )
    ]
    mentions.sort(key=lambda m: _PROMINENCE.index(m.prominence))
    mentions.sort(key=lambda m: (not is_deed(m.entity_id), not _is_quoted(inquiry.question, m)))
    best: dict[str, Mention] = {}
    for mention in mentions:
        best.setdefault(mention.entity_id, mention)
    return best


def _is_quoted(question: Question, mention: Mention) -> bool:
    span = question.cited.quoted.get(mention.verse_key, range(0))
    return mention.char_start < span.stop and span.start < mention.char_end


def misquotation(inquiry: Inquiry) -> DraftAnswer | None:
    """A saying that is taken for a verse. In English, no translation may be near it."""
    question = inquiry.question
    saying = fold(question.cited.quotation)
    if not saying or question.cited.quoted:
        return None
    if not is_arabic(saying):
        sought = set(question.details) & set(saying.split())
        if len(sought) < 2 or near_verses(inquiry.snapshot, saying, _RENDERED):
            return None
    return DraftAnswer(notes=[say("answer-not-a-verse")])


def cites_a_saying(question: Question) -> bool:
    """Whether it takes a well-known proverb or hadith for a verse."""
    reading = table("reading")
    return all(holds(reading[cue], question.folded) for cue in ("as_a_verse", "sayings"))


def misquotes(question: Question) -> bool:
    """Whether it gives Arabic words as the Quran's, and no verse has them."""
    unfound = is_arabic(question.cited.quotation) and not question.cited.quoted
    return unfound and holds("تعالى|قوله|قال الله|(?:ال)?آية|verse|ayah?", question.folded)


def _relations(inquiry: Inquiry, keys: list[str], named: set[str]) -> list[AnswerClaim]:
    cited = set(keys)
    edges = (edge for edge in inquiry.snapshot.graph.edges if cited.intersection(edge.stated_in))
    here = (
        edge.model_copy(
            update={"evidence_refs": [r for r in edge.evidence_refs if cited & {*r.verse_keys}]}
        )
        for edge in edges
        if not named or named & {edge.source, edge.target}
    )
    return [inquiry.write.edge(edge) for edge in inquiry.edges(here)]
