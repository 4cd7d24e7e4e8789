"""From a question to its reply."""

from collections.abc import Callable, Iterator
from statistics import fmean

from qbm.errors import InvalidInputError
from qbm.graph.reply import Reply, reply
from qbm.graph.snapshot import Snapshot
from qbm.lookup.assembly import dossier
from qbm.lookup.chains import CHAIN_RULE
from qbm.messages import speaking
from qbm.questions import scope
from qbm.questions.handlers import (
    agents,
    commentary,
    comparison,
    contexts,
    graph,
    influences,
    pairs,
    premises,
    stance,
    subject,
    verse,
)
from qbm.questions.inquiry import Finding, Inquiry, cited_verses
from qbm.questions.intents import Intent, intents
from qbm.questions.model import MasteryAnswer
from qbm.questions.question import Question
from qbm.questions.ranking import rank_verses
from qbm.questions.reading import read_question
from qbm.questions.wording import Wording
from qbm.text.arabic import fold

MAX_QUESTION_LENGTH = 1000
MAX_VERSES = 50
OUT_OF_SCOPE = "out_of_scope"

_HANDLERS: dict[str, Callable[[Inquiry], Finding | None]] = {
    handler.__name__: handler
    for handlers in (
        (subject.verses, subject.definition, subject.profile, subject.relations, subject.count),
        (subject.revelation, stance.approval, stance.disapproval, subject.neglect),
        (stance.misjudgement, influences.motives, verse.verse, verse.misquotation, graph.loops),
        (influences.causes, influences.strengtheners, influences.preventers, influences.prevents),
        (influences.effects, influences.opposite, influences.reward, influences.punishment),
        (influences.outcome, influences.remedies, influences.attainment, influences.chains),
        (influences.unlisted_relation, premises.causation, premises.prevention, premises.chain),
        (premises.opposition, premises.unrelated, premises.requital, premises.premise),
        (
            premises.mismatch,
            graph.overview,
            pairs.relationship,
            comparison.comparison,
            comparison.similar,
        ),
        (comparison.shared_causes, comparison.shared_effects, comparison.companions),
        (contexts.contexts, contexts.by_context, contexts.organ, contexts.heart_states),
        (agents.traits, agents.agents, agents.doing, commentary.commentary, commentary.agreement),
        (graph.bridges, graph.communities, graph.motifs, graph.hypotheses, graph.ranking),
    )
    for handler in handlers
}


def ask(snapshot: Snapshot, text: str) -> Reply[MasteryAnswer]:
    if len(text) > MAX_QUESTION_LENGTH:
        raise InvalidInputError(f"A question has at most {MAX_QUESTION_LENGTH} characters.")
    if not fold(text):
        raise InvalidInputError("The question is empty. Ask, say, what patience leads to.")
    question = read_question(snapshot, text)
    with speaking(question.language):
        intent, finding = _find(snapshot, question)
        return _reply(snapshot, question, intent, finding)


def _find(snapshot: Snapshot, question: Question) -> tuple[str, Finding]:
    words = Wording(question.language)
    if verse.cites_a_saying(question):
        keys = rank_verses(snapshot, question, question.ids)
        return "misquotation", Finding(notes=[words.say("not_a_verse")], verse_keys=keys)
    if other := scope.other_subject(question):
        return OUT_OF_SCOPE, Finding(notes=[words.say(other)], status="out_of_scope")
    if question.cited.fault:
        return "verse", Finding(notes=[words.say("no_such_verse", reason=question.cited.fault)])
    if question.sources and not set(question.sources) & set(snapshot.build.sources):
        return "commentary", Finding(notes=[words.say("source_missing")])
    first, *others = (_handle(snapshot, part) for part in question.parts())
    if not first and scope.names_nothing(question):
        return "unclear", Finding(notes=[words.say("unnamed")], status="ambiguous")
    other = scope.elsewhere(snapshot, question, first[0]) if first else "other"
    if other or not first:
        return OUT_OF_SCOPE, Finding(notes=[words.say(other or "other")], status="out_of_scope")
    intent, finding = first
    for _, more in filter(None, others):
        finding.add(more)
    if finding.status == "answered" and finding.claims:
        subject.add_asides(Inquiry(snapshot, question, Intent(intent)), finding)
    return intent, finding


