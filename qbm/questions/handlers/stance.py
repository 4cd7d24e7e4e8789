"""How the Quran judges a behaviour. A premise is held against the stances of its verses."""

from collections.abc import Iterator
from dataclasses import replace

from qbm.messages import say
from qbm.questions.handlers.subject import verses
from qbm.questions.inquiry import VERSE_CLAIMS, DraftAnswer, Inquiry
from qbm.questions.patterns import holds, pattern, table
from qbm.questions.question import Question, Topic
from qbm.questions.roles import APPROVING, DISAPPROVING

_VERDICTS = {
    "<approves> <toward><subject>": 1,
    "<blames> <toward><subject>": -1,
    "<subject> <held><approved>": 1,
    "<subject> <held><blamed>": -1,
}


def approval(inquiry: Inquiry) -> DraftAnswer:
    return _judged(inquiry, 1)


def disapproval(inquiry: Inquiry) -> DraftAnswer:
    return _judged(inquiry, -1)


def misjudgement(inquiry: Inquiry) -> DraftAnswer | None:
    """The wrong verdict, taken for granted in a question of any kind: "why is envy praised?"."""
    for topic, assumed in assumed_verdicts(inquiry.question):
        # A description may be of a case of a virtue that the Quran does blame.
        sure = assumed > 0 or not (topic.is_guessed or topic.is_broad)
        if sure and topic.is_deed and topic.sign == -assumed:
            return _contradiction(inquiry, topic, -assumed)
    return None


def assumed_verdicts(question: Question) -> Iterator[tuple[Topic, int]]:
    """Each topic that is said to be approved (1) or blamed (-1) as such, and not in some case."""
    skeleton = question.skeleton
    for source, verdict in _VERDICTS.items():
        for match in pattern(source).finditer(skeleton):
            topic = question.topics[int(match["subject"])]
            before, after = skeleton[: match.start()], skeleton[match.end() :].split()
            narrowed = holds("^(?:<narrowing>|<name>)", " ".join(after)) or any(
                word in question.details for word in after[:1]
            )
            reverses = holds(f"(?:{table('reading')['reversing']}|when|متى)", before)
            negated = holds("<unsaid>", " ".join([*before.split()[-2:], match[0]]))
            if not (narrowed or reverses or topic.lacking):
                yield topic, -verdict if negated != holds("<denied>", before) else verdict


def _judged(inquiry: Inquiry, assumed: int) -> DraftAnswer:
    topic = inquiry.topic
    if not topic.is_deed:
        return verses(replace(inquiry, intent=inquiry.intent._replace(subject=None)))
    usual = topic.sign
    if usual == -assumed and inquiry.is_unqualified:
        return _contradiction(inquiry, topic, usual)
    judging = _judging(inquiry, topic, usual) if usual else []
    draft = DraftAnswer(notes=[say("answer-no-fatwa")], verse_keys=judging)
    return inquiry.with_verses(draft, topic.id)


def _contradiction(inquiry: Inquiry, topic: Topic, usual: int) -> DraftAnswer:
    mentions = inquiry.mentions(topic.id, _judging(inquiry, topic, usual)[:VERSE_CLAIMS])
    return DraftAnswer([inquiry.write.mention(m) for m in mentions], status="contradicted")


def _judging(inquiry: Inquiry, topic: Topic, verdict: int) -> list[str]:
    return inquiry.verses_with(topic.id, APPROVING if verdict > 0 else DISAPPROVING)
