"""What a text is about, by the entities' names and the ways in which people put them.

A phrasing fits if its words stand near each other in the text, in any order and form.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import cache, lru_cache
from math import log
from typing import NamedTuple

from qbm.lookup.search.ledgers import phrasings
from qbm.lookup.search.terms import stop_words
from qbm.registry import entities
from qbm.text.arabic import Normalized, fold
from qbm.text.stems import stem

NOT, ME = "¬", "←"
"""Small words that tell one subject from another: "do not pray", "lied to me"."""
_MARKERS = {
    **dict.fromkeys(
        fold("not no never dont doesnt didnt cant cannot wont isnt arent wasnt hasnt").split(), NOT
    ),
    **dict.fromkeys(
        fold("havent couldnt wouldnt without لا ما لم لن مش مو مب ليس ماني").split(), NOT
    ),
    **dict.fromkeys(
        fold("me us علي عليا علينا مني عني لي ليا فيا فيني معي معايا بي ضدي").split(), ME
    ),
}
_PREFIX = re.compile(r"^[وف]?(?:[بك]?ال|لل)(?=\w\w)|^و?(?:[بهحك](?=[يتن]))?[يتنا]?(?=\w{3})")
_SUFFIX = re.compile(r"(?<=\w{3})(?:وني|ني|نا|هم|ها|كم|وا|ون|ين|ان|ات|تي|ته|[هيتكا])$")
_SLACK = 3
"""How many other words may stand among those of a phrasing."""
_PARTLY = 0.45
_MARKER = 1.0


class Meant(NamedTuple):
    """An entity, and the words of the text that put it."""

    entity_id: str
    score: float
    words: frozenset[str]
    start: int
    end: int
    exact: bool
    """All of a phrasing is there, with no other word of weight among it."""


class _Word(NamedTuple):
    key: str
    folded: str
    start: int
    end: int
    place: int


class _Phrasings(NamedTuple):
    by_word: dict[str, list[tuple[str, frozenset[str]]]]
    weights: dict[str, float]


def subjects(text: str, mend: Callable[[str], str] = str) -> list[Meant]:
    """Best first. Each after the first accounts for other words, or for the same as well."""
    words, known = list(_words(text, mend)), _phrasings()
    keys = {word.key for word in words}
    shared = Counter(each for key in keys for each in known.by_word.get(key, ()))
    found = (
        _fit(entity_id, wanted, words, known.weights)
        for (entity_id, wanted), count in shared.items()
        if count >= max(len(wanted - {NOT, ME}) - 1, 1) and wanted & {NOT, ME} <= keys
    )
    best: dict[str, Meant] = {}
    for meant in sorted(filter(None, found), key=_order):
        fresh = all(
            not meant.words <= other.words or meant.score >= other.score for other in best.values()
        )
        if fresh or meant.entity_id in best:
            earlier = best.setdefault(meant.entity_id, meant)
            if earlier.words.isdisjoint(meant.words):
                more = {
                    "score": earlier.score + meant.score / 2,
                    "words": earlier.words | meant.words,
                }
                best[meant.entity_id] = earlier._replace(**more)  # type: ignore[arg-type]
    return sorted(best.values(), key=_order)


def _order(meant: Meant) -> tuple[float, int, str]:
    return -round(meant.score, 3), entities()[meant.entity_id].precedence, meant.entity_id


def _fit(
    entity_id: str, wanted: frozenset[str], words: Sequence[_Word], weights: dict[str, float]
) -> Meant | None:
    """Where most of its words stand together. One of three or more may be missing."""
    own = [word for word in words if word.key in wanted]
    near = ([w for w in own if 0 <= w.place - first.place < len(wanted) + _SLACK] for first in own)
    group = max(near, key=lambda each: len({word.key for word in each}))
    held = {word.key: word for word in reversed(group)}
    missing, telling = wanted - held.keys(), [w for w in held.values() if w.key not in (NOT, ME)]
    if missing and (len(missing) > 1 or len(telling) < 2 or missing & {NOT, ME}):
        return None
    score = sum(weights[key] for key in held) * (_PARTLY if missing else 1)
    first, last = min(held.values(), key=_start), max(held.values(), key=_start)
    among = (w for w in words if first.start <= w.start <= last.start and w.key not in (NOT, ME))
    exact = not missing and all(word.key in wanted for word in among)
    return Meant(
        entity_id, score, frozenset(w.folded for w in telling), first.start, last.end, exact
    )


def _start(word: _Word) -> int:
    return word.start


def _words(text: str, mend: Callable[[str], str] = str) -> Iterator[_Word]:
    place = 0
    for token in Normalized(re.sub("['’`]", "\u200d", text)).tokens():
        if marker := _MARKERS.get(token.text) or _MARKERS.get(token.text.removeprefix("و")):
            yield _Word(marker, token.text, token.start, token.end, place)
        elif token.text not in stop_words() and token.text[1:]:
            place += 1
            keys = _keys(token.text)
            if mend is not str and keys[0] not in _phrasings().weights:
                keys = _keys(mend(token.text))
            yield from (_Word(key, token.text, token.start, token.end, place) for key in keys)


@lru_cache(maxsize=50_000)
def _keys(word: str) -> tuple[str, ...]:
    """What is left of a word without its affixes, a dialect's too, and the markers among them."""
    if word.isascii():
        return (stem(word),)
    if negated := re.fullmatch(r"ما?([بيتن]\w{3,})ش", word):
        return *_keys(negated[1]), NOT
    core = _PREFIX.sub("", word)
    core = _SUFFIX.sub(
        "", core if core != word.removeprefix("ال") else re.sub(r"^ا(?=\w{3})", "", core)
    )
    return (core, ME) if re.search(r"(?<!^ال)\w{3}ني$", word) and word[:2] != "ال" else (core,)


@cache
def _phrasings() -> _Phrasings:
    """A word weighs the more, the fewer entities are put with it."""
    by_word, users, more = defaultdict(list), Counter[str](), phrasings()
    for entity in entities().values():
        if entity.node_type in ("AGENT", "ORGAN"):
            continue
        # One word is a name only as the reader of names finds it.
        names = (_key_set(name) for name in entity.names if " " in name)
        own = {keys for keys in names if len(keys) > 1} | set(
            map(_key_set, more.get(entity.id, ()))
        )
        users.update(frozenset().union(*own))
        for keys in own:
            for key in keys - {NOT, ME}:
                by_word[key].append((entity.id, keys))
    weights = {key: log(1 + len(entities()) / count) for key, count in users.items()}
    return _Phrasings(dict(by_word), weights | dict.fromkeys((NOT, ME), _MARKER))


def _key_set(phrase: str) -> frozenset[str]:
    words = fold(re.sub("['’`]", "", phrase)).split()
    telling = (word for word in words if word not in stop_words() and word[1:])
    marked = {_MARKERS[word] for word in words if word in _MARKERS}
    return frozenset(key for w in telling if w not in _MARKERS for key in _keys(w)) | marked
