"""Turns the names and words that a reader types into ids and addresses."""

import re
from functools import cache

from qbm.errors import InvalidInputError
from qbm.graph.commentary import Chunk
from qbm.registry import entities
from qbm.settings import Settings
from qbm.text.arabic import Normalized, fold
from qbm.text.reference import VerseRef
from qbm_loaders.corpus.quran import read_quran
from qbm_loaders.corpus.tafsir import read_chunks
from qbm_loaders.ledger.address import Address, CommentSpan, WordSpan, digest

_GAP = re.compile(r"…|\.\.\.")


def entity_id(name: str, prefix: str = "") -> str:
    """The one id that ends with this name."""
    name = name.upper()
    if name in entities():
        return name
    found = [i for i in entities() if i.startswith(prefix) and f"_{i}".endswith(f"_{name}")]
    if len(found) != 1:
        raise InvalidInputError(f"{name} names {found or 'no entity'}")
    return found[0]


@cache
def chunks(source: str) -> dict[str, Chunk]:
    return {chunk.id: chunk for chunk in read_chunks(source, Settings())}


def locate(place: str, words: str) -> Address:
    """Words, or ``first words … last words``, in a chunk, a verse or a run of verses."""
    return _in_verses(place, words) if place[:1].isdigit() else _in_chunk(place, words)


def _in_verses(place: str, words: str) -> WordSpan:
    reference = VerseRef.parse(place)
    text = ""
    owners: list[tuple[int, int]] = []
    for ayah, key in enumerate(reference, reference.first):
        for number, word in enumerate(read_quran()[key].words, 1):
            text += f"{fold(word.modern)} "
            owners += [(ayah, number)] * (len(text) - len(owners))
    start, end = (0, len(text)) if words == "*" else _find(text, words)
    return WordSpan(reference.surah, *owners[start], *owners[end - 1])


def _in_chunk(place: str, words: str) -> CommentSpan:
    chunk = chunks(place.partition(":")[0]).get(place)
    if chunk is None:
        raise InvalidInputError(f"there is no chunk {place}")
    start, end = _find(chunk.text, words)
    base = chunk.entry_start
    quote = chunk.text[start:end]
    return CommentSpan(chunk.source, chunk.entry_key, base + start, base + end, digest(quote))


def _find(text: str, words: str) -> tuple[int, int]:
    normalized = Normalized(text)
    opening, *rest = _GAP.split(words)
    starts = normalized.find(opening)
    if len(starts) != 1:
        raise InvalidInputError(f"the opening words stand {len(starts)} times, not once")
    start, end = starts[0]
    for part in rest:
        later = [stop for begin, stop in normalized.find(part) if begin >= end]
        if not later:
            raise InvalidInputError("the closing words do not follow the opening ones")
        end = later[0]
    return start, end
