"""The Quran in both spellings and in English, aligned word by word with the morphology."""

import re
from functools import cache

from rapidfuzz.distance import Levenshtein

from qbm.errors import ContractError
from qbm.registry.packaged import read_packaged
from qbm.registry.translations import translation
from qbm.text.arabic import fold
from qbm.text.surahs import SURAHS
from qbm.text.verse import Verse, Word
from qbm_loaders.corpus.morphology import Analysis, read_morphology, stem

# Where the morphology counts two written words as one: the verse, and that word's number.
_JOINED = {"2:181": 3, "8:6": 4, "13:37": 8, "37:130": 3}
# Pause and prostration marks stand between spaces, and hold no letter.
_WORD = re.compile(r"(?<!\S)\S*[\u0621-\u064a]\S*")


@cache
def read_quran() -> dict[str, Verse]:
    """All 6,236 verses by key, in order."""
    uthmani, modern = _tanzil("quran_uthmani"), _tanzil("quran_simple")
    english, morphology = translation("pickthall"), read_morphology()
    return {
        key: Verse(
            key=key,
            text=text,
            modern=modern[key],
            translation=english[key],
            meccan=SURAHS[int(key.partition(":")[0])].meccan,
            words=_words(key, text, modern[key], morphology[key]),
        )
        for key, text in uthmani.items()
    }


def _tanzil(source_id: str) -> dict[str, str]:
    verses = {}
    for line in read_packaged(source_id).splitlines():
        if line[:1].isdigit():
            surah, ayah, text = line.split("|")
            if ayah == "1" and surah not in ("1", "9"):
                # The basmala is not spelled the same everywhere, but is always four words.
                text = text.split(" ", 4)[4]
            verses[f"{surah}:{ayah}"] = text
    return verses


def _words(key: str, text: str, modern: str, analyses: list[Analysis]) -> tuple[Word, ...]:
    spans = [match.span() for match in _WORD.finditer(text)]
    if joined := _JOINED.get(key):
        spans[joined - 1 : joined + 1] = [(spans[joined - 1][0], spans[joined][1])]
    spellings = _align([text[start:end] for start, end in spans], _WORD.findall(modern))
    if not len(spans) == len(spellings) == len(analyses):
        raise ContractError(f"The spellings and the morphology of {key} do not align.")
    return tuple(
        Word(start, end, spelling, *_annotations(analysis))
        for (start, end), spelling, analysis in zip(spans, spellings, analyses, strict=True)
    )


@cache
def _annotations(word: Analysis) -> tuple[str, str, int, bool]:
    prefixes = [segment.tag for segment in word if "PREFIX" in segment.features]
    particles = sum(tag not in ("DET", "VOC") for tag in prefixes)
    return stem(word).lemma, stem(word).root, particles, "DET" in prefixes


def _align(uthmani: list[str], modern: list[str]) -> list[str]:
    """Group the modern words so that each group spells one Uthmani word, as يا أيها does."""
    groups: list[str] = []
    position = 0
    for index, word in enumerate(uthmani):
        spare = (len(modern) - position) - (len(uthmani) - index)
        options = [" ".join(modern[position : position + n + 1]) for n in range(min(spare, 2) + 1)]
        if len(options) > 1:
            options.sort(key=lambda option: Levenshtein.distance(_bare(option), _bare(word)))
        groups.append(options[0])
        position += options[0].count(" ") + 1
    return groups + modern[position:]


def _bare(word: str) -> str:
    return re.sub("[اء ]", "", fold(word))
