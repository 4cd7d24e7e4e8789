"""From a question to its reply."""

from collections.abc import Iterator
from importlib import import_module
from statistics import fmean

from qbm.errors import InvalidInputError
from qbm.graph.reply import Reply, reply
from qbm.graph.snapshot import Snapshot
from qbm.lookup.assembly import dossier
from qbm.lookup.chains import CHAIN_RULE
from qbm.messages import current_language, say, speaking
from qbm.questions import scope
from qbm.questions.handlers import subject, verse
from qbm.questions.inquiry import DraftAnswer, Inquiry, cited_verses
from qbm.questions.intents import Intent, intents
from qbm.questions.model import MasteryAnswer
from qbm.questions.question import Question
from qbm.questions.ranking import rank_verses
from qbm.questions.reading import language_of, read_question
from qbm.questions.wording import names, sentence
from qbm.text.arabic import fold

MAX_QUESTION_LENGTH = 1000
MAX_VERSES = 50
OUT_OF_SCOPE = "out_of_scope"


def ask(snapshot: Snapshot, text: str) -> Reply[MasteryAnswer]:
    if len(text) > MAX_QUESTION_LENGTH:
        raise InvalidInputError(say("answer-too-long", most=MAX_QUESTION_LENGTH))
    if not fold(text):
        raise InvalidInputError(say("answer-empty"))
    with speaking(language_of(text)):
        question = read_question(snapshot, text)
        intent, draft = _find(snapshot, question)
        return _reply(snapshot, question, intent, draft)


def _find(snapshot: Snapshot, question: Question) -> tuple[str, DraftAnswer]:
    if verse.cites_a_saying(question):
        keys = rank_verses(snapshot, question, question.ids)
        return "misquotation", DraftAnswer(notes=[say("answer-not-a-verse")], verse_keys=keys)
    if other := scope.other_subject(question):
        return _refusal(other)
    if question.cited.fault:
        return "verse", DraftAnswer(notes=[question.cited.fault])
    if question.sources and not set(question.sources) & set(snapshot.build.sources):
        return "commentary", DraftAnswer(notes=[say("answer-source-missing")])
    first, *others = (_handle(snapshot, part) for part in question.parts())
    if not first and scope.names_nothing(question):
        return "unclear", DraftAnswer(notes=[say("answer-unnamed")], status="ambiguous")
    other = scope.elsewhere(snapshot, question, first[0]) if first else "other"
    if other or not first:
        return _refusal(other or "other")
    intent, draft = first
    for _, more in filter(None, others):
        draft.add(more)
    if draft.status == "answered" and draft.claims:
        subject.add_asides(Inquiry(snapshot, question, Intent(intent)), draft)
    return intent, draft


def _refusal(subject: str) -> tuple[str, DraftAnswer]:
    note = say(f"answer-refusal-{subject}")
    return OUT_OF_SCOPE, DraftAnswer(notes=[note], status="out_of_scope")


def _handle(snapshot: Snapshot, question: Question) -> tuple[str, DraftAnswer] | None:
    for fitting in intents(question):
        general = fitting.name in (*scope.UNFRAMED, "profile")
        intent = Intent("commentary", "commentary") if general and question.sources else fitting
        inquiry = Inquiry(snapshot, question, intent)
        if intent.name in scope.UNFRAMED and _is_ambiguous(question):
            return intent.name, _readings(inquiry)
        module = import_module(f"qbm.questions.handlers.{intent.module}")
        draft: DraftAnswer | None = getattr(module, intent.name)(inquiry)
        # The wording of someone's own story may fit an intent by chance.
        if draft and (draft.claims or question.cited.quotation or not question.only_confides):
            return draft.intent or intent.name, draft
    return None


def _is_ambiguous(question: Question) -> bool:
    """One term with several readings, none its own label, and no word to choose by."""
    topic = question.topics[0]
    alone = len(question.topics) == 1 and not question.details
    return alone and len(topic.readings) > 1 and not topic.is_label


def _readings(inquiry: Inquiry) -> DraftAnswer:
    topic = inquiry.topic
    claims = [subject.define(inquiry, reading) for reading in topic.readings]
    note = say("answer-readings", term=topic.term, readings=names(topic.readings))
    return DraftAnswer(claims, [note], status="ambiguous", entities=list(topic.readings))


def _reply(
    snapshot: Snapshot, question: Question, intent: str, draft: DraftAnswer
) -> Reply[MasteryAnswer]:
    if draft.status == "answered" and not draft.claims:
        draft.status = "no_evidence"
    claimed = {entity_id for claim in draft.claims for entity_id in claim.entity_ids}
    also = [
        reading for topic in question.topics for reading in topic.readings if reading in claimed
    ]
    doers = [topic.agent for topic in question.topics if topic.agent]
    named = [] if intent == OUT_OF_SCOPE else [*question.ids, *also, *doers, *draft.entities]
    answer = MasteryAnswer(
        status=draft.status,
        intent=intent,
        language=current_language(),
        entities=list(dict.fromkeys(named)),
        claims=draft.claims,
        verse_keys=(draft.verse_keys or cited_verses(draft.claims))[:MAX_VERSES],
    )
    edges = [snapshot.statements[edge_id] for claim in answer.claims for edge_id in claim.edge_ids]
    behaviors = question.behaviors if named else []
    behavior_id = behaviors[0] if len(behaviors) == 1 else None
    return reply(
        snapshot,
        answer,
        cited=[ref for claim in answer.claims for ref in claim.evidence_refs],
        rules=[rule for claim in answer.claims for rule in claim.rule_ids],
        limitations=dict.fromkeys([*_notes(question, answer), *draft.notes]),
        behavior_id=behavior_id,
        dossier_hash=dossier(snapshot, behavior_id).hash if behavior_id else None,
        confidence=round(fmean(edge.confidence for edge in edges), 3) if edges else None,
    )


def _notes(question: Question, answer: MasteryAnswer) -> Iterator[str]:
    if answer.status in ("out_of_scope", "ambiguous"):
        return
    applies = {
        "answer-nothing": answer.status == "no_evidence"
        and (question.topics or answer.intent != "verse"),
        "answer-contrary": answer.status == "contradicted",
        "answer-derived": any(CHAIN_RULE in claim.rule_ids for claim in answer.claims),
        "answer-conditional": any(
            ref.jointly_with or ref.narrowed for c in answer.claims for ref in c.evidence_refs
        ),
        "answer-further": question.topics and question.details and answer.status == "answered",
        "answer-no-fatwa": scope.asks_ruling(question),
        "answer-refusal-hadith": scope.asks_hadith_too(question),
        "answer-not-a-verse": verse.misquotes(question),
    }
    yield from (say(note) for note, holds_here in applies.items() if holds_here)
    for topic in question.topics:
        if topic.is_guessed:
            key = "answer-read-as" if topic.corrected else "answer-filed-under"
            yield sentence(key, topic.id, term=topic.term)
        elif len(topic.readings) > 1:
            yield say("answer-also-read", term=topic.term, readings=names(topic.readings[1:]))
