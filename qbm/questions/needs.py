"""Who is asking: someone in danger, someone wronged, someone who wants to stop, or a reader."""

from qbm.graph.snapshot import Snapshot
from qbm.lookup.search.serving import Need, Wish, meant_by, topical
from qbm.lookup.search.terms import content_words
from qbm.questions.patterns import table
from qbm.registry import entities, type_of
from qbm.text.patterns import Patterns

WRONGED, GUILT, REPENTANCE = "SIT_BEING_WRONGED", "SIT_GUILT", "BEH_SPI_REPENTANCE"
_CUES = Patterns(table("needs"))
_GENERAL = ("SIT_DISTRESS", "SIT_WORRY", "SIT_CALAMITY", "SIT_OVERBURDENED")
"""These come with any trouble, so the trouble itself goes before them."""
_OF_A_SITUATION = 1.4
_FELT_BY_OTHERS = ("BEH_EMO_ANGER", "BEH_EMO_HATRED")
_SURE_AT = 6.0
_GUESSED = 0.45
_MOST_SUBJECTS = 4


def in_danger(folded: str) -> bool:
    """Whether the words suggest suicide, self-harm or present danger."""
    return _has("danger", folded) or (_has("danger_if_own", folded) and _has("own", folded))


def need_of(snapshot: Snapshot, folded: str) -> Need:
    if not (_has("own", folded) or _has("mercy", folded) or _has("stopping", folded)):
        return topical(snapshot, folded)
    found, scores = meant_by(snapshot, folded), dict[str, float]()
    for meant in found:
        situation = type_of(meant.entity_id) == "SITUATION" and meant.entity_id not in _GENERAL
        scores.setdefault(meant.entity_id, meant.score * (_OF_A_SITUATION if situation else 1))
    ids = sorted(scores, key=lambda each: -scores[each])[:_MOST_SUBJECTS]
    best = max([_SURE_AT, *scores.values()])
    sure = {each: (scores[each] / best) ** 1.5 for each in ids}
    whole = {meant.entity_id for meant in found if meant.whole}
    sure |= {each: min(sure[each], _GUESSED) for each in ids if each not in whole}
    wish = _wish(folded, ids)
    if wish == "mercy":
        sure = {GUILT: 1.6, REPENTANCE: 0.6} | {
            each: sure[each] / 2 for each in ids if each not in (GUILT, REPENTANCE)
        }
    elif wish == "wronged" and ids and entities()[ids[0]].node_type != "SITUATION":
        sure = {WRONGED: sure[ids[0]]} | sure
    unread = set(content_words(folded)).difference(*(meant.words for meant in found))
    return Need(wish, sure, sorted(unread))


def _wish(folded: str, ids: list[str]) -> Wish:
    if _has("mercy", folded):
        return "mercy"
    harmful = bool(ids) and (entities()[ids[0]].sign < 0 or ids[0] in _FELT_BY_OTHERS)
    others = _has("by_others", folded) and not _has("stopping", folded)
    return "wronged" if harmful and others and not _has("by_oneself", folded) else "own"


def _has(cue: str, folded: str) -> bool:
    return bool(_CUES.words(f"<{cue}>").search(folded))
