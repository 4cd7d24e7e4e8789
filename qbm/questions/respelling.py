"""Puts Arabizi, dialect and slips in the words of the asking into the spelling of the lists."""

import re
from collections import defaultdict
from collections.abc import Container
from functools import cache
from itertools import product

from rapidfuzz import process
from rapidfuzz.distance import OSA

from qbm.language.names import spot
from qbm.questions.patterns import is_all, is_cue, plain_words, table
from qbm.registry import entities
from qbm.text.arabic import fold, is_arabic

_WORD = re.compile(r"[^\W_]+")
_SHORTEST_SLIP = 6
_LONGEST_WORD = 12


def respell(text: str, known: Container[str]) -> str:
    """A word that is ``known`` to the texts is never taken for a slip."""
    words = _WORD.findall(text.lower())
    if _is_arabizi(words):
        text = _WORD.sub(lambda word: _in_arabic(word[0]), text)
        text = re.sub(r"(?<!\w)([بلف]?ال|لل)[ -]+(?:ال)?(?=[ء-ي])", r"\1", text)
        text = re.sub(r"\bلل\b", "إلى", re.sub(r"ال\b(?<!\wال)", "", text))
    return _WORD.sub(lambda word: _standard(word[0], known), text)


def _standard(word: str, known: Container[str]) -> str:
    folded = fold(word)
    if standard := _standard_words().get(folded):
        return standard
    if len(folded) < _SHORTEST_SLIP:
        return word
    often_mistyped = table("spelling")["often_mistyped"].split()
    near = process.extractOne(folded, often_mistyped, scorer=OSA.distance, score_cutoff=1)
    if not near or near[0][0] != folded[0] or folded in plain_words() or is_cue(folded):
        return word
    return word if folded in known or spot(word) else str(near[0])


@cache
def _standard_words() -> dict[str, str]:
    rows = table("spelling")["standard"].items()
    return {word: standard for standard, words in rows for word in fold(words).split()}


def _is_arabizi(words: list[str]) -> bool:
    """It has a word that only Arabizi has, and no more of English's small words than of those."""
    arabizi = table("spelling")["arabizi"]
    marks = sum(is_all(arabizi["marks"], word) for word in words)
    return marks > sum(word in arabizi["english"].split() for word in words)


def _in_arabic(written: str) -> str:
    """Arabizi leaves vowels to the writer, so a word is found by its consonants."""
    word = written.lower()
    if small := _small_words().get(word):
        return small
    if not word.isascii() or word.isdigit() or spot(word):
        return written
    article = re.fullmatch(r"(?:el|al|il)(\w{3,})", word)
    if not article and word in plain_words():
        return written
    for form, prefix in [(word, ""), *([(article[1], "ال")] if article else [])]:
        fitting = [w for w in _by_consonants().get(_consonants(form), []) if _voices(w, form)]
        if fitting:
            return prefix + max(fitting, key=len)
    return written


def _consonants(word: str) -> str:
    for pair, sound in table("spelling")["arabizi"]["pairs"].items():
        word = word.replace(pair, sound)
    return re.sub(r"(.)\1+", r"\1", re.sub("[aeiouwy]|(?<=[ae])h$", "", word))


def _voices(arabic: str, word: str) -> bool:
    """Whether the Latin letters have the long vowels of the Arabic word, in order."""
    vowels = table("spelling")["arabizi"]["vowels"]
    return bool(re.search(".*".join(vowels[c] for c in arabic if c in vowels), word))


@cache
def _small_words() -> dict[str, str]:
    rows = table("spelling")["arabizi"]["words"].items()
    return {word: arabic for arabic, words in rows for word in words.split()}


@cache
def _by_consonants() -> dict[str, list[str]]:
    """The words of the entities' names, and those of the asking, by each way to write them."""
    arabizi = table("spelling")["arabizi"]
    names = (name for entity in entities().values() for name in entity.names if " " not in name)
    words = [*arabizi["asking"].split(), *(n.removeprefix("ال") for n in names if is_arabic(n))]
    found = defaultdict(list)
    for word in dict.fromkeys(word for word in words if len(word) <= _LONGEST_WORD):
        sounds = (arabizi["letters"].get(letter, "-").split() for letter in word)
        for key in {_consonants("".join(s).replace("-", "")) for s in product(*sounds)}:
            found[key].append(word)
    found.pop("", None)
    return dict(found)
