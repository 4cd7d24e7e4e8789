"""What the forms of one word have in common, in English and Arabic. All words here are folded."""

import re
from functools import lru_cache

from Stemmer import Stemmer

from qbm.text.affixes import bare, other_endings, without_particles
from qbm.text.patterns import Patterns

_ARCHAIC = re.compile(r"(?<=\w{3})e(?:th|st)$")
_INFLECTED = ("s", "ed", "ing", "fully", "ously")
_LONGEST_ENDING = 4
_ARABIC_PREFIX = Patterns().compile(r"^<wa>?<al>(?=\w\w)|^و(?=\w{4})")
_ARABIC_SUFFIX = Patterns().compile(r"(?<=\w{3})(?!(?:ك|ني)$)(?:<pronoun>|<plural>|وا|ا)$")


@lru_cache(maxsize=100_000)
def stem(word: str) -> str:
    """Snowball's stem of an English word, or an Arabic one without its commonest affixes."""
    if not word.isascii():
        return _ARABIC_SUFFIX.sub("", _ARABIC_PREFIX.sub("", word))
    # A stemmer keeps state, so threads must not share one. It does not know "believeth".
    english = Stemmer("english", 0)
    found: str = english.stemWord(word)
    return english.stemWord(_ARCHAIC.sub("es", found)) if _ARCHAIC.search(found) else found


def plainer_forms(word: str, *, opening: bool = True, feminine: bool = False) -> tuple[str, ...]:
    """The word, then what it may be an inflection of, likeliest first.

    A shared stem is not enough: "ignoring" is no form of "ignorance". Particles come off only the
    ``opening`` word of a name. A ``feminine`` word was written with a ta marbuta, which folding
    makes look like a pronoun.
    """
    if word.isascii():
        cuts = range(1, _LONGEST_ENDING + 1) if word.endswith(_INFLECTED) else ()
        shorter = (word[:-cut] + letter for cut in cuts for letter in ("e", "", "y"))
        forms = [word, *(form for form in shorter if len(form) > 2 and stem(form) == stem(word))]
    else:
        heads = list(without_particles(word)) if opening else [word]
        forms = [bare(head) for head in heads]
        for head in heads:
            forms += other_endings(bare(head), pronoun=bare(head) == head and not feminine)
    return tuple(dict.fromkeys(forms))
