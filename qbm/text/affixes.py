"""The particles, article and endings that Arabic joins to a word. All words here are folded."""

import re
from collections.abc import Iterator

CONJUNCTIONS = ("و", "ف")
PREPOSITIONS = ("ب", "ل", "ك")
ARTICLES = ("ال", "بال", "كال", "لل")
"""The article, alone or after a preposition."""
PRONOUNS = ("ه", "ها", "هم", "هما", "هن", "ك", "كم", "نا", "ي", "ني")
PLURALS = ("ون", "ين", "ات")
PAST_ENDINGS = ("ت", "وا", "نا", "تم")

_ARTICLE = re.compile(r"^ال(?=\w\w)")


def bare(word: str) -> str:
    """A word without its article."""
    return word if word in ("الله", "اللهم") else _ARTICLE.sub("", word)


def with_prefixes(word: str) -> list[str]:
    """A word under each usual run of particles, for text that has no morphology."""
    rest = bare(word) if len(word) > 4 else word
    # كـ opens too many words of its own to be put on one that has no article.
    runs = [run + rest for run in ("", *PREPOSITIONS, *ARTICLES) if run != "ك"]
    runs += ["لله"] * (rest == "الله")
    return [conjunction + run for conjunction in ("", *CONJUNCTIONS) for run in runs]


def without_particles(word: str) -> Iterator[str]:
    """The word, then what is left as a conjunction and a preposition come off."""
    for conjunction in ("", *CONJUNCTIONS):
        for preposition in ("", *PREPOSITIONS):
            if not word.startswith(conjunction + preposition):
                continue
            rest = word[len(conjunction + preposition) :]
            if preposition == "ل" and rest.startswith("ل"):
                yield from ("ا" + rest, "ال" + rest)
            if rest == word or (len(rest) > 2 and (preposition != "ك" or bare(rest) != rest)):
                yield rest


def without_prefixes(form: str, prefixes: int, article: bool) -> set[str]:
    """The same for a word of the Quran, whose morphology says how many particles it has."""
    forms = {form[count:] for count in range(prefixes)}
    rest = form[prefixes:]
    if form[:prefixes].endswith("ل") and (article or rest == "له" or rest.startswith("لذ")):
        # After لـ the article loses its alif, and before another lam it is lost altogether.
        rest = "ال" + rest if rest == "له" else "ا" + rest
    forms.add(rest)
    if article:
        forms.add(rest.removeprefix("ال"))
    return forms | {rest.rpartition(" ")[2]}


def other_endings(word: str, *, pronoun: bool) -> Iterator[str]:
    """The word in its other cases, in the singular, and without what may be a ``pronoun``."""
    if len(word) > 4 and word.endswith(("ون", "ين")):
        yield from (word[:-2] + ending for ending in ("ين", "ون", ""))
    if len(word) > 5 and word.endswith("ات"):
        yield from (word[:-2] + ending for ending in ("ين", "ه"))
    if len(word) > (3 if pronoun else 2) and word.endswith("ا"):
        yield word + "ء"
        if pronoun:
            yield word[:-1]
    for suffix in PRONOUNS if pronoun else ():
        rest = word.removesuffix(suffix)
        if rest != word and len(rest) > 2:
            yield rest
            yield re.sub("ت$", "ه", re.sub("(?<=ا)[وي]$", "ء", rest))


def conjugations(past: str, present: str) -> Iterator[str]:
    """The usual forms of a verb, from the stems of its tenses. Either may be empty."""
    if past:
        yield from (past + ending for ending in ("", *PAST_ENDINGS))
    if present:
        yield "ا" + present.removeprefix("ا")
        yield "ن" + present
        for person in ("ي", "ت", "سي"):
            yield person + present
            # A weak last letter drops before the plural: يرمي, يرمون.
            yield from (person + re.sub("[وي]$", "", present) + end for end in ("ون", "وا"))
