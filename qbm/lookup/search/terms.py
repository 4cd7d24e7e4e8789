"""What the retrieval compares: each word's stem, its root, and its runs of letters."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path

from qbm.text.affixes import CONJUNCTIONS
from qbm.text.arabic import fold
from qbm.text.stems import plainer_forms, stem
from qbm.text.verse import Verse

ROOT, LETTERS = "√", "~"
"""What opens a term that is no stem."""
_APOSTROPHE = re.compile(r"['’`ʿʾ]s\b|['’`ʿʾ]")


@cache
def stop_words() -> frozenset[str]:
    lines = Path(__file__).with_name("stop_words.txt").read_text(encoding="utf-8").splitlines()
    words = fold(" ".join(line for line in lines if not line.startswith("#"))).split()
    joined = (conjunction + word for word in words for conjunction in CONJUNCTIONS if word[2:])
    return frozenset([*words, *joined, "وفي", "ومن", "وما", "وهل", "وهو", "ولا"]) - {"ولدي"}


def folded_words(text: str) -> list[str]:
    return fold(_APOSTROPHE.sub("", text)).split()


def content_words(text: str) -> list[str]:
    """The folded words of a text, without those that every text has."""
    idle = stop_words()
    return [w for w in folded_words(text) if w not in idle and w[1:]]


def roots_by_form(verses: Iterable[Verse]) -> dict[str, str]:
    """The likeliest root of each word, lemma and stem that the Quran has."""
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    words = Counter((w.modern, w.lemma, w.root) for verse in verses for w in verse.words if w.root)
    for (modern, lemma, root), count in words.items():
        word = fold(modern).rpartition(" ")[2]
        for form in {word, stem(word), fold(lemma.replace("\u0670", "ا"))}:
            counts[form][root] += count
    return {form: roots.most_common(1)[0][0] for form, roots in counts.items()}


def terms(word: str, roots: Mapping[str, str]) -> list[str]:
    """The stem first. Runs of letters join Arabic forms that a stemmer does not know."""
    base = stem(word)
    if word.isascii():
        return [base]
    root = roots.get(word) or roots.get(base)
    root = root or next(filter(None, map(roots.get, plainer_forms(word))), None)
    padded = f"<{base}>"
    runs = [LETTERS + padded[start : start + 3] for start in range(len(base))]
    return [base, *([ROOT + root] if root else []), *runs]
