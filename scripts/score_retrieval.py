"""Scores the retrieval on questions whose verses are known, against the graph in QBM_HOME.

Usage: python -m scripts.score_retrieval QUESTIONS [--part held] [--errors]

QUESTIONS is a folder in the format of Qur'an QA 2023, task A (questions.tsv, passages.gold), or a
table with the columns `question` and `good` (verse keys, parted by spaces). Every third question
is held out: tune on the others, and score those once.
"""

import argparse
import time
from collections import defaultdict
from pathlib import Path
from statistics import median

from qbm import BehaviorMasteryEngine
from qbm.lookup.search.retrieval import retrieve
from qbm.tables import read_table
from qbm.text.reference import VerseRef

Case = tuple[str, set[str]]


def read_cases(path: Path, part: str) -> list[Case]:
    """Each question that has an answer, with the verses that give it."""
    if path.is_dir():
        gold: dict[str, set[str]] = defaultdict(set)
        for number, _, passage, _ in map(str.split, _lines(path / "passages.gold")):
            gold[number].update(VerseRef.parse(passage) if passage != "-1" else ())
        asked = (line.split("\t") for line in _lines(path / "questions.tsv"))
        cases = [(question, gold[number]) for number, question in asked]
    else:
        cases = [(row["question"], set(row["good"].split())) for row in read_table(path)]
    answerable = enumerate(case for case in cases if case[1])
    return [case for at, case in answerable if part in ("all", "tune" if at % 3 else "held")]


def _lines(path: Path) -> list[str]:
    return [line for line in path.read_text(encoding="utf-8").splitlines() if line.strip()]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("questions", type=Path)
    parser.add_argument("--part", choices=("tune", "held", "all"), default="tune")
    parser.add_argument("--errors", action="store_true", help="list what misses the first ten")
    arguments = parser.parse_args()
    cases = read_cases(arguments.questions, arguments.part)
    ranks, seconds = [], []
    with BehaviorMasteryEngine.connect() as engine:
        snapshot = engine.snapshot()
        retrieve(snapshot, cases[0][0])
        for question, good in cases:
            began = time.thread_time()
            keys = [verse.key for verse in retrieve(snapshot, question, 10).verses]
            seconds.append(time.thread_time() - began)
            ranks.append(next((rank for rank, key in enumerate(keys, 1) if key in good), 0))
            if arguments.errors and not ranks[-1]:
                print(question, *keys, sep="\t")
    for first in (1, 3, 10):
        right = sum(0 < rank <= first for rank in ranks)
        print(f"In the first {first}: {right} of {len(cases)}, {right / len(cases):.1%}")
    print(f"CPU time: median {1000 * median(seconds):.1f} ms, most {1000 * max(seconds):.1f} ms")


if __name__ == "__main__":
    main()
