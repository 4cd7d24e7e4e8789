"""Finds verses, by their Arabic or their translation."""

from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple

from qbm.graph.snapshot import Snapshot
from qbm.lookup.search.near import Near
from qbm.registry.translations import current_translation, translated
from qbm.text.arabic import Normalized, fold
from qbm.text.index import Hit, QuranIndex
from qbm.text.stems import stem

MatchedBy = Literal[
    "reference",
    "phrase",
    "word",
    "root",
    "lemma",
    "all_words",
    "translation",
    "entity",
    "near",
    "related",
]


class Occurrence(NamedTuple):
    verse_key: str
    matched_by: MatchedBy
    span: tuple[int, int] | None = None
    near: Near | None = None


def by_root(index: QuranIndex, letters: str) -> Iterator[Occurrence]:
    for root in index.roots(letters):
        yield from _found(index, index.of_root(root), "root")


def by_phrase(index: QuranIndex, query: str) -> Iterator[Occurrence]:
    hits = index.find(query)
    # A phrase may run over a verse end, but not from one surah into the next.
    hits = [h for h in hits if len({v.key.partition(":")[0] for v, _, _ in index.spans(h)}) == 1]
    hits.sort(key=lambda hit: len(index.spans(hit)))
    return _found(index, hits, "phrase" if " " in fold(query) else "word")


def in_arabic(index: QuranIndex, query: str) -> list[Occurrence]:
    """One word finds itself, its root if it spells one, and its lemma. Several find a phrase."""
    words = fold(query).split()
    if len(words) > 1 and all(len(word) == 1 for word in words):
        return list(by_root(index, query))
    found = list(by_phrase(index, query))
    if len(words) == 1:
        roots = list(by_root(index, query)) if len(words[0]) > 2 or not found else []
        # أبى and أبي fold alike: the word that has the root goes before the one that has not.
        places = {(match.verse_key, match.span) for match in roots}
        own = [match for match in found if (match.verse_key, match.span) in places]
        hits = index.find(query) or index.find(words[0].removeprefix("ال"))
        return [
            *own,
            *(roots if own else []),
            *found,
            *roots,
            *_found(index, index.same_lemma(hits), "lemma"),
        ]
    if found:
        return found
    each = [list(_found(index, index.find(word), "all_words")) for word in dict.fromkeys(words)]
    shared = set.intersection(*({match.verse_key for match in matches} for matches in each))
    return [match for matches in each for match in matches if match.verse_key in shared]


def in_translation(snapshot: Snapshot, query: str) -> list[Occurrence]:
    """The phrase; failing that, all of its words. Endings such as -s and -eth do not count."""
    texts = snapshot.quran.memo(
        ("translation_stems", current_translation()),
        lambda: {key: _stems(translated(key)) for key in snapshot.verses},
    )
    phrase = _stems(query)
    keys = [key for key, text in texts.items() if phrase in text]
    keys.sort(key=lambda key: not Normalized(translated(key)).find(query))
    if keys:
        return [Occurrence(key, "translation") for key in keys]
    words = [f" {word} " for word in phrase.split()]
    return [
        Occurrence(key, "all_words") for key, text in texts.items() if all(w in text for w in words)
    ]


def _stems(text: str) -> str:
    return f" {' '.join(map(stem, fold(text).split()))} "


def _found(index: QuranIndex, hits: Iterable[Hit], matched_by: MatchedBy) -> Iterator[Occurrence]:
    for hit in hits:
        for verse, start, end in index.spans(hit):
            yield Occurrence(verse.key, matched_by, (start, end))
