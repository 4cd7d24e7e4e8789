"""What a reader is shown."""

import re
from collections.abc import Iterator

from qbm.registry import entities
from qbm.text.arabic import fold
from qbm.text.reference import VerseRef
from qbm_loaders.corpus.quran import read_quran
from qbm_loaders.ledger.address import WordSpan
from qbm_loaders.ledger.proposals.lemmas import concordance, occurrences
from qbm_loaders.ledger.verdicts import MentionVerdict
from scripts.desk.locate import chunks, entity_id

_VOWELS = re.compile("[\u064b-\u0652\u0670\u0640\u200f\u06d6-\u06ed]")


def bare(text: str) -> str:
    return " ".join(_VOWELS.sub("", text).split())


def in_context(place: WordSpan, width: int) -> str:
    """The words between brackets, vowelled, among their unvowelled neighbours."""
    words = [word.modern for word in read_quran()[place.key].words]
    before = bare(" ".join(words[max(place.first - 1 - width, 0) : place.first - 1]))
    after = bare(" ".join(words[place.last : place.last + width]))
    return f"{place} {before} [{' '.join(words[place.first - 1 : place.last])}] {after}"


def lemmas(roots: list[str]) -> Iterator[str]:
    """The lemmas of some roots, with their counts, as the registry writes them."""
    for wanted in roots:
        yield f"{wanted}: " + ", ".join(
            f"{lemma} {len(places)} ({places[0].key})"
            for (root, lemma), places in concordance().items()
            if fold(root or lemma) == fold(wanted)
        )


def unread(names: list[str], width: int) -> Iterator[str]:
    """The occurrences of some entities' lemmas that have no verdict yet."""
    for name in names:
        entity = entities()[entity_id(name)]
        judged = [verdict.address for verdict in MentionVerdict.read(entity.id)]
        yield f"@{entity.id}"
        for place in occurrences(entity, entity.lemmas):
            if not any(span.covers(place) for span in judged):
                yield in_context(place, width)


def verses(references: list[str]) -> Iterator[str]:
    for reference in references:
        whole = reference if ":" in reference else f"surah {reference}"
        for key in VerseRef.parse(whole):
            yield f"{key} {bare(read_quran()[key].modern)}"


def verses_matching(pattern: str) -> Iterator[str]:
    for key, verse in read_quran().items():
        if re.search(pattern, fold(verse.modern)):
            yield f"{key} {bare(verse.modern)}"


def comments(source: str, keys: list[str]) -> Iterator[str]:
    for chunk in chunks(source).values():
        if chunk.id in keys or set(keys).intersection(chunk.verse_keys):
            yield f"{chunk.id} {bare(chunk.text)}"


def comments_matching(source: str, pattern: str, width: int, skip: str | None) -> Iterator[str]:
    """Passages that match, but for those on verses already judged for the entity ``skip``."""
    judged = {v.address.key for v in MentionVerdict.read(entity_id(skip))} if skip else set()
    for chunk in chunks(source).values():
        if judged.isdisjoint(chunk.verse_keys) and (
            match := re.search(pattern, text := fold(chunk.text))
        ):
            before, after = text[: match.start()].split(" "), text[match.start() :].split(" ")
            yield f"{chunk.id} {' '.join(before[-width:])}{' '.join(after[: width + 1])}"
