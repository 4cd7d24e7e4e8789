"""Scores `ask` on questions whose verses are known, against the graph in QBM_HOME.

Usage: python -m scripts.score_questions QUESTIONS [--errors]

QUESTIONS is a table with the columns kind, question, good and harmful (verse keys, parted by
spaces), or a folder in the format of Qur'an QA 2023, task A. A reader sees an answer's verses
first, and then the related ones, and so they are scored.
"""

import argparse
from collections import defaultdict
from pathlib import Path

from qbm import BehaviorMasteryEngine
from qbm.text.reference import VerseRef
from qbm_api.release.evaluation.everyday import Asked, read_asked, score_asked


def read_quranqa(folder: Path) -> list[Asked]:
    gold: dict[str, set[str]] = defaultdict(set)
    for number, _, passage, _ in map(str.split, _lines(folder / "passages.gold")):
        gold[number].update(VerseRef.parse(passage) if passage != "-1" else ())
    rows = (line.split("\t") for line in _lines(folder / "questions.tsv"))
    return [Asked("topic", question, gold[number], set()) for number, question in rows]


def _lines(path: Path) -> list[str]:
    return [line for line in path.read_text(encoding="utf-8").splitlines() if line.strip()]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("questions", type=Path)
    parser.add_argument("--errors", action="store_true", help="list each miss")
    arguments = parser.parse_args()
    path = arguments.questions
    with BehaviorMasteryEngine.connect() as engine:
        asked, within = (read_quranqa(path), 10) if path.is_dir() else (read_asked(path), 3)
        shares, misses = score_asked(engine.answer, asked, within)
    print(*(misses if arguments.errors else ()), sep="\n")
    for name, (count, total) in shares.items():
        print(f"{name}: {count} of {total}, {count / max(total, 1):.1%}")


if __name__ == "__main__":
    main()
