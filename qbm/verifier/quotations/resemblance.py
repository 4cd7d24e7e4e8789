"""How near the Quran words must be to count as a quotation of it.

The less a text claims for them, the nearer: prose about religion is full of the Quran's phrases.
Weights are sums of ``Concordance.rarity``, about 6 for an average word.
"""

import re
from collections.abc import Sequence
from itertools import pairwise

from rapidfuzz.distance import Levenshtein

from qbm.text.arabic import fold
from qbm.verifier.quotations.collation import Collation
from qbm.verifier.quotations.concordance import Concordance, Words
from qbm.verifier.quotations.framing import Speaker, without
from qbm.verifier.quotations.model import Difference
from qbm.verifier.quotations.running import find_echoes

_MUSHAF_SIGN = re.compile("[\u0671\u06d6-\u06e0]|ى\u0670|[\u064b-\u0652] [(﴿]\\d+[)﴾] ")
_MISSPELT = 2


def vowelled(words: Words) -> bool:
    """Whether the words are vowelled throughout, as prose seldom is."""
    return sum(word.vowelled for word in words) > 0.7 * len(words)


def unvowelled(words: Words) -> bool:
    return not any(word.vowelled for word in words)


def printed_as_quran(text: str) -> bool:
    """Whether the text has signs that only a mushaf uses, or numbers its verses."""
    return bool(_MUSHAF_SIGN.search(text))


def worth_comparing(quran: Concordance, words: Words) -> bool:
    """A quick test that most prose fails: many of its pairs of words are the Quran's."""
    keys = quran.keys_of(words)
    known = sum(pair in quran.pairs for pair in pairwise(keys))
    if not known or known < 0.3 * (len(keys) - 1):
        return False
    if len(words) < 6:
        return telling(quran, words, words) >= 12
    echoed = (stop - first for echo in find_echoes(quran, words) for first, stop in echo)
    return sum(echoed) >= 0.4 * len(words)


def telling(quran: Concordance, words: Words, shared: Words) -> float:
    """The weight of the shared words, without those that are part of an everyday formula."""
    uncommon = set(without("formula", words))
    return sum(map(quran.rarity, quran.keys_of([word for word in shared if word in uncommon])))


def is_recited(quran: Concordance, words: Words) -> bool:
    """For words that are given as the Prophet's: whether they are rather a verse."""
    return len(words) > 3 and bool(quran.find(words)) and telling(quran, words, words) > 20


def is_quotation(quran: Concordance, found: Collation, source: Speaker, bracketed: bool) -> bool:
    """For words that are marked off. ``bracketed``: by brackets that are kept for the Quran."""
    count = len(found.words)
    if source is Speaker.QURAN:
        return found.same_words or bracketed or count > 2 or (count == 2 and vowelled(found.words))
    weight = telling(quran, found.words, found.shared)
    if found.correct:
        least = 12 if source is Speaker.NEAR_QURAN or vowelled(found.words) else 18
        return bracketed or (count > 1 and weight >= least)
    if source is Speaker.NEAR_QURAN:
        near = found.share >= 0.6 and len(found.shared) > 2 and weight >= 18
        return near or (count > 3 and vowelled(found.words))
    unclaimed = source is Speaker.UNKNOWN or vowelled(found.words)
    return unclaimed and is_misquotation(quran, found, marked_off=True)


def is_misquotation(
    quran: Concordance, found: Collation, in_prose: bool = False, marked_off: bool = False
) -> bool:
    """For words that nobody says are the Quran's. ``in_prose``: they are part of a sentence."""
    if not found.places:
        return False
    words = found.words
    weight = telling(quran, words, found.shared)
    if found.same_words:
        return not found.correct and weight >= 18
    if any(fold(difference.quoted).startswith("اللهم") for difference in found.differences):
        return False  # A supplication.
    if vowelled(words):
        return (
            found.share >= 0.6
            and len(found.shared) > 2
            and weight >= 18
            and (marked_off or _own_edges(found))
        )
    if in_prose:
        # A paraphrase keeps many of the verse's words too, but seldom all except one.
        slip, *others = found.differences
        small = max(len(slip.quoted.split()), len(slip.expected.split())) == 1
        inside = words[0].start < slip.char_start and slip.char_end < words[-1].end
        # One who explains a verse puts words of their own into it.
        least = 56 if slip.kind == "added" else 45
        return small and inside and not others and weight >= least
    whole_verse = any(quran.verse_at(hit.start) == hit for place in found.places for hit in place)
    least = 12 if whole_verse else 20 if marked_off else 26
    return found.share >= 0.75 and weight >= least and _own_edges(found)


def may_explain(slip: Difference) -> bool:
    """Whether it is a word put in, or a quite other one, as in a paraphrase."""
    unlike = Levenshtein.distance(fold(slip.quoted), fold(slip.expected)) > _MISSPELT
    return slip.kind == "added" or (slip.kind == "changed" and unlike)


def may_be_a_reading(differences: Sequence[Difference]) -> bool:
    """The canonical readings differ in vowels, in a few letters, or by a particle."""
    apart = (Levenshtein.distance(fold(d.quoted), fold(d.expected)) for d in differences)
    return max(apart) <= _MISSPELT


def is_echo(quran: Concordance, words: Words, marked: bool, whole_text: bool) -> bool:
    """For the Quran's own words in running text. ``marked``: by vowels, place or a reference."""
    if whole_text:
        return len(words) > 2 or any(quran.verse_at(hit.start) == hit for hit in quran.find(words))
    weight = telling(quran, words, words)
    if marked:
        return len(words) > 2 and weight >= 18
    return len(words) > 4 and weight >= 30


def _own_edges(found: Collation) -> bool:
    """Whether the first and last words belong to the quotation, and not to the writer."""
    start, end = found.words[0].start, found.words[-1].end
    edges = [d for d in found.differences if d.char_start == start or d.char_end == end]
    edges = [d for d in edges if d.kind in ("added", "changed")]
    inner = len(found.differences) > len(edges)
    changed = all(d.kind == "changed" and len(d.quoted.split()) == 1 for d in edges)
    return (changed and len(edges) < 2) or (inner and len(edges) < 3 and found.share > 0.8)
