"""Who is asking: someone in danger, someone wronged, someone who wants to stop, or a reader."""

from qbm.graph.snapshot import Snapshot
from qbm.lookup.search.recognition import recognise
from qbm.lookup.search.serving import PERSONAL, Need, topical
from qbm.questions.patterns import table
from qbm.questions.question import Question
from qbm.questions.scope import asks_more_than_verses, speaks_of_the_graph
from qbm.text.patterns import Patterns

GUILT, REPENTANCE = "SIT_GUILT", "BEH_SPI_REPENTANCE"
_CUES = Patterns(table("needs"))
_DANGER, _DANGER_IF_UNLIKELY = 0.38, 0.52
"""Both are low, since danger that is missed costs more than care that was not needed."""
_PERSONAL, _PERSONAL_IF_OWN = 0.55, 0.3
_MOST_SUBJECTS = 3
_OUTSIDE = 0.35


def in_danger(snapshot: Snapshot, question: Question) -> bool:
    """Whether the words suggest suicide, self-harm or present danger."""
    own = is_own(question)
    if _has("danger", question) or (own and _has("danger_if_own", question)):
        return True
    studying = question.cited.reference or question.sources or speaks_of_the_graph(question)
    if not own and (studying or (question.is_framed and not question.details)):
        return False
    found = recognise(snapshot, question.matter)
    asked = question.is_framed or question.topics or asks_more_than_verses(question)
    unlikely = (
        (asked and not own)
        or (question.topics and not question.details)
        or studying
        or asks_mercy(question)
        or found.share_of("outside") >= _OUTSIDE
    )
    return found.danger >= (_DANGER_IF_UNLIKELY if unlikely else _DANGER)


def is_own(question: Question) -> bool:
    """Whether the asker speaks of their own life."""
    return _has("own", question) or _has("stopping", question)


def asks_mercy(question: Question) -> bool:
    return _has("mercy", question)


def need_of(snapshot: Snapshot, question: Question) -> Need:
    if asks_mercy(question):
        return Need("mercy", {GUILT: 1.6, REPENTANCE: 0.6})
    found, own = recognise(snapshot, question.matter), is_own(question)
    impersonal = not own and question.is_framed
    if impersonal or found.share_of(*PERSONAL) < (_PERSONAL_IF_OWN if own else _PERSONAL):
        return topical(snapshot, question.matter)
    subjects = dict(list(found.entities().items())[:_MOST_SUBJECTS])
    wish = max(PERSONAL, key=found.share_of)
    return Need(wish, subjects | {GUILT: found.share_of(wish)} if wish == "mercy" else subjects)


def _has(cue: str, question: Question) -> bool:
    return bool(_CUES.words(f"<{cue}>").search(question.typed))
