"""How far the words around a clause let it be judged. What is not understood counts against it."""

import re
from enum import IntEnum

from qbm.verifier.claims.symbols import Sentence

# No pattern looks further than this from its relation, so time grows in line with length.
REACH = 24

_NOT_ASSERTED = re.compile(r"D|F[tT]|N[^,:tTA]*[tTA]?$|N[^,:]*[tTA][^,:tTA]*$")
_TAKEN_BACK = re.compile(r"[^R]{0,4}F")
# A hedge, "that" after an unknown verb, or the view of a party: "for the idolaters, ...".
_DOUBT_BEFORE = re.compile(r"h|[xELp=,]T|EA|[>io]E,$")
_CHANGED_BEFORE = re.compile(r"L[xE]{1,3},$")
# A denial with anything else before it is about one case: "after death, repentance does not ...".
_BEFORE_GENERAL_DENIAL = re.compile(r"(?:[xi>,]*A)?[,:]*(?:W=?|m)?")
_DOUBT_AFTER = re.compile(r"[xbim<>=R]|[,tT]{0,2}[LhW]|,[xp]{0,3}[DA]|,?V[xobmE]|&[Dh]")


class Standing(IntEnum):
    PLAIN = 0
    HEDGED = 1
    """Softened, conditional or perhaps another's view. The graph can support it, not refute it."""
    ALTERED = 2
    """Other words may change what an end means: "feigned faith". The graph cannot decide it."""


def asserts(sentence: Sentence, following: Sentence | None) -> bool:
    """A question asserts nothing, nor does what the next sentence takes back."""
    return not sentence.question and not (following and _TAKEN_BACK.match(following.letters))


def in_context(sentence: Sentence, first: int, last: int, verb: str) -> Standing | None:
    """The standing of the symbols from ``first`` to ``last``. None if they are not asserted."""
    before = sentence.letters[max(first - REACH, 0) : first]
    after = sentence.letters[last : last + REACH]
    if _NOT_ASSERTED.search(before) or "F" in after:
        return None
    if after.startswith("z") or _CHANGED_BEFORE.search(before):
        return Standing.ALTERED
    doubt = (
        sentence.doubtful
        or "h" in verb
        or ("N" in verb and (sentence.narrowed or not _BEFORE_GENERAL_DENIAL.fullmatch(before)))
        or _DOUBT_BEFORE.search(before)
        or _DOUBT_AFTER.match(after)
    )
    return Standing.HEDGED if doubt else Standing.PLAIN
