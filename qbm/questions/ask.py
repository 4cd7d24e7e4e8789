"""From a question to its reply. Verses are retrieved, and only what is understood is claimed."""

from collections.abc import Iterator, Sequence
from importlib import import_module
from itertools import islice
from statistics import fmean

from qbm.errors import InvalidInputError
from qbm.graph.reply import Reply, reply
from qbm.graph.snapshot import Snapshot
from qbm.lookup.assembly import dossier
from qbm.lookup.chains import CHAIN_RULE
from qbm.lookup.search.recognition import recognise
from qbm.lookup.search.retrieval import NO_MATCH, Scored
from qbm.lookup.search.serving import related
from qbm.messages import current_language, listed, say, speaking
from qbm.questions import scope
from qbm.questions.fit import Fit
from qbm.questions.handlers import subject, verse
from qbm.questions.handlers.counsel import CONSOLING, care
from qbm.questions.inquiry import DraftAnswer, Inquiry, cited_verses
from qbm.questions.intents import Intent, intents
from qbm.questions.model import MasteryAnswer, RelatedVerse
from qbm.questions.needs import asks_mercy, in_danger, is_own, need_of
from qbm.questions.patterns import holds, table
from qbm.questions.question import Question
from qbm.questions.reading import language_of, read_question
from qbm.questions.wording import sentence
from qbm.registry.relations import phrases_of
from qbm.registry.translations import translated
from qbm.text.arabic import fold
from qbm.text.reference import revelation_order

MAX_QUESTION_LENGTH = 1000
MAX_VERSES, RELATED = 50, 10
OUT_OF_SCOPE = "out_of_scope"
_MOST_CITED = 4


def ask(snapshot: Snapshot, text: str, helpline: str | None = None) -> Reply[MasteryAnswer]:
    """``helpline`` is given to an asker who may be in danger."""
    if len(text) > MAX_QUESTION_LENGTH:
        raise InvalidInputError(say("answer-too-long", most=MAX_QUESTION_LENGTH))
    if not fold(text):
        raise InvalidInputError(say("answer-empty"))
    with speaking(language_of(text)):
        question = read_question(snapshot, text)
        if in_danger(snapshot, question):
            found = [Scored(key, 1) for key in CONSOLING]
            return _reply(snapshot, question, "care", care(snapshot, helpline), found)
        need = need_of(snapshot, question)
        found = related(snapshot, question.matter, need, MAX_VERSES)
        cited = list(islice(question.cited.reference or (), _MOST_CITED))
        found = [each for each in found if each.score >= NO_MATCH and each.key not in cited]
        found[:0] = (Scored(key, 1) for key in cited)
        like = recognise(snapshot, question.matter)
        intent, draft = _find(Fit(snapshot, question, need, like, [each.key for each in found]))
        return _reply(snapshot, question, intent, draft, found[:RELATED])


def _find(fit: Fit) -> tuple[str, DraftAnswer]:
    snapshot, question, need = fit.snapshot, fit.question, fit.need
    if verse.cites_a_saying(question):
        return "misquotation", DraftAnswer(notes=[say("answer-not-a-verse")])
    if question.cited.fault:
        return "verse", DraftAnswer(notes=[question.cited.fault])
    other = scope.other_subject(question)
    if other in ("hadith", "ruling"):
        return _refusal(other)
    if question.sources and not set(question.sources) & set(snapshot.build.sources):
        return "commentary", DraftAnswer(notes=[say("answer-source-missing")])
    first, *others = (_handle(snapshot, part) for part in question.parts())
    framed = bool(first and first[0] not in scope.LOOSE and not question.only_confides)
    pointed = framed or question.reports_a_claim or bool(question.story and not question.details)
    own = need.wish != "topic" and is_own(question)
    personal = asks_mercy(question) or (own and not pointed)
    if personal and other != "counting" and (counselled := fit.counsel()):
        return "counsel", counselled
    if other:
        return _refusal(other)
    if not first and scope.names_nothing(question):
        return "unclear", DraftAnswer(notes=[say("answer-unnamed")], status="ambiguous")
    if not first or not fit.is_met(*first):
        free = not question.reports_a_claim and (need.wish != "topic" or not framed)
        return (fit.recognised() if free else None) or _not_understood(fit)
    intent, draft = first
    if unread := scope.unread(question, intent):
        loose = intent in scope.LOOSE and draft.status != "contradicted"
        draft.notes.append(
            say("answer-ranked-by" if loose else "answer-unread", words=listed(unread))
        )
    for part, more in zip(question.parts()[1:], others, strict=True):
        draft.add(more[1] if more else DraftAnswer(notes=[_unanswered(question, part)]))
    return intent, draft


