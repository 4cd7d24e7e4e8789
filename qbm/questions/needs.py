"""Who is asking: someone in danger, someone wronged, someone who wants to stop, or a reader."""

from qbm.graph.snapshot import Snapshot
from qbm.lookup.search.ledgers import Wish
from qbm.lookup.search.recognition import recognise
from qbm.lookup.search.serving import PERSONAL, Need, topical
from qbm.questions.patterns import table
from qbm.questions.question import Question
from qbm.questions.roles import is_deed, sign_of
from qbm.questions.scope import asks_more_than_verses, speaks_of_the_graph
from qbm.registry import type_of
from qbm.text.patterns import Patterns

GUILT, REPENTANCE = "SIT_GUILT", "BEH_SPI_REPENTANCE"
_CUES = Patterns(table("needs"))
_DANGER, _DANGER_IF_UNLIKELY = 0.41, 0.52
"""Both are low, since danger that is missed costs more than care that was not needed."""
_PERSONAL, _PERSONAL_IF_OWN = 0.55, 0.3
_MOST_SUBJECTS = 3
_HINTED, _ALL_THAT_IS_SAID = 0.06, 0.8
NAMED = 0.2
"""The share from which a subject that the question also names is sure."""
_OUTSIDE, _STRANGE = 0.2, 0.3


def in_danger(snapshot: Snapshot, question: Question) -> bool:
    """Whether the words suggest suicide, self-harm or present danger."""
    own = is_own(question)
    if tells_of_danger(question.typed):
        return True
    cited = question.cited.reference or question.cited.quotation
    studying = cited or question.sources or speaks_of_the_graph(question)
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
        or (found.strange <= _STRANGE and found.shares[0][1] >= NAMED)
    )
    return found.danger >= (_DANGER_IF_UNLIKELY if unlikely else _DANGER)


def tells_of_danger(folded: str) -> bool:
    """By set phrases alone, which suits a text that may be no question."""
    return _has("danger", folded) or (_has("danger_if_own", folded) and _has("own", folded))


def is_own(question: Question) -> bool:
    """Whether the asker speaks of their own life."""
    return _has("own", question.typed) or _has("stopping", question.typed)


def asks_mercy(question: Question) -> bool:
    return _has("mercy", question.typed)


def need_of(snapshot: Snapshot, question: Question) -> Need:
    if asks_mercy(question):
        return Need("mercy", {GUILT: 1.6, REPENTANCE: 0.6})
    found, own = recognise(snapshot, question.matter), is_own(question)
    named, stopping = topical(snapshot, question.matter), _has("stopping", question.typed)
    least = _PERSONAL_IF_OWN if own else 1 if question.is_framed else _PERSONAL
    if found.share_of(*PERSONAL) < least and not stopping:
        return named
    wish: Wish = "own" if stopping else max(PERSONAL, key=found.share_of)
    subjects = dict(list(found.entities().items())[:_MOST_SUBJECTS])
    if wish == "mercy":
        subjects[GUILT] = found.share_of(wish)
    # A trouble's share may be split over many concerns, so one that is named counts as it is.
    troubles = [
        each
        for each in dict.fromkeys([*question.ids, *named.subjects])
        if type_of(each) == "SITUATION" or (stopping and is_deed(each) and sign_of(each) < 0)
    ]
    for each in troubles if own else ():
        if not question.details and each in question.ids:
            subjects[each] = _ALL_THAT_IS_SAID
        elif found.entities().get(each, 0) >= _HINTED or not question.details:
            subjects[each] = max(subjects.get(each, 0), NAMED)
    return Need(wish, subjects, (*question.ids, *troubles))


def _has(cue: str, folded: str) -> bool:
    return bool(_CUES.words(f"<{cue}>").search(folded))
