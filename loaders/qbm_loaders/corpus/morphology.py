"""The Quranic Arabic Corpus: the segments of every word."""

import unicodedata
from functools import cache
from typing import NamedTuple

from qbm.registry.packaged import read_packaged

_BUCKWALTER = str.maketrans(
    "'>&<}AbptvjHxd*rzs$SDTZEg_fqklmnhwYy" + "FNKaui~o^#`{",
    "ءأؤإئابةتثجحخدذرزسشصضطظعغـفقكلمنهوىي"
    + "\u064b\u064c\u064d\u064e\u064f\u0650\u0651\u0652\u0653\u0654\u0670\u0671",
    '@[,.:;"!-+%]',  # recitation marks, which a lemma does not need
)


class Segment(NamedTuple):
    """A prefix, stem or suffix. Lemma and root are in Arabic script, and empty off the stem."""

    tag: str
    lemma: str
    root: str
    features: frozenset[str]


Analysis = tuple[Segment, ...]


def stem(word: Analysis) -> Segment:
    """The segment that carries the word's meaning."""
    return max(word, key=lambda segment: (bool(segment.root), bool(segment.lemma)))


@cache
def read_morphology() -> dict[str, list[Analysis]]:
    """For each verse key, its words in order."""
    verses: dict[str, list[Analysis]] = {}
    segment = cache(_segment)
    for line in read_packaged("morphology").splitlines():
        if line.startswith("("):
            location, _, tag, features = line.split("\t")
            key, _, position = location[1:-1].rsplit(":", 2)
            words = verses.setdefault(key, [])
            if position == "1":
                words.append(())
            words[-1] += (segment(tag, features),)
    return verses


def _segment(tag: str, features: str) -> Segment:
    parts = features.split("|")
    named = dict(part.split(":", 1) for part in parts if part.startswith(("LEM:", "ROOT:")))
    lemma = unicodedata.normalize("NFC", named.get("LEM", "").translate(_BUCKWALTER))
    # In a root, the corpus writes hamza as a bare alif.
    root = named.get("ROOT", "").replace("A", ">").translate(_BUCKWALTER)
    return Segment(tag, lemma, root, frozenset(parts))
