"""Lays typed words beside the passage of the Quran that they are nearest to."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from difflib import Match, SequenceMatcher
from typing import NamedTuple

from rapidfuzz.distance import Indel, Levenshtein

from qbm.text.arabic import fold
from qbm.text.index import Hit
from qbm.verifier.quotations.concordance import Concordance, Words

_COMMON_PAIR = 100
_COMMON_WORD = 25
_CANDIDATES = 4
_RIVAL = 0.4
"""A place with less than this share of the best one's votes is not tried."""
_BAND = 8
"""Shared words whose offsets from the Quran's differ by less than this vote for one place."""
_HOPELESS = 0.5
"""A place with less than this share of the best one's words is not aligned."""
_GAP_COST = 1.2


class WordLink(NamedTuple):
    """Typed words ``i`` to ``j``, and what the Quran has in their place."""

    i: int
    j: int
    start: int
    stop: int
    same: bool


@dataclass(frozen=True, slots=True)
class Alignment:
    links: tuple[WordLink, ...]
    shared: int
    """How many typed words are the Quran's."""
    weight: float
    """Their summed rarity."""

    @property
    def hit(self) -> Hit:
        return Hit(self.links[0].start, self.links[-1].stop)

    @property
    def score(self) -> float:
        gaps = (max(x.j - x.i, min(x.stop - x.start, 4)) for x in self.links if not x.same)
        return self.weight + 2 * self.shared - _GAP_COST * sum(gaps)


def align_at(quran: Concordance, words: Words, anchors: Iterable[tuple[int, int]]) -> Alignment:
    """Grow the pairs of typed word and position, given in order, into a whole alignment."""
    links: list[WordLink] = []
    i, position = 0, -1
    for anchor, at in anchors:
        if anchor < i or at < position or not quran.step(words, anchor, at):
            continue
        behind: list[WordLink] = []
        while (step := quran.step(words, anchor - 1, at - 1, -1)) and (
            anchor - step[0] >= i and at - step[1] >= position
        ):
            behind.append(WordLink(anchor - step[0], anchor, at - step[1], at, True))
            anchor, at = anchor - step[0], at - step[1]
        if not links:
            position = at - _stood_for(quran, words[:anchor], at - 1, -1)
        if (i, position) != (anchor, at):
            links.append(WordLink(i, anchor, position, at, False))
        links += reversed(behind)
        i, position = (behind[0].j, behind[0].stop) if behind else (anchor, at)
        while step := quran.step(words, i, position):
            links.append(
                WordLink(i, i := i + step[0], position, position := position + step[1], True)
            )
    if i < len(words):
        stop = position + _stood_for(quran, words[i:], position, 1) if links else 0
        links.append(WordLink(i, len(words), max(position, 0), stop, False))
    same = [link for link in links if link.same]
    weight = sum(quran.rarity(quran.keys[link.start]) for link in same)
    return Alignment(tuple(links), sum(link.j - link.i for link in same), weight)


def _stood_for(quran: Concordance, words: Words, position: int, way: int) -> int:
    """How many words of the verse, from ``position``, the wrong words at one edge stand for."""
    verse = quran.verse_at(position - way)
    room = verse.stop - position if way > 0 else position + 1 - verse.start
    count = min(len(words), room)
    if not 0 < len(words) < 4:
        return count
    typed = "".join(word.folded for word in words)

    def likeness(n: int) -> float:
        passage = sorted(range(position, position + way * n, way))
        letters = "".join(fold(quran.written(at)[1]) for at in passage)
        return Levenshtein.normalized_similarity(typed, letters) + 0.12 * (n == count)

    return max(range(min(1, room), min(count + 1, room) + 1), key=likeness)