def _handle(snapshot: Snapshot, question: Question) -> tuple[str, Finding] | None:
    for fitting in intents(question):
        general = fitting.name in (*scope.UNFRAMED, "profile")
        intent = Intent("commentary") if general and question.sources else fitting
        inquiry = Inquiry(snapshot, question, intent)
        if intent.name in scope.UNFRAMED and _is_ambiguous(question):
            return intent.name, _readings(inquiry)
        finding = _HANDLERS[intent.name](inquiry)
        # The wording of someone's own story may fit an intent by chance.
        if finding and (finding.claims or question.cited.quotation or not question.only_confides):
            return intent.name, finding
    return None


def _is_ambiguous(question: Question) -> bool:
    """One term with several readings, none its own label, and no word to choose by."""
    topic = question.topics[0]
    alone = len(question.topics) == 1 and not question.details
    return alone and len(topic.readings) > 1 and not topic.is_label


def _readings(inquiry: Inquiry) -> Finding:
    topic, words = inquiry.topic, inquiry.words
    claims = [subject.define(inquiry, reading) for reading in topic.readings]
    note = words.say("readings", term=topic.term, readings=words.names(topic.readings))
    return Finding(claims, [note], status="ambiguous", entities=list(topic.readings))


def _reply(
    snapshot: Snapshot, question: Question, intent: str, finding: Finding
) -> Reply[MasteryAnswer]:
    if finding.status == "answered" and not finding.claims:
        finding.status = "no_evidence"
    claimed = {entity_id for claim in finding.claims for entity_id in claim.entity_ids}
    also = [
        reading for topic in question.topics for reading in topic.readings if reading in claimed
    ]
    doers = [topic.agent for topic in question.topics if topic.agent]
    named = [] if intent == OUT_OF_SCOPE else [*question.ids, *also, *doers, *finding.entities]
    answer = MasteryAnswer(
        status=finding.status,
        intent=intent,
        language=question.language,
        entities=list(dict.fromkeys(named)),
        claims=finding.claims,
        verse_keys=(finding.verse_keys or cited_verses(finding.claims))[:MAX_VERSES],
    )
    edges = [snapshot.edges[edge_id] for claim in answer.claims for edge_id in claim.edge_ids]
    behaviors = question.behaviors if named else []
    behavior_id = behaviors[0] if len(behaviors) == 1 else None
    wrapped = reply(
        snapshot,
        answer,
        cited=[ref for claim in answer.claims for ref in claim.evidence_refs],
        rules=[rule for claim in answer.claims for rule in claim.rule_ids],
        limitations=dict.fromkeys([*_notes(question, answer), *finding.notes]),
        behavior_id=behavior_id,
        dossier_hash=dossier(snapshot, behavior_id).hash if behavior_id else None,
        confidence=round(fmean(edge.confidence for edge in edges), 3) if edges else None,
    )
    translate = Wording(question.language).translated
    return wrapped.model_copy(update={"limitations": [*map(translate, wrapped.limitations)]})


def _notes(question: Question, answer: MasteryAnswer) -> Iterator[str]:
    words = Wording(question.language)
    if answer.status in ("out_of_scope", "ambiguous"):
        return
    applies = {
        "nothing": answer.status == "no_evidence" and (question.topics or answer.intent != "verse"),
        "contrary": answer.status == "contradicted",
        "derived": any(CHAIN_RULE in claim.rule_ids for claim in answer.claims),
        "conditional": any(r.jointly_with for c in answer.claims for r in c.evidence_refs),
        "further": question.topics and question.details and answer.status == "answered",
        "no_fatwa": scope.asks_ruling(question),
        "hadith": scope.asks_hadith_too(question),
        "not_a_verse": verse.misquotes(question),
    }
    yield from (words.say(note) for note, holds_here in applies.items() if holds_here)
    for topic in question.topics:
        if topic.is_guessed:
            yield words.say(
                "read_as" if topic.corrected else "filed_under", topic.id, term=topic.term
            )
        elif len(topic.readings) > 1:
            yield words.say("also_read", term=topic.term, readings=words.names(topic.readings[1:]))
