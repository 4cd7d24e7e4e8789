"""What the commentators say, where they say the same, and where they differ."""

import re
from collections import defaultdict
from collections.abc import Sequence

from qbm.graph.commentary import chunks_on
from qbm.graph.model import EdgeV3
from qbm.graph.reply import Page
from qbm.graph.vocabulary import EDGE_TYPES
from qbm.graph.wording import places, relation_of
from qbm.lookup.differences import difference_in_words, differences_about, differences_on
from qbm.lookup.evidence import TafsirChunk, tafsir_evidence
from qbm.lookup.texts import chunk_text, fault_notes
from qbm.messages import say
from qbm.questions.claims import quotation
from qbm.questions.inquiry import DraftAnswer, Inquiry
from qbm.questions.model import AnswerClaim, QuotedWords
from qbm.questions.wording import sentence
from qbm.registry.relations import all_of
from qbm.registry.sources import QURAN, cited_source

_PASSAGES = 20
_AROUND = 160
_SHOWN = 5
_OPENING = 500
_COMMENT_RULE = "COMMENT_ON_VERSE"


def commentary(inquiry: Inquiry) -> DraftAnswer:
    subject = inquiry.topic.id
    passages = _passages(inquiry, subject)
    order = {key: place for place, key in enumerate(inquiry.ranked([subject]))}
    claims = []
    for source, chunks in passages.items():
        best = sorted(chunks, key=lambda chunk: order.get(chunk.verse_key, len(order)))
        for chunk in best[: max(_SHOWN // len(passages), 2)]:
            place = places([chunk.verse_key])
            text = sentence("answer-comment", subject, who=cited_source(source).name, place=place)
            claims.append(_of_passages(text, subject, [chunk]))
    claims += [inquiry.write.edge(edge) for edge in _commentators_edges(inquiry)[: 2 * _SHOWN]]
    return DraftAnswer(claims, [say("answer-by-term"), say("answer-no-dissent")])


def agreement(inquiry: Inquiry) -> DraftAnswer:
    subject = inquiry.topic.id
    claims = []
    for edge in sorted(_commentators_edges(inquiry), key=lambda edge: -len(edge.sources)):
        plain = [ref for ref in reversed(edge.evidence_refs) if not any(ref.weakness[1:])]
        refs = list({ref.source: ref for ref in plain}.values())
        if len(refs) > 1:
            who = all_of(cited_source(ref.source).name for ref in refs)
            text = say("answer-agreed", relation=relation_of(edge), who=who)
            claims.append(inquiry.write.of_edges(text, [edge], refs))
    by_verse: dict[str, dict[str, TafsirChunk]] = defaultdict(dict)
    for source, chunks in _passages(inquiry, subject).items():
        for chunk in chunks:
            by_verse[chunk.verse_key].setdefault(source, chunk)
    for key, said in sorted(by_verse.items(), key=lambda item: -len(item[1]))[:_SHOWN]:
        if len(said) > 1:
            who = all_of(cited_source(source).name for source in said)
            text = sentence("answer-all-comment", subject, place=places([key]), who=who)
            claims.append(_of_passages(text, subject, list(said.values())))
    return DraftAnswer(claims, [say("answer-by-term"), say("answer-no-dissent")])


def disagreement(inquiry: Inquiry) -> DraftAnswer | None:
    """On the verse that is named, or else about the subject."""
    question, snapshot = inquiry.question, inquiry.snapshot
    if verses := question.cited.reference:
        found = [each for key in verses.keys[:_SHOWN] for each in differences_on(snapshot, key)]
    elif question.topics:
        found = differences_about(snapshot, inquiry.topic.id)
    else:
        return None
    asked = [each for each in found if each.source in (question.sources or [each.source])]
    claims = [
        AnswerClaim(
            text=difference_in_words(each),
            evidence_refs=[quotation(words) for words in each.quoted],
            rule_ids=[each.rule_id],
            entity_ids=question.ids[:1],
        )
        for each in asked[:_SHOWN]
    ]
    return DraftAnswer(claims, [say("lookup-differences"), *inquiry.cut(len(asked), _SHOWN)])


def on_verse(inquiry: Inquiry, key: str, sources: Sequence[str]) -> DraftAnswer:
    """The opening of these commentators' comments or, if none is given, of everyone's."""
    claims: dict[str, AnswerClaim] = {}
    chunks = chunks_on(inquiry.snapshot.store, key, inquiry.snapshot.build.sources)
    chunks = [chunk for chunk in chunks if not sources or chunk.source in sources]
    for chunk in chunks:
        source, text = chunk.source, chunk.text
        end = _word_end(text, _OPENING)
        if source not in claims and chunk.is_sound(0, end):
            quoted = QuotedWords(
                verse_key=key,
                source=source,
                chunk_id=chunk.id,
                char_start=0,
                char_end=end,
                quote=text[:end],
            )
            said = say(
                "answer-comment-on-verse", who=cited_source(source).name, place=places([key])
            )
            claims[source] = AnswerClaim(
                text=said, evidence_refs=[quoted], rule_ids=[_COMMENT_RULE]
            )
    notes = fault_notes(chunk_text(chunk) for chunk in chunks if chunk.errata)
    return DraftAnswer(list(claims.values()), notes)


def _commentators_edges(inquiry: Inquiry) -> list[EdgeV3]:
    topic = inquiry.topic
    edges = inquiry.outgoing(topic, EDGE_TYPES) + inquiry.incoming(topic, EDGE_TYPES)
    return [
        edge.model_copy(update={"evidence_refs": refs})
        for edge in edges
        if (refs := tuple(ref for ref in inquiry.write.evidence(edge) if ref.source != QURAN))
    ]


def _passages(inquiry: Inquiry, entity_id: str) -> dict[str, list[TafsirChunk]]:
    snapshot = inquiry.snapshot
    found = snapshot.memo(
        ("passages", entity_id),
        lambda: tafsir_evidence(snapshot, entity_id, Page(limit=_PASSAGES))[0],
    )
    return {source: found.get(source, []) for source in inquiry.question.sources or found}


def _of_passages(text: str, entity_id: str, chunks: list[TafsirChunk]) -> AnswerClaim:
    return AnswerClaim(
        text=text,
        evidence_refs=[_in_context(chunk) for chunk in chunks],
        rule_ids=list(dict.fromkeys(chunk.rule_id for chunk in chunks)),
        entity_ids=[entity_id],
    )


def _in_context(chunk: TafsirChunk) -> QuotedWords:
    start = chunk.text.rfind(" ", 0, max(chunk.char_start - _AROUND, 0)) + 1
    end = _word_end(chunk.text, chunk.char_end + _AROUND)
    span = {"char_start": start, "char_end": end, "quote": chunk.text[start:end]}
    return quotation(chunk).model_copy(update=span)


def _word_end(text: str, at: int) -> int:
    space = re.compile(r"\s").search(text, at)
    return space.start() if space else len(text)
