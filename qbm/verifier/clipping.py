"""Warns of right words that are cut from their verse where the cut reverses it."""

from qbm.messages import say
from qbm.text.arabic import fold
from qbm.text.index import Hit, QuranIndex
from qbm.verifier.quotations.model import Quotation

_NEGATIONS = frozenset(fold("لا ولا فلا لن ولن فلن لم ولم ليس وليس وما فما").split())
_HARSH = frozenset(fold("ويل فويل وويل خسر").split())
_LIMITS = frozenset(fold("إلا وأنتم حتى بغير").split())
_SPEECH = frozenset(fold("قالوا وقالوا وقالت قالت فقالوا يقولون ويقولون").split())


def with_warning(index: QuranIndex, quotation: Quotation) -> Quotation:
    if quotation.verdict != "correct":
        return quotation
    hits = index.find(quotation.text, set(quotation.verse_keys))[:3]
    rests = [_rest(index, hit) for hit in hits]
    if not rests or not all(rests):
        return quotation
    return quotation.model_copy(update={"warning": say("quotations-clipped", rest=rests[0])})


def _rest(index: QuranIndex, hit: Hit) -> str | None:
    """The whole of it, if a negation before it, or a limit after it, is left out."""
    (verse, _), (last, end) = index.words[hit.start], index.words[hit.stop - 1]
    own = {fold(word.modern) for _, word in index.words[hit.start : hit.stop]}
    earlier, before = index.words[hit.start - 1]
    if earlier is verse and fold(before.modern) in _NEGATIONS | _SPEECH:
        return verse.text
    following, after = index.words[min(hit.stop, len(index.words) - 1)]
    paused = following is last and last.text[end.end : after.start].strip()
    limits = _LIMITS if following is last else {fold("إلا")}
    limited = fold(after.modern) in limits and own & (_NEGATIONS | _HARSH)
    described = fold(after.modern) == "الذين" and own & _HARSH and len(own) < 4
    if (limited or described) and not paused:
        return " ۝ ".join(dict.fromkeys((last.text, following.text)))
    return None
