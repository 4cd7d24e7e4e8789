"""Words that deny or limit others, so that a quotation should not be cut from them."""

from qbm.text.arabic import fold
from qbm.text.verse import Verse, Word

NEGATIONS = frozenset(fold("لا ولا فلا لن ولن فلن لم ولم ليس وليس").split())
_EXCEPT = "إ\u0650ل\u064e\u0651ا"
_IF_NOT = ("9:39", "9:40")
"""These open with an إلا that is إن لا, and excepts nothing."""
_WHICH_WORSHIPPERS = "107:5"
"""Without it, the verse before threatens all who pray."""


def excepts(word: Word) -> bool:
    """Whether it is إلا, and not ألا."""
    return word.lemma == _EXCEPT


def limits_the_one_before(verse: Verse) -> bool:
    return verse.key == _WHICH_WORSHIPPERS or (excepts(verse.words[0]) and verse.key not in _IF_NOT)
