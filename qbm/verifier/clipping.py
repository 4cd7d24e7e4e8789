"""Warns of right words that are cut from their verse where the cut reverses it."""

from qbm.messages import say
from qbm.text.arabic import fold
from qbm.text.index import Hit, QuranIndex
from qbm.text.limits import NEGATIONS, excepts, limits_the_one_before
from qbm.verifier.quotations.model import Quotation

_NEGATIONS = NEGATIONS | {"وما", "فما"}
_HARSH = frozenset(fold("ويل فويل وويل خسر").split())
_LIMITS = frozenset(fold("وأنتم حتى بغير").split())
_SPEECH = frozenset(fold("قالوا وقالوا وقالت قالت فقالوا يقولون ويقولون").split())
_A_WORD = 20


def with_warning(index: QuranIndex, text: str, quotation: Quotation) -> Quotation:
    if quotation.verdict != "correct":
        return quotation
    lead = fold(text[max(quotation.char_start - _A_WORD, 0) : quotation.char_start])
    hits = index.find(quotation.text, set(quotation.verse_keys))[:3]
    rests = [_rest(index, hit, lead.strip().rpartition(" ")[2]) for hit in hits]
    if not rests or not all(rests):
        return quotation
    return quotation.model_copy(update={"warning": say("quotations-clipped", rest=rests[0])})


def _rest(index: QuranIndex, hit: Hit, written: str) -> str | None:
    """The whole of it, if a negation before it, or a limit after it, is left out.

    ``written`` is the writer's word before the quotation, which may supply the negation.
    """
    (verse, _), (last, end) = index.words[hit.start], index.words[hit.stop - 1]
    earlier, before = index.words[hit.start - 1]
    unsupplied = (kind for kind in (_NEGATIONS, _SPEECH) if written not in kind)
    if earlier is verse and any(fold(before.modern) in kind for kind in unsupplied):
        return verse.text
    following, after = index.words[min(hit.stop, len(index.words) - 1)]
    if following is last:
        paused = last.text[end.end : after.start].strip()
        limited = not paused and (excepts(after) or fold(after.modern) in _LIMITS)
    else:
        limited = limits_the_one_before(following)
    own = {fold(word.modern) for _, word in index.words[hit.start : hit.stop]}
    if limited and own & (_NEGATIONS | _HARSH):
        return " ۝ ".join(dict.fromkeys((last.text, following.text)))
    return None
