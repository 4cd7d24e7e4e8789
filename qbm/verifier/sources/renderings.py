"""Holds English words that are given as the Quran's against the installed translations."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from qbm.graph.snapshot import Snapshot
from qbm.lookup.search.retrieval import retrieve
from qbm.messages import say
from qbm.registry.sources import QURAN, SOURCES, TRANSLATIONS
from qbm.registry.translations import current_translation, translation, verse_numbers
from qbm.text.reference import VerseRef, place
from qbm.verifier.quotations.model import Accuracy, Passage, Quotation
from qbm.verifier.sources.english import NOT, aligned, changes, rivals, stems, synonyms

_SAME, _ALIKE, _RECOGNISABLE = 0.95, 0.7, 0.6
_CLEARLY_BETTER = 0.2
_CANDIDATES, _LONGEST_RUN, _MOST_CITED = 8, 8, 40
_MEASURE = "itani"
"""A terse translation, by which a verse's length is told."""
_ELLIPSIS = re.compile(r"…|\. ?\. ?\.")


class Fit(NamedTuple):
    likeness: float
    verses: VerseRef
    translator: str
    quoted: list[str]
    run: list[str]
    """The translator's stems that stand for the quoted ones."""


def check_rendering(
    snapshot: Snapshot,
    quotation: Quotation,
    cited: Sequence[VerseRef],
    translators: Sequence[str] = TRANSLATIONS,
) -> Quotation:
    """``cited`` are the verses that it is given as. With none, it is sought in the whole Quran."""
    text, own = quotation.text, cited[0] if cited else None
    if len(stems(text)) < 2:
        return _judged(snapshot, quotation, "unchecked", say("quotations-unconfirmed"), own)
    best = _best(text, [run for verses in cited for run in _runs(text, verses)], translators)
    if not best or best.likeness < _SAME:
        found = (VerseRef.parse(each.key) for each in retrieve(snapshot, text, _CANDIDATES))
        rival = _best(text, [run for verses in found for run in _runs(text, verses)], translators)
        lead = rival.likeness - (best.likeness if best else 0) if rival else 0
        if rival and not cited:
            best = rival
        elif rival and own and lead >= _CLEARLY_BETTER and rival.likeness >= _RECOGNISABLE:
            if len(rival.quoted) > 2 and not any(map(rival.verses.overlaps, cited)):
                said = say(
                    "reference-renders-other", right=place(str(rival.verses)), cited=place(str(own))
                )
                return _judged(snapshot, quotation, "incorrect", said, own, rival)
            best = rival if any(map(rival.verses.overlaps, cited)) else best
    if not best or best.likeness < _RECOGNISABLE:
        return _judged(snapshot, quotation, "unchecked", say("quotations-unconfirmed"), own)
    verdict, fault = _verdict(text, best, translators)
    about = {"place": place(str(best.verses)), "translator": SOURCES[best.translator].name}
    exact = "rendered" if best.likeness == 1 else "rendered-alike"
    key = exact if verdict == "correct" else f"altered-{fault}" if fault else "rendered-near"
    return _judged(snapshot, quotation, verdict, say(f"quotations-{key}", **about), own, best)


def verse_passages(snapshot: Snapshot, verses: VerseRef, translator: str = "") -> list[Passage]:
    """The verses and their translation. Of a long range, the first few."""
    keys = verses.keys[:_LONGEST_RUN]
    shown = str(VerseRef(verses.surah, verses.first, verses.first + len(keys) - 1))
    name = translator or current_translation()
    arabic = " ۝ ".join(snapshot.verses[key].text for key in keys)
    english = " ".join(translation(name)[key] for key in keys)
    return [
        Passage(source=QURAN, label=place(shown), text=arabic, language="ar", verse_key=shown),
        Passage(
            source=name, label=SOURCES[name].name, text=english, language="en", verse_key=shown
        ),
    ]