def nearest(
    quran: Concordance, words: Words, cited: Sequence[Hit] = (), only_cited: bool = False
) -> Alignment | None:
    """The best alignment that shares any word. A cited passage wins when it is about as good."""
    keys = quran.keys_of(words)
    slack = _BAND + min(len(words), 30)
    windows = [
        (Hit(max(0, offset - slack), offset + len(words) + slack), 1.0)
        for offset in ([] if only_cited else _likely_offsets(quran, keys))
    ]
    windows += [(hit, 1.2) for hit in cited[:3] if hit.stop - hit.start < 400]
    matcher = SequenceMatcher(b=keys, autojunk=False)
    best, best_score = None, 0.0
    for window, favour in windows:
        matcher.set_seq1(quran.keys[window.start : window.stop])
        blocks = _densest(quran, keys, matcher.get_matching_blocks()[:-1])
        anchors = [(b + n, window.start + a + n) for a, b, size in blocks for n in range(size)]
        hopeless = best and favour == 1 and len(anchors) < _HOPELESS * best.shared
        if not anchors or hopeless:
            continue
        found = align_at(quran, words, _lead_in(quran, keys, anchors) + anchors)
        score = found.score + _likeness(quran, words, found)
        score *= favour if score > 0 else 1
        if found.shared and (best is None or score > best_score):
            best, best_score = found, score
    return best


def _lead_in(
    quran: Concordance, keys: list[str], anchors: list[tuple[int, int]]
) -> list[tuple[int, int]]:
    """The first word, where one word is added or dropped between it and the anchors."""
    for i, at in anchors[:1]:
        for position in (at - i + 1, at - i - 1):
            near = 0 < i < 4 and quran.verse_at(at).start <= position < at
            if near and quran.keys[position] == keys[0]:
                return [(0, position)]
    return []


def _likeness(quran: Concordance, words: Words, alignment: Alignment) -> float:
    """Settles near ties, by how like the Quran's letters the typed ones are."""
    typed = " ".join(word.folded for word in words)
    passage = " ".join(quran.written(at)[1] for at in range(*alignment.hit))
    hamza = words[0].text[0] == passage[:1]
    return 4 * Indel.normalized_similarity(typed, fold(passage)) + 0.6 * hamza


def _likely_offsets(quran: Concordance, keys: list[str]) -> list[int]:
    votes: dict[int, float] = defaultdict(float)
    for i, key in enumerate(keys):
        pairs = quran.pairs.get((key, keys[i + 1]), []) if i + 1 < len(keys) else []
        singles = quran.singles.get(key, [])
        for positions, most in ((pairs, _COMMON_PAIR), (singles, _COMMON_WORD)):
            if positions and len(positions) <= (most if len(keys) > 4 else 10 * most):
                vote = len(positions) ** -0.25 * (1 if positions is pairs else 0.6)
                for band in {(position - i) // _BAND for position in positions}:
                    votes[band] += vote
    support = {band: vote + 0.9 * votes.get(band + 1, 0) for band, vote in votes.items()}
    least = _RIVAL * max(support.values(), default=0)
    ranked = sorted((band for band in support if support[band] >= least), key=lambda b: -support[b])
    bands: list[int] = []
    for band in ranked:
        if all(abs(band - other) > 1 for other in bands):
            bands.append(band)
            if len(bands) == (_CANDIDATES if len(keys) > 8 else 2 * _CANDIDATES):
                break
    return [band * _BAND + _BAND // 2 for band in bands]


def _densest(quran: Concordance, keys: list[str], blocks: list[Match]) -> list[Match]:
    """The run of blocks that is worth most: a common word far off is there by chance."""
    best: list[Match] = []
    run: list[Match] = []
    best_worth = worth = 0.0
    for block in blocks:
        if run:
            skipped = block.a - run[-1].a - run[-1].size
            typed = block.b - run[-1].b - run[-1].size
            worth -= _GAP_COST * min(abs(skipped - typed), 12) + 0.3 * min(skipped, typed)
        if worth <= 0:
            run, worth = [], 0.0
        run.append(block)
        worth += sum(map(quran.rarity, keys[block.b : block.b + block.size]))
        if worth > best_worth:
            best, best_worth = run.copy(), worth
    return best
