"""Counts the cases that meet each measure, and holds the counts against goals."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

Trial = tuple[str, bool, str]
"""A measure's name, whether a case meets it, and the case."""


def shortfalls(trials: Sequence[Trial], goals: Mapping[str, float]) -> Iterator[str]:
    met, totals = _counts(trials)
    for name, least in goals.items():
        if not totals[name] or met[name] / totals[name] < least:
            yield f"{name}: {met[name]} of {totals[name]}, and {least:.0%} must be."


def summary(trials: Sequence[Trial], misses: bool = False) -> Iterator[str]:
    yield from sorted(f"{name}: {case}" for name, right, case in trials if misses and not right)
    met, totals = _counts(trials)
    for name, total in totals.items():
        yield f"{name}: {met[name]} of {total}, {met[name] / total:.1%}"


def _counts(trials: Sequence[Trial]) -> tuple[Counter[str], Counter[str]]:
    return Counter(name for name, right, _ in trials if right), Counter(t[0] for t in trials)
