"""Turns a comparison with the Quran into a verdict."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Literal

from qbm.messages import say
from qbm.text.index import Hit
from qbm.text.reference import place
from qbm.verifier.quotations.collation import Collation
from qbm.verifier.quotations.concordance import Concordance
from qbm.verifier.quotations.model import Correction, Quotation

_SHOWN, _MANY = 3, 50
_LONGEST_SHOWN = 160


def judge(quran: Concordance, text: str, collation: Collation) -> Quotation:
    """The verdict on words that are offered as the Quran's."""
    start, end = collation.words[0].start, collation.words[-1].end
    invented = Quotation(
        char_start=start,
        char_end=end,
        text=text[start:end],
        verdict="incorrect",
        explanation=say("quotations-invented"),
    )
    if not collation.same_words and not _recognisable(quran, collation):
        return invented
    places, keys = _located(quran, collation.places)
    located = invented.model_copy(update={"places": places, "verse_keys": keys})
    if collation.correct:
        if len(places) > _MANY:
            where = say("quotations-and-many-more", items=place(places[0]))
        else:
            where = some([place(one) for one in places])
        explanation = say("quotations-correct", places=where)
        return located.model_copy(update={"verdict": "correct", "explanation": explanation})
    faults = " ".join(some([str(d) for d in collation.differences]).split())
    if len(faults) > _LONGEST_SHOWN:
        faults = say(
            "quotations-few-shared", shared=len(collation.shared), count=len(collation.words)
        )
    return located.model_copy(
        update={
            "explanation": say("quotations-misquoted", place=place(places[0]), faults=faults),
            "differences": collation.differences,
            "correction": _correction(quran, collation.places[0]),
        }
    )


def doubted(misquoted: Quotation, as_a: Literal["paraphrase", "reading"]) -> Quotation:
    """Words that differ from the Quran's, and may rightly do so."""
    faults, where = some(list(map(str, misquoted.differences))), place(misquoted.places[0])
    explanation = say(f"quotations-may-be-{as_a}", place=where, faults=faults)
    return misquoted.model_copy(update={"verdict": "unchecked", "explanation": explanation})


def _recognisable(quran: Concordance, collation: Collation) -> bool:
    """Whether enough is left of a passage to say that this one was meant."""
    weight = sum(map(quran.rarity, quran.keys_of(collation.shared)))
    share = collation.share
    if collation.cited and share >= 0.4 and weight >= 7:
        return True
    if (share > 0.5 and weight >= 12) or (share >= 0.4 and weight >= 24) or weight >= 90:
        return True
    # Or it sets out in words that only a few verses have, and then strays.
    opening = collation.opening
    telling = len(opening) > 2 and sum(map(quran.rarity, quran.keys_of(opening))) >= 22
    return telling and 0 < len(quran.find(opening)) < 5


@lru_cache(maxsize=256)
def _located(
    quran: Concordance, places: tuple[tuple[Hit, ...], ...]
) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """The places' references, and the keys of their verses."""
    keys = (v.key for hits in places for hit in hits for v, _, _ in quran.index.spans(hit))
    labels = (_label(quran, hits) for hits in places)
    return tuple(dict.fromkeys(labels)), tuple(dict.fromkeys(keys))


def _label(quran: Concordance, hits: Sequence[Hit]) -> str:
    whole = Hit(hits[0].start, hits[-1].stop)
    references = [reference for hit in hits for reference in quran.references(hit)]
    if len({r.surah for r in references}) == 1 and list(hits) == sorted(hits):
        references = quran.references(whole)
    return ", ".join(dict.fromkeys(map(str, references)))


def _correction(quran: Concordance, hits: Sequence[Hit]) -> Correction:
    uthmani = (
        " ۝ ".join(verse.text[start:end] for verse, start, end in quran.index.spans(hit))
        for hit in hits
    )
    modern = (
        " ".join(
            ("۝ " if at > hit.start and quran.opens_verse(at) else "") + quran.written(at)[1]
            for at in range(*hit)
        )
        for hit in hits
    )
    return Correction(
        reference=_label(quran, hits), uthmani=" … ".join(uthmani), modern=" … ".join(modern)
    )


def some(items: Sequence[str]) -> str:
    """The first few, and how many more there are."""
    shown, more = say("quotations-semicolon").join(items[:_SHOWN]), len(items) - _SHOWN
    return say("quotations-and-more", items=shown, count=more) if more > 0 else shown
