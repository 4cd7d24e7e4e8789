"""Finds the Quran's words in running text, where nothing marks them off."""

from itertools import product

from qbm.verifier.quotations.concordance import Concordance, Words
from qbm.verifier.quotations.words import word_key

# How many typed words and how many of the Quran's a slip may cover, the smallest first.
_SLIPS = sorted(product(range(4), repeat=2), key=lambda slip: (max(slip), slip[0] != slip[1]))[1:]
_VOCATIVES = ("يا", "ويا")


Echo = list[tuple[int, int]]
"""Runs of typed words, each ``(first, stop)``, that follow one passage with slips between."""


def find_echoes(quran: Concordance, words: Words) -> list[Echo]:
    """Each stretch that has three words of the Quran in a row."""
    keys = quran.keys_of(words)
    near_vocative = {
        n - back for n, word in enumerate(words) if word.folded in _VOCATIVES for back in range(3)
    }
    echoes: list[Echo] = []
    floor = i = 0
    while i < len(words) - 2:
        if (keys[i], keys[i + 1]) not in quran.pairs and i not in near_vocative:
            i += 1
            continue
        three = _next_three(words, keys, i) if i in near_vocative else keys[i : i + 3]
        seeds = quran.triples(*three) if len(three) == 3 else []
        if not seeds:
            i += 1
            continue
        walks = sorted(((quran.walk(words, i, at), at) for at in seeds), key=lambda w: -w[0][0])
        walks = [(end, at) for end, at in walks[:4] if end[0] > i + 1]
        if walks and echoes and _outgrows(quran, words, i, walks[0], echoes[-1]):
            echoes.pop()
            floor = echoes[-1][-1][1] if echoes else 0
        if grown := [_grow(quran, words, i, at, end, floor) for end, at in walks]:
            echoes.append(max(grown, key=lambda runs: sum(j - first - 1 for first, j in runs)))
            floor = echoes[-1][-1][1]
        i = max(i + 1, floor)
    return echoes


def _next_three(words: Words, keys: list[str], i: int) -> list[str]:
    """The keys of three words as the Quran counts them: a vocative is joined to its noun."""
    three: list[str] = []
    while i < len(keys) and len(three) < 3:
        count = 2 if words[i].folded in _VOCATIVES else 1
        three.append(keys[i] if count == 1 else word_key("".join(keys[i : i + count])))
        i += count
    return three


def _outgrows(
    quran: Concordance, words: Words, i: int, walk: tuple[tuple[int, int], int], last: Echo
) -> bool:
    """Whether a run reaches back into a shorter echo, leaving too little of it to count."""
    (stop, _), position = walk
    first = quran.walk(words, i, position, -1)[0] + 1
    begun, ended = last[0][0], last[-1][1]
    return first < min(ended, begun + 3) and stop - first > ended - begun


def _grow(
    quran: Concordance, words: Words, i: int, position: int, end: tuple[int, int], floor: int
) -> Echo:
    back = quran.walk(words, i - 1, position - 1, -1)
    runs = [(max(floor, back[0] + 1), end[0])]
    while resumed := _resume(quran, words, *end, 1):
        first, end = resumed
        runs.append((first, end[0]))
    while back[0] > floor and (resumed := _resume(quran, words, *back, -1)):
        last, back = resumed
        if back[0] + 1 >= floor:
            runs.insert(0, (back[0] + 1, last + 1))
    return runs


def _resume(
    quran: Concordance, words: Words, i: int, position: int, way: int
) -> tuple[int, tuple[int, int]] | None:
    """Where the words take the passage up again after a slip, and how far they then follow it."""
    for typed, skipped in _SLIPS:
        j, at = i + way * typed, position + way * skipped
        if 0 <= j < len(words) and 0 <= at < len(quran.keys) and quran.is_word(words[j], at):
            end = quran.walk(words, j, at, way)
            if abs(end[0] - j) >= max(2, typed) or (
                max(typed, skipped) == 1 and quran.rarity(words[j].key) > 7
            ):
                return j, end
    return None