def _not_understood(fit: Fit) -> tuple[str, DraftAnswer]:
    question = fit.question
    if scope.is_foreign(question) and not fit.is_familiar():
        return _refusal("other")
    note = say("answer-ranked-by", words=listed(question.details)) if question.details else ""
    return "unclear", DraftAnswer(notes=list(filter(None, [note, say("answer-search-only")])))


def _unanswered(question: Question, part: Question) -> str:
    terms = {f"#{number}": topic.term for number, topic in enumerate(question.topics)}
    words = " ".join(terms.get(word, word) for word in part.skeleton.split())
    return say("answer-unread", words=words)


def _refusal(subject: str) -> tuple[str, DraftAnswer]:
    note = say(f"answer-refusal-{subject}")
    read_as = say("answer-asked-outside", subject=subject)
    return OUT_OF_SCOPE, DraftAnswer(notes=[note], status="out_of_scope", read_as=read_as)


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
    note = say("answer-readings", term=topic.term, readings=phrases_of(topic.readings))
    return DraftAnswer(claims, [note], status="ambiguous", entities=list(topic.readings))


def _reply(
    snapshot: Snapshot,
    question: Question,
    intent: str,
    draft: DraftAnswer,
    found: Sequence[Scored],
) -> Reply[MasteryAnswer]:
    if draft.status == "answered" and not draft.claims:
        draft.status = "no_evidence"
    named = list(dict.fromkeys(_named(question, intent, draft)))
    keys = (draft.verse_keys or cited_verses(draft.claims))[:MAX_VERSES] if draft.claims else []
    if keys and holds(table("reading")["by_revelation"], question.typed):
        keys.sort(key=revelation_order)
        draft.claims.sort(key=lambda claim: list(map(revelation_order, cited_verses([claim]))))
        draft.notes.append(say("answer-by-revelation"))
    about = named or [*question.organs]
    answer = MasteryAnswer(
        status=draft.status,
        intent=intent,
        language=current_language(),
        read_as=draft.read_as or _read_as(question, intent, about),
        needs_care=intent == "care",
        entities=named,
        claims=draft.claims,
        verse_keys=keys,
        related_verses=[
            RelatedVerse(
                verse_key=key, text=snapshot.verses[key].text, translation=translated(key), score=s
            )
            for key, s in found
        ],
    )
    edges = [snapshot.statements[each] for claim in answer.claims for each in claim.edge_ids]
    behaviors = [each for each in question.behaviors if each in named]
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


def _named(question: Question, intent: str, draft: DraftAnswer) -> list[str]:
    if intent in (OUT_OF_SCOPE, "care", "counsel", "described"):
        return draft.entities
    claimed = {entity_id for claim in draft.claims for entity_id in claim.entity_ids}
    also = [each for topic in question.topics for each in topic.readings if each in claimed]
    doers = [topic.agent for topic in question.topics if topic.agent]
    return [*question.ids, *also, *doers, *draft.entities]


def _read_as(question: Question, intent: str, about: list[str]) -> str:
    if intent == "verse" and question.cited.reference:
        return say("answer-asked-verse", place=question.cited.reference.label(current_language()))
    what = say("answer-asked", intent=intent)
    return (
        say("answer-asked-of", what=what, names=phrases_of(question.ids or about))
        if about
        else what
    )


def _notes(question: Question, answer: MasteryAnswer) -> Iterator[str]:
    if answer.status in ("out_of_scope", "ambiguous") or answer.intent in ("care", "unclear"):
        return
    applies = {
        "answer-nothing": answer.status == "no_evidence"
        and (question.topics or answer.intent != "verse"),
        "answer-contrary": answer.status == "contradicted",
        "answer-derived": any(CHAIN_RULE in claim.rule_ids for claim in answer.claims),
        "answer-conditional": any(
            ref.jointly_with or ref.narrowed for c in answer.claims for ref in c.evidence_refs
        ),
        "answer-no-fatwa": scope.asks_ruling(question),
        "answer-refusal-hadith": scope.asks_hadith_too(question),
        "answer-not-a-verse": verse.misquotes(question),
    }
    yield from (say(note) for note, holds_here in applies.items() if holds_here)
    for topic in question.topics if answer.intent not in ("counsel", "described") else ():
        if topic.is_guessed:
            yield sentence("answer-read-as", topic.id, term=topic.term)
        elif len(topic.readings) > 1:
            yield say("answer-also-read", term=topic.term, readings=phrases_of(topic.readings[1:]))
