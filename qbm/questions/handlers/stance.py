"""How the Quran judges a behaviour. A premise is held against the stances of its verses."""

from collections.abc import Iterator
from dataclasses import replace

from qbm.questions.handlers.subject import verses
from qbm.questions.inquiry import VERSE_CLAIMS, Finding, Inquiry
from qbm.questions.patterns import holds, pattern, table
from qbm.questions.question import Question, Topic
from qbm.questions.worth import APPROVING, DISAPPROVING, worth

_VERDICTS = {
    "<approves> <toward><x>": 1,
    "<blames> <toward><x>": -1,
    "<x> <held><approved>": 1,
    "<x> <held><blamed>": -1,
}


def approval(inquiry: Inquiry) -> Finding:
    return _judged(inquiry, 1)


def disapproval(inquiry: Inquiry) -> Finding:
    return _judged(inquiry, -1)


def misjudgement(inquiry: Inquiry) -> Finding | None:
    """The wrong verdict, taken for granted in a question of any kind: "why is envy praised?"."""
    for topic, assumed in assumed_verdicts(inquiry.question):
        # A description may be of a case of a virtue that the Quran does blame.
        sure = assumed > 0 or not (topic.is_guessed or topic.is_broad)
        if sure and topic.id.startswith("BEH") and worth(inquiry.snapshot, topic.id) == -assumed:
            return _contradiction(inquiry, topic, -assumed)
    return None


def assumed_verdicts(question: Question) -> Iterator[tuple[Topic, int]]:
    """Each topic that is said to be approved (1) or blamed (-1) as such, and not in some case."""
    skeleton = question.skeleton
    for source, verdict in _VERDICTS.items():
        for match in pattern(source).finditer(skeleton):
            topic = question.topics[int(match["x0"])]
            before, after = skeleton[: match.start()], skeleton[match.end() :].split()
            narrowed = holds("^(?:<narrowing>|<#>)", " ".join(after)) or any(
                word in question.details for word in after[:1]
            )
            reverses = holds(f"(?:{table('reading')['reversing']}|when|متى)", before)
            negated = holds("<unsaid>", " ".join([*before.split()[-2:], match[0]]))
            if not (narrowed or reverses or topic.lacking):
                yield topic, -verdict if negated != holds("<denied>", before) else verdict


def _judged(inquiry: Inquiry, assumed: int) -> Finding:
    topic = inquiry.topic
    if not topic.id.startswith("BEH"):
        return verses(replace(inquiry, intent=inquiry.intent._replace(subject=None)))
    usual = worth(inquiry.snapshot, topic.id)
    if usual == -assumed and inquiry.is_unqualified:
        return _contradiction(inquiry, topic, usual)
    judging = _judging(inquiry, topic, usual or assumed)
    finding = Finding(notes=[inquiry.words.say("no_fatwa")], verse_keys=judging)
    return inquiry.with_verses(finding, topic.id)


def _contradiction(inquiry: Inquiry, topic: Topic, usual: int) -> Finding:
    mentions = inquiry.mentions(topic.id, _judging(inquiry, topic, usual)[:VERSE_CLAIMS])
    return Finding([inquiry.write.mention(m) for m in mentions], status="contradicted")


def _judging(inquiry: Inquiry, topic: Topic, verdict: int) -> list[str]:
    stances = APPROVING if verdict > 0 else DISAPPROVING
    return [m.verse_key for m in inquiry.mentions(topic.id) if m.stance in stances]