def _verdict(text: str, best: Fit, translators: Sequence[str]) -> tuple[Accuracy, str | None]:
    """Style may differ. A negation, a number, a name or a key term may not."""
    fits = list(_fits(text, best.verses, translators))
    close = [fit for fit in fits if fit.likeness >= best.likeness - _CLEARLY_BETTER]
    negated = best.quoted.count(NOT)
    if best.likeness >= _ALIKE and all(fit.run.count(NOT) != negated for fit in close):
        edits = list(changes(best.quoted, best.run))
        if len(edits) <= 2 or best.likeness >= _SAME - 0.1:
            return "incorrect", "negation"
        return "unchecked", None
    known = {each for name in translators for each in _stems(name, best.verses, True)}
    edits = list(changes(best.quoted, best.run))
    typed, dropped = (set[str]().union(*(edit[side] for edit in edits)) for side in (0, 1))
    for ours, theirs in edits:
        for word in ours:
            opposed = rivals().get(word, set()) & theirs
            if opposed and (word not in known or (word in dropped and opposed & typed)):
                return "incorrect", "term"
    foreign = [w for w in typed if w not in known and known.isdisjoint(synonyms().get(w, ()))]
    agreed = any(fit.run.count(NOT) == negated for fit in close)
    reordered = any(ours & dropped and theirs & typed for ours, theirs in edits)
    sound = agreed and not foreign and not reordered and best.likeness >= _ALIKE
    return "correct" if sound else "unchecked", None


def _runs(text: str, verses: VerseRef) -> Iterator[VerseRef]:
    """What a quotation that is cited as these verses may cover. It may run on past them."""
    length = len(stems(text))
    for first in range(verses.first, min(verses.last, verses.first + _MOST_CITED) + 1):
        yield (run := VerseRef(verses.surah, first, first))
        while f"{run.surah}:{run.last + 1}" in verse_numbers() and run.last - first < _LONGEST_RUN:
            # It may begin anywhere in the first verse, if the next is cited too.
            begun = first + (first < run.last <= verses.last)
            held = len(_stems(_MEASURE, VerseRef(run.surah, begun, run.last), False))
            if held >= length and not run.last == first < verses.last:
                break
            yield (run := VerseRef(run.surah, first, run.last + 1))


def _best(text: str, runs: Sequence[VerseRef], translators: Sequence[str]) -> Fit | None:
    """Of those that fit equally, the shortest run and the first translator."""
    best = None
    for fit in (fit for run in dict.fromkeys(runs) for fit in _fits(text, run, translators)):
        length = fit.verses.last - fit.verses.first
        if not best or (fit.likeness, -length) > (
            best.likeness,
            best.verses.first - best.verses.last,
        ):
            best = fit
    return best


def _fits(text: str, verses: VerseRef, translators: Sequence[str]) -> Iterator[Fit]:
    for parts in _quoted(text):
        quoted = [each for part in parts for each in part]
        for name in translators:
            for source in {_stems(name, verses, asides): None for asides in (True, False)}:
                found = [aligned(part, source) for part in parts]
                likeness = sum(f[0] * len(p) for f, p in zip(found, parts, strict=True)) / len(
                    quoted
                )
                yield Fit(likeness, verses, name, quoted, [each for f in found for each in f[1]])


@lru_cache(maxsize=16)
def _quoted(text: str) -> list[tuple[tuple[str, ...], ...]]:
    """Its parts between ellipses, with and without what stands in brackets."""
    ways = (
        tuple(filter(None, (tuple(stems(part, asides=asides)) for part in _ELLIPSIS.split(text))))
        for asides in (True, False)
    )
    return list(filter(None, dict.fromkeys(ways)))


@lru_cache(maxsize=20_000)
def _stems(name: str, verses: VerseRef, asides: bool) -> tuple[str, ...]:
    return tuple(stems(" ".join(translation(name)[key] for key in verses), asides=asides))


def _judged(
    snapshot: Snapshot,
    quotation: Quotation,
    verdict: Accuracy,
    explanation: str,
    cited: VerseRef | None,
    fit: Fit | None = None,
) -> Quotation:
    passages = verse_passages(snapshot, fit.verses, fit.translator) if fit else []
    if cited and not (fit and fit.verses.overlaps(cited)):
        passages += verse_passages(snapshot, cited)
    found = {"places": (str(fit.verses),), "verse_keys": tuple(fit.verses)} if fit else {}
    judged = {"verdict": verdict, "explanation": explanation, "passages": tuple(passages)}
    return quotation.model_copy(update=found | judged | {"translator": fit and fit.translator})
