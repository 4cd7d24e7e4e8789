"""A chance baseline: the same graph rewired, with every node's degrees kept."""

from collections.abc import Sequence
from random import Random
from statistics import fmean, pstdev

from qbm.discovery.results import Chance

Pair = tuple[str, str]
SWAPS_PER_LINK = 4


def rewired(pairs: Sequence[Pair], random: Random, *, directed: bool) -> list[Pair]:
    """Swap the ends of links two at a time, making no loop and no double link."""
    links = list(pairs)
    present = set(links) if directed else {*links, *((b, a) for a, b in links)}
    count, draw = len(links), random.random
    for _ in range(SWAPS_PER_LINK * count):
        i, j = int(draw() * count), int(draw() * count)
        (a, b), (c, d) = links[i], links[j]
        if not directed and draw() < 0.5:
            c, d = d, c
        if a == d or c == b or (a, d) in present or (c, b) in present:
            continue
        links[i], links[j] = (a, d), (c, b)
        present -= {(a, b), (c, d)}
        present |= {(a, d), (c, b)}
        if not directed:
            present -= {(b, a), (d, c)}
            present |= {(d, a), (b, c)}
    return links


def against_chance(observed: float, shuffled: Sequence[float]) -> Chance:
    mean, deviation = fmean(shuffled), pstdev(shuffled)
    return Chance(
        observed=round(observed, 3),
        shuffles=len(shuffled),
        mean=round(mean, 3),
        deviation=round(deviation, 3),
        z_score=round((observed - mean) / deviation, 1) if deviation else None,
        p_value=round((1 + sum(value >= observed for value in shuffled)) / (1 + len(shuffled)), 3),
    )
