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
_SMALL = 1.0
_IDLE = frozenset(fold("a an the my be being is too so more someone i في من").split())


class Meant(NamedTuple):
    """An entity, and the words of the text that put it."""

    entity_id: str
    score: float
    words: frozenset[str]
    start: int
    end: int
    whole: bool
    """No word of the phrasing is missing."""
    exact: bool
    """Nor does another word of weight stand among them."""


class _Word(NamedTuple):
    key: str
    folded: str
    start: int
    end: int
    place: int
    """Small words take up no place."""
    small: bool


class _Phrasings(NamedTuple):
    by_word: dict[str, list[tuple[str, frozenset[str]]]]
    weights: dict[str, float]


def subjects(text: str, mend: Callable[[str], str] = str) -> list[Meant]:
    """Best first. Each after the first accounts for other words, or for the same as well."""
    words, known = list(_words(text, mend)), _phrasings()
    keys = {word.key for word in words}
    fitting = {
        each for key in keys for each in known.by_word.get(key, ()) if len(each[1] - keys) < 2
    }
    found = (_fit(entity_id, wanted, words, known.weights) for entity_id, wanted in fitting)
    best: dict[str, Meant] = {}
    for meant in sorted(filter(None, found), key=_order):
        if earlier := best.get(meant.entity_id):
            if earlier.words.isdisjoint(meant.words):
                score, both = earlier.score + meant.score / 2, earlier.words | meant.words
                best[meant.entity_id] = earlier._replace(score=score, words=both)
        elif not any(meant.words <= o.words and meant.score < o.score for o in best.values()):
            best[meant.entity_id] = meant
    return sorted(best.values(), key=_order)


def _order(meant: Meant) -> tuple[float, int, str, int, int]:
    precedence = entities()[meant.entity_id].precedence
    return -round(meant.score, 3), precedence, meant.entity_id, meant.start, meant.end


def _fit(
    entity_id: str, wanted: frozenset[str], words: Sequence[_Word], weights: dict[str, float]
) -> Meant | None:
    """Where most of its words stand together. One word of weight in three may be missing."""
    own = [word for word in words if word.key in wanted]
    reach = len(wanted) + _SLACK if sum(key in weights for key in wanted) > 1 else 2
    near = (
        [w for w in own if w.start >= first.start and w.place < first.place + reach]
        for first in own
    )
    group = max(near, key=lambda each: (len({word.key for word in each}), each[0].start))
    held = {word.key: word for word in reversed(group)}
    missing, telling = wanted - held.keys(), [word for word in held.values() if not word.small]
    if missing and (len(missing) > 1 or len(telling) < 2 or not missing <= weights.keys()):
        return None
    score = sum(weights.get(key, _SMALL) for key in held) * (_PARTLY if missing else 1)
    start, end = min(w.start for w in held.values()), max(w.end for w in held.values())
    among = (word for word in words if start <= word.start < end and not word.small)
    exact = not missing and all(word.key in wanted for word in among)
    return Meant(
        entity_id, score, frozenset(w.folded for w in telling), start, end, not missing, exact
    )


def _words(text: str, mend: Callable[[str], str] = str) -> Iterator[_Word]:
    place = 0
    for token in Normalized(re.sub("['’`]", "\u200d", text)).tokens():
        keys = word_keys(token.text)
        if not _is_small(keys[0]):
            place += 1
            keys = keys if keys[0] in _phrasings().weights else word_keys(mend(token.text))
        for key in keys:
            yield _Word(key, token.text, token.start, token.end, place, _is_small(key))


def _is_small(key: str) -> bool:
    return key in (NOT, ME) or key.startswith("·")


@lru_cache(maxsize=50_000)
def word_keys(word: str) -> tuple[str, ...]:
    """What is left of a word without its affixes, a dialect's too, and the markers among them."""
    if marker := _MARKERS.get(word) or _MARKERS.get(word.removeprefix("و")):
        return (marker,)
    if word in stop_words() or not word[1:]:
        return (f"·{word}",)
    if word.isascii():
        return (stem(word),)
    if negated := re.fullmatch(r"ما?([بيتن]\w{3,})ش", word):
        return *word_keys(negated[1]), NOT
    core = _PREFIX.sub("", re.sub(r"^ب(?=[^ال\W]\w\w$)", "", word))
    core = _SUFFIX.sub("", re.sub(r"^ا(?=\w{3})", "", core) if "ال" in word[:3] else core)
    return (core, ME) if re.fullmatch(r"(?!ال)\w{3,}ني", word) else (core,)


@cache
def _phrasings() -> _Phrasings:
    """A word weighs the more, the fewer entities are put with it."""
    by_word, users, more = defaultdict(list), Counter[str](), phrasings()
    for entity in entities().values():
        if entity.node_type in ("AGENT", "ORGAN"):
            continue
        # One word is a name only as the reader of names finds it.
        names = {keys for name in entity.names if len(keys := _key_set(name)) > 1}
        own = names.union(map(_key_set, more.get(entity.id, ())))
        users.update(key for key in frozenset().union(*own) if not _is_small(key))
        for keys in own:
            for key in {key for key in keys if not _is_small(key)} or keys:
                by_word[key].append((entity.id, keys))
    weights = {key: log(1 + len(entities()) / count) for key, count in users.items()}
    return _Phrasings(dict(by_word), weights)


def _key_set(phrase: str) -> frozenset[str]:
    """Small words count only where the others are too few to tell it by."""
    words = fold(re.sub("['’`]", "", phrase)).split()
    keys = {key for word in words if word not in _IDLE for key in word_keys(word)}
    telling = {key for key in keys if not _is_small(key)}
    return frozenset(keys if len(telling) < 2 else telling | keys & {NOT, ME})
