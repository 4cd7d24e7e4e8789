"""The plainer words that an inflected one may stand for. All words here are folded."""

import re
from collections.abc import Iterator

_ARTICLE = re.compile(r"^ال(?=\w\w)")
_DOUBLED = re.compile(r"(\w+([gmpt]))\2(?:ing|ed|ers?)")
_CONJUNCTIONS = ("", "و", "ف")
_PREPOSITIONS = ("", "ب", "ل", "ك")
_PRONOUNS = ("ه", "ها", "هم", "هما", "هن", "ك", "كم", "نا", "ي", "ني")
_ENGLISH_ENDINGS = (
    ("s", ""),
    ("es", ""),
    ("ies", "y"),
    ("ied", "y"),
    ("ed", "e"),
    ("ed", ""),
    ("ing", "e"),
    ("ing", ""),
    ("ers", ""),
    ("ness", ""),
    ("fully", "ful"),
    ("ously", "ous"),
)
_PAST_ENDINGS = ("", "ت", "وا", "نا", "تم")


def bare(word: str) -> str:
    """An Arabic word without its article."""
    return word if word in ("الله", "اللهم") else _ARTICLE.sub("", word)


def plainer_forms(word: str, *, opening: bool, feminine: bool = False) -> tuple[str, ...]:
    """The word, then what it may be an inflection of, likeliest first.

    Particles come off only the ``opening`` word of a name. A ``feminine`` word was written with
    a ta marbuta, which folding makes look like a pronoun.
    """
    if word.isascii():
        stems = [word.removesuffix(a) + b for a, b in _ENGLISH_ENDINGS if word.endswith(a)]
        if doubled := _DOUBLED.fullmatch(word):
            stems.append(doubled[1])
        return (word, *(stem for stem in stems if len(stem) > 2))
    heads = list(_without_particles(word)) if opening else [word]
    forms = [bare(head) for head in heads]
    for head in heads:
        forms += _other_endings(bare(head), pronoun=bare(head) == head and not feminine)
    return tuple(dict.fromkeys(forms))


def conjugations(past: str, present: str) -> Iterator[str]:
    """The usual forms of a verb, from the stems of its tenses. Either may be empty."""
    if past:
        yield from (past + ending for ending in _PAST_ENDINGS)
    if present:
        yield "ا" + present.removeprefix("ا")
        yield "ن" + present
        for person in ("ي", "ت", "سي"):
            yield person + present
            # A weak last letter drops before the plural: يرمي, يرمون.
            yield from (person + re.sub("[وي]$", "", present) + end for end in ("ون", "وا"))


def _without_particles(word: str) -> Iterator[str]:
    for conjunction in _CONJUNCTIONS:
        for preposition in _PREPOSITIONS:
            if not word.startswith(conjunction + preposition):
                continue
            rest = word[len(conjunction + preposition) :]
            if preposition == "ل" and rest.startswith("ل"):
                yield "ا" + rest
                yield "ال" + rest
            # كـ opens too many words of its own to be taken off one that has no article.
            if rest == word or (len(rest) > 2 and (preposition != "ك" or bare(rest) != rest)):
                yield rest


def _other_endings(word: str, *, pronoun: bool) -> Iterator[str]:
    if len(word) > 4 and word.endswith(("ون", "ين")):
        yield from (word[:-2] + ending for ending in ("ين", "ون", ""))
    if len(word) > 5 and word.endswith("ات"):
        yield from (word[:-2] + ending for ending in ("ين", "ه"))
    if len(word) > (3 if pronoun else 2) and word.endswith("ا"):
        yield word + "ء"
        if pronoun:
            yield word[:-1]
    for suffix in _PRONOUNS if pronoun else ():
        stem = word.removesuffix(suffix)
        if stem != word and len(stem) > 2:
            yield stem
            yield re.sub("ت$", "ه", re.sub("(?<=ا)[وي]$", "ء", stem))
