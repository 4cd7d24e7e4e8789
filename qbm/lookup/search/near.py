"""Finds the verses that have nearly a phrase: with a slip, or in another translator's words."""

from collections.abc import Iterator
from difflib import SequenceMatcher
from typing import NamedTuple

from rapidfuzz import fuzz, process

from qbm.graph.model import Frozen
from qbm.graph.snapshot import Snapshot
from qbm.lookup.search.indexes import TRANSLATIONS
from qbm.lookup.search.retrieval import retrieve
from qbm.messages import say
from qbm.registry.translations import translation
from qbm.text.arabic import Normalized, fold, is_arabic

NEAR, VERY_NEAR = 0.76, 0.9
_CANDIDATES = 60
_MOST = 10
_SCANNED = ("sahih", "pickthall")
_LONGEST = 300


class Slip(Frozen):
    """Either side is empty where a word was added or left out."""

    typed: str
    reads: str

    def __str__(self) -> str:
        kind = "" if self.typed and self.reads else "-added" if self.typed else "-dropped"
        return say(f"lookup-slip{kind}", typed=self.typed, reads=self.reads)


class Near(NamedTuple):
    verse_key: str
    likeness: float
    slips: list[Slip]
    span: tuple[int, int] | None = None
    """In the verse, for an Arabic phrase."""
    translator: str | None = None


def near_verses(snapshot: Snapshot, phrase: str, least: float = NEAR) -> list[Near]:
    """The most alike first."""
    typed = Normalized(phrase[:_LONGEST])
    keys = [verse.key for verse in retrieve(snapshot, typed.original, _CANDIDATES)]
    if is_arabic(phrase):
        alike = _alike(snapshot, typed, None)
        found = [
            _in_arabic(snapshot, typed, key) for key in dict.fromkeys([*keys[: _MOST * 2], *alike])
        ]
    else:
        keys += (key for name in _SCANNED for key in _alike(snapshot, typed, name))
        found = [
            max(_in_english(typed, key), key=lambda each: each.likeness)
            for key in dict.fromkeys(keys)
        ]
    found.sort(key=lambda near: -round(near.likeness, 2))
    return [near for near in found[:_MOST] if near.likeness >= least]


def _alike(snapshot: Snapshot, typed: Normalized, translator: str | None) -> list[str]:
    """By letters alone, so that a phrase of small words is found too."""

    def folded() -> dict[str, str]:
        arabic = {key: verse.modern for key, verse in snapshot.verses.items()}
        return {
            k: fold(text) for k, text in (translation(translator) if translator else arabic).items()
        }

    texts = snapshot.quran.memo(("folded_verses", translator), folded)
    long_enough = {key: text for key, text in texts.items() if len(text) >= len(typed.text)}
    alike = process.extract(
        typed.text, long_enough, scorer=fuzz.partial_ratio, score_cutoff=100 * NEAR, limit=_MOST * 2
    )
    return [key for _, _, key in alike]


def _in_arabic(snapshot: Snapshot, typed: Normalized, key: str) -> Near:
    verse = snapshot.verses[key]
    written = [word.modern for word in verse.words]
    likeness, first, stop = _window(typed.text, [fold(word) for word in written])
    slips = _slips(typed, " ".join(written[first:stop]))
    return Near(key, likeness, slips, verse.span(first + 1, stop))


def _in_english(typed: Normalized, key: str) -> Iterator[Near]:
    for name in TRANSLATIONS:
        words = fold(translation(name)[key]).split()
        likeness, first, stop = _window(typed.text, words)
        slips = _slips(typed, " ".join(words[first:stop])) if likeness >= NEAR else []
        yield Near(key, likeness, slips, translator=name)


def _window(typed: str, words: list[str]) -> tuple[float, int, int]:
    """The run of whole words that is most like what was typed."""
    count = len(typed.split())
    sizes = {min(max(count + more, 1), len(words)) for more in (-1, 0, 1)}
    runs = {
        (at, at + n): " ".join(words[at : at + n])
        for n in sizes
        for at in range(len(words) - n + 1)
    }
    best = process.extractOne(typed, runs, scorer=fuzz.ratio)
    return (best[1] / 100, *best[2]) if best else (0, 0, 1)


def _slips(typed: Normalized, reads: str) -> list[Slip]:
    texts = typed, Normalized(reads)
    words = [[text.original[t.start : t.end] for t in text.tokens()] for text in texts]
    edits = SequenceMatcher(None, typed.text.split(), texts[1].text.split()).get_opcodes()
    return [
        Slip(typed=" ".join(words[0][a:b]), reads=" ".join(words[1][c:d]))
        for edit, a, b, c, d in edits
        if edit != "equal"
    ]
