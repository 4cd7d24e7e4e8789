"""Proposes mentions from the morphology: by lemma and verb form, never by root or substring."""

import unicodedata
from collections.abc import Iterable
from functools import cache

from qbm.errors import ContractError
from qbm.registry import Entity
from qbm_loaders.corpus.morphology import Segment, read_morphology, stem
from qbm_loaders.ledger.address import WordSpan


@cache
def lemma_name(segment: Segment) -> str:
    """A lemma as the registry writes it: a verb is followed by its form."""
    if segment.tag != "V":
        return segment.lemma
    form = next((feature[1:-1] for feature in segment.features if feature[0] == "("), "I")
    return f"{segment.lemma}/{form}"


@cache
def concordance() -> dict[tuple[str, str], list[WordSpan]]:
    """Where each pair of root and lemma occurs."""
    places: dict[tuple[str, str], list[WordSpan]] = {}
    for key, words in read_morphology().items():
        surah, ayah = map(int, key.split(":"))
        for number, segment in enumerate(map(stem, words), 1):
            place = WordSpan(surah, ayah, number, ayah, number)
            places.setdefault((segment.root, lemma_name(segment)), []).append(place)
    return places


def occurrences(entity: Entity, lemmas: Iterable[str]) -> list[WordSpan]:
    """Every word that has one of these lemmas, under one of the entity's roots or under none."""
    found: set[WordSpan] = set()
    for lemma in lemmas:
        name = unicodedata.normalize("NFC", lemma)
        places = [p for root in (*entity.roots, "") for p in concordance().get((root, name), [])]
        if not places:
            raise ContractError(f"{entity.id}: no word of its roots has the lemma {lemma}.")
        found.update(places)
    return sorted(found)
