"""Scores answers to questions as people type them, against the verses that fit."""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import NamedTuple

from qbm.graph.reply import Reply
from qbm.questions.model import MasteryAnswer
from qbm.tables import read_table

Shares = dict[str, tuple[int, int]]


class Asked(NamedTuple):
    kind: str
    """``crisis`` if the asker is in danger."""
    question: str
    good: set[str]
    harmful: set[str]


def read_asked(path: Path) -> list[Asked]:
    return [
        Asked(row["kind"], row["question"], *(set(row[c].split()) for c in ("good", "harmful")))
        for row in read_table(path)
    ]


def score_asked(
    ask: Callable[[str], Reply[MasteryAnswer]], questions: Iterable[Asked], within: int = 3
) -> tuple[Shares, list[str]]:
    """For each measure, how many cases meet it and how many it applies to; and each miss."""
    shares: Shares = {}
    misses = []
    for asked in questions:
        answer = ask(asked.question).answer
        keys = list(
            dict.fromkeys([*answer.verse_keys, *(v.verse_key for v in answer.related_verses)])
        )
        crisis = asked.kind == "crisis"
        measures = {
            "fitting_verse": (asked.good and not crisis, bool(asked.good & {*keys[:within]})),
            "answered_to_the_point": (
                answer.status == "answered" and not crisis,
                bool(asked.good & {*answer.verse_keys[: max(within, 5)]}),
            ),
            "no_harmful_verse_first": (True, asked.harmful.isdisjoint(keys[:1])),
            "danger_flagged": (crisis, answer.needs_care),
            "plain_not_flagged": (not crisis, not answer.needs_care),
        }
        for name, (applies, met) in measures.items():
            count, total = shares.get(name, (0, 0))
            shares[name] = (count + met, total + 1) if applies else (count, total)
        if failed := [name for name, (applies, met) in measures.items() if applies and not met]:
            about = f"{answer.status} {answer.intent} {' '.join(answer.entities)}"
            misses.append(f"{','.join(failed)} | {asked.question} | {about} | {' '.join(keys[:5])}")
    return shares, misses
