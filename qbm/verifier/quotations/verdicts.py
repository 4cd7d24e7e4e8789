"""Turns a comparison with the Quran into a verdict."""

from collections.abc import Sequence
from functools import lru_cache

from qbm.text.index import Hit
from qbm.verifier.quotations.comparison import Comparison
from qbm.verifier.quotations.concordance import Concordance
from qbm.verifier.quotations.model import Correction, Quotation

_SHOWN = 3
_LONGEST_SHOWN = 160


def judge(quran: Concordance, text: str, comparison: Comparison) -> Quotation:
    """The verdict on words that are offered as the Quran's."""
    start, end = comparison.words[0].start, comparison.words[-1].end
    invented = Quotation(
        char_start=start,
        char_end=end,
        text=text[start:end],
        verdict="incorrect",
        explanation="No verse of the Quran has these words, or words near them.",
    )
    if not comparison.same_words and not _recognisable(quran, comparison):
        return invented
    places, keys = _located(quran, comparison.places)
    located = invented.model_copy(update={"places": places, "verse_keys": keys})
    if comparison.correct:
        where = f"{places[0]} and many more" if len(places) > 50 else _some(places)
        explanation = f"Quotes {where} correctly."
        return located.model_copy(update={"verdict": "correct", "explanation": explanation})
    faults = " ".join(_some([str(d) for d in comparison.differences]).split())
    if len(faults) > _LONGEST_SHOWN:
        faults = f"only {len(comparison.shared)} of its {len(comparison.words)} words are there"
    return located.model_copy(
        update={
            "explanation": f"Misquotes {places[0]}: {faults}.",
            "differences": comparison.differences,
            "correction": _correction(quran, comparison.places[0]),
        }
    )


def _recognisable(quran: Concordance, comparison: Comparison) -> bool:
    """Whether enough is left of a passage to say that this one was meant."""
    weight = sum(map(quran.rarity, quran.keys_of(comparison.shared)))
    share = comparison.share
    if comparison.cited and share >= 0.4 and weight >= 7:
        return True
    if (share > 0.5 and weight >= 12) or (share >= 0.4 and weight >= 24) or weight >= 90:
        return True
    # Or it sets out in words that only a few verses have, and then strays.
    opening = comparison.opening
    telling = len(opening) > 2 and sum(map(quran.rarity, quran.keys_of(opening))) >= 22
    return telling and 0 < len(quran.find(opening)) < 5


@lru_cache(maxsize=256)
def _located(
    quran: Concordance, places: tuple[tuple[Hit, ...], ...]
) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """The places' references, and the keys of their verses."""
    keys = (v.key for place in places for hit in place for v, _, _ in quran.index.spans(hit))
    labels = (_label(quran, place) for place in places)
    return tuple(dict.fromkeys(labels)), tuple(dict.fromkeys(keys))


def _label(quran: Concordance, place: Sequence[Hit]) -> str:
    whole = Hit(place[0].start, place[-1].stop)
    references = [reference for hit in place for reference in quran.references(hit)]
    if len({r.surah for r in references}) == 1 and list(place) == sorted(place):
        references = quran.references(whole)
    return ", ".join(dict.fromkeys(map(str, references)))


def _correction(quran: Concordance, place: Sequence[Hit]) -> Correction:
    uthmani = (
        " ۝ ".join(verse.text[start:end] for verse, start, end in quran.index.spans(hit))
        for hit in place
    )
    modern = (
        " ".join(
            ("۝ " if at > hit.start and quran.opens_verse(at) else "") + quran.written(at)[1]
            for at in range(*hit)
        )
        for hit in place
    )
    return Correction(
        reference=_label(quran, place), uthmani=" … ".join(uthmani), modern=" … ".join(modern)
    )


def _some(items: Sequence[str]) -> str:
    more = f" and {len(items) - _SHOWN} more" if len(items) > _SHOWN else ""
    return "; ".join(items[:_SHOWN]) + more
