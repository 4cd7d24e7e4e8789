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
from qbm.verifier.sources.verbatim import found_at, negated_in

_SAME, _ALIKE, _RECOGNISABLE = 0.95, 0.7, 0.6
_CLEARLY_BETTER = 0.2
_CANDIDATES, _LONGEST_RUN, _MOST_CITED, _FARTHEST_SWAP = 8, 8, 40, 6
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
    negations: int

    @property
    def exact(self) -> bool:
        return self.likeness == 1 and self.negations == self.quoted.count(NOT)


def check_rendering(
    snapshot: Snapshot,
    quotation: Quotation,
    cited: Sequence[VerseRef],
    translators: Sequence[str] = TRANSLATIONS,
) -> Quotation:
    """``cited`` are the verses that it is given as. With none, it is sought in the whole Quran."""
    text, own = quotation.text, cited[0] if cited else None
    runs = [run for verses in cited for run in _runs(text, verses)]
    best = _trimmed(text, _best(text, runs, translators), translators) if stems(text) else None
    verdict: Accuracy
    if best and not best.exact and (negated := negated_in(text, best.verses, translators)):
        verdict, key, best = "incorrect", "altered-negation", best._replace(translator=negated)
    elif not (fit := _likest(snapshot, text, best, cited, translators)):
        return _judged(snapshot, quotation, "unchecked", say("quotations-unconfirmed"), own)
    elif own and not any(map(fit.verses.overlaps, cited)):
        said = say("reference-renders-other", right=place(str(fit.verses)), cited=place(str(own)))
        return _judged(snapshot, quotation, "incorrect", said, own, fit)
    else:
        (verdict, key), best = _verdict(text, fit, translators), fit
    about = {"place": place(str(best.verses)), "translator": SOURCES[best.translator].name}
    return _judged(snapshot, quotation, verdict, say(f"quotations-{key}", **about), own, best)


def _likest(
    snapshot: Snapshot,
    text: str,
    best: Fit | None,
    cited: Sequence[VerseRef],
    translators: Sequence[str],
) -> Fit | None:
    """The ``best`` of the cited verses, unless another verse fits clearly better."""
    quoted = stems(text)
    if best and best.likeness >= _SAME and quoted[2:]:
        return best
    places = list(found_at(text, translators))
    own = [each for each in places if any(map(each[0].overlaps, cited))]
    if own or (places and not (best and best.likeness >= _ALIKE + 0.1)):
        return Fit(1, *(own or places)[0], quoted, quoted, quoted.count(NOT))
    if len(quoted) < 2:
        return None
    found = (VerseRef.parse(each.key) for each in retrieve(snapshot, text, _CANDIDATES))
    rival = _best(text, [run for verses in found for run in _runs(text, verses)], translators)
    if rival and not cited:
        best = rival
    elif rival and quoted[2:] and rival.likeness >= (_ALIKE if quoted[5:] else _SAME - 0.1):
        best = best if best and rival.likeness - best.likeness < _CLEARLY_BETTER else rival
    return best if best and best.likeness >= _RECOGNISABLE else None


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


def _verdict(text: str, best: Fit, translators: Sequence[str]) -> tuple[Accuracy, str]:
    """Style may differ. A negation, a number, a name or a key term may not."""
    if best.exact:
        return "correct", "rendered"
    fits = sorted(_fits(text, best.verses, translators), key=lambda fit: -fit.likeness)
    close = [fit for fit in fits if fit.likeness >= best.likeness - _CLEARLY_BETTER]
    edits = list(changes(best.quoted, best.run))
    typed, dropped = (set[str]().union(*(edit[side] for edit in edits)) for side in (0, 1))
    agreeing = [fit for fit in close if fit.negations == fit.quoted.count(NOT)]
    if best.likeness == 1 and 2 * len(agreeing) >= len(close):
        return "correct", "rendered"
    if best.likeness >= _ALIKE and best not in agreeing:
        alone = typed | dropped <= {NOT} and 2 * len(agreeing) < len(close)
        if alone or (not agreeing and (len(edits) <= 2 or best.likeness >= _SAME - 0.1)):
            return "incorrect", "altered-negation"
    known = {each for name in translators for each in _stems(name, best.verses, True)}
    foreign = [w for w in typed if w not in known and known.isdisjoint(synonyms().get(w, ()))]
    replaced = any(rivals().get(w, set()) & (known - set(best.quoted)) for w in foreign)
    exchanged = _exchanged(best, typed, close[:_CANDIDATES])
    if (replaced and len(foreign) <= 2) or any(word in rivals() for word in exchanged):
        return "incorrect", "altered-term"
    opposed = any(rivals().get(word, set()) & theirs for ours, theirs in edits for word in ours)
    agreed = 2 * len(agreeing) > len(close) or (best in agreeing and NOT in best.quoted)
    # A word from elsewhere in the verse is no matter of style.
    here = {each for fit in fits for each in fit.run}
    moved = any(w not in here and here.isdisjoint(synonyms().get(w, ())) for w in typed)
    sound = agreed and not (foreign or exchanged or opposed or moved) and best.likeness >= _ALIKE
    return ("correct", "rendered-alike") if sound else ("unchecked", "rendered-near")


def _exchanged(best: Fit, typed: set[str], fits: Sequence[Fit]) -> list[str]:
    """The stems from one to another, if they fit far better with those two changing places."""
    sources, words = {_stems(fit.translator, fit.verses, False) for fit in fits}, best.quoted
    for a in range(len(words) if len(typed) <= _FARTHEST_SWAP else 0):
        for b in range(a + 2, min(a + _FARTHEST_SWAP, len(words))):
            if words[a] in typed or words[b] in typed:
                swapped = [*words[:a], words[b], *words[a + 1 : b], words[a], *words[b + 1 :]]
                likeness = max(aligned(swapped, source).likeness for source in sources)
                if likeness >= max(_SAME - 0.05, (1 + best.likeness) / 2):
                    return words[a : b + 1]
    return []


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
        if fit.exact and not length:
            return fit
    return best


def _trimmed(text: str, fit: Fit | None, translators: Sequence[str]) -> Fit | None:
    """Without the opening verses that the words do not need."""
    while fit and fit.verses.first < fit.verses.last:
        rest = VerseRef(fit.verses.surah, fit.verses.first + 1, fit.verses.last)
        if not (shorter := _best(text, [rest], translators)) or shorter.likeness < fit.likeness:
            break
        fit = shorter
    return fit


def _fits(text: str, verses: VerseRef, translators: Sequence[str]) -> Iterator[Fit]:
    for parts in _quoted(text):
        quoted = [each for part in parts for each in part]
        for name in translators:
            for source in {_stems(name, verses, asides): None for asides in (True, False)}:
                found = [aligned(part, source) for part in parts]
                weighed = sum(f.likeness * len(p) for f, p in zip(found, parts, strict=True))
                run = [each for f in found for each in f.run]
                negations = sum(f.negations for f in found)
                yield Fit(weighed / len(quoted), verses, name, quoted, run, negations)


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
