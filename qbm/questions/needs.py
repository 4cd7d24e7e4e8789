"""Who is asking: someone in danger, someone wronged, someone who wants to stop, or a reader."""

from qbm.graph.snapshot import Snapshot
from qbm.lookup.search.recognition import recognise
from qbm.lookup.search.serving import PERSONAL, Need, topical
from qbm.questions.patterns import table
from qbm.text.patterns import Patterns

GUILT, REPENTANCE = "SIT_GUILT", "BEH_SPI_REPENTANCE"
_CUES = Patterns(table("needs"))
_DANGER = 0.13
"""It is low, since danger that is missed costs more than care that was not needed."""
_PERSONAL, _PERSONAL_IF_OWN = 0.6, 0.3
_MOST_SUBJECTS = 3


def in_danger(snapshot: Snapshot, folded: str) -> bool:
    """Whether the words suggest suicide, self-harm or present danger."""
    if _has("danger", folded) or (_has("danger_if_own", folded) and is_own(folded)):
        return True
    return recognise(snapshot, folded).share_of("danger") >= _DANGER


def is_own(folded: str) -> bool:
    """Whether the asker speaks of their own life."""
    return _has("own", folded) or _has("stopping", folded)


def asks_mercy(folded: str) -> bool:
    return _has("mercy", folded)


def need_of(snapshot: Snapshot, folded: str) -> Need:
    if asks_mercy(folded):
        return Need("mercy", {GUILT: 1.6, REPENTANCE: 0.6})
    found = recognise(snapshot, folded)
    if found.share_of(*PERSONAL) < (_PERSONAL_IF_OWN if is_own(folded) else _PERSONAL):
        return topical(snapshot, folded)
    subjects = list(found.entities().items())[:_MOST_SUBJECTS]
    return Need(max(PERSONAL, key=found.share_of), dict(subjects))


def _has(cue: str, folded: str) -> bool:
    return bool(_CUES.words(f"<{cue}>").search(folded))
