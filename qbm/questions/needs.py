"""Who is asking: someone in danger, someone wronged, someone who wants to stop, or a reader."""

from qbm.graph.snapshot import Snapshot
from qbm.lookup.search.recognition import recognise
from qbm.lookup.search.serving import PERSONAL, Need, topical
from qbm.questions.patterns import table
from qbm.questions.question import Question
from qbm.questions.scope import asks_more_than_verses, is_on_the_graph
from qbm.text.patterns import Patterns

GUILT, REPENTANCE = "SIT_GUILT", "BEH_SPI_REPENTANCE"
_CUES = Patterns(table("needs"))
_DANGER, _DANGER_IF_STUDIED = 0.4, 0.55
"""Both are low, since danger that is missed costs more than care that was not needed."""
_PERSONAL, _PERSONAL_IF_OWN = 0.55, 0.3
_MOST_SUBJECTS = 3


def in_danger(snapshot: Snapshot, question: Question) -> bool:
    """Whether the words suggest suicide, self-harm or present danger."""
    own = is_own(question)
    if _has("danger", question) or (own and _has("danger_if_own", question)):
        return True
    if question.is_framed and not own and not question.details:
        return False
    asked = not own and (
        question.is_framed or bool(question.topics) or asks_more_than_verses(question)
    )
    read = bool(question.topics) and not question.details
    studied = asked or read or is_on_the_graph(question) or asks_mercy(question)
    least = _DANGER_IF_STUDIED if studied else _DANGER
    return recognise(snapshot, question.matter).danger >= least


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
