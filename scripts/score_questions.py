"""Scores `ask` on questions whose verses are known, against the graph in QBM_HOME.

Usage: python -m scripts.score_questions QUESTIONS [--errors]

QUESTIONS is `everyday` or `acts`, the blind sets; a table with the columns kind, question, good
and harmful (verse keys, parted by spaces); or a folder in the format of Qur'an QA 2023, task A.
"""

import argparse
from collections import defaultdict
from pathlib import Path

from qbm import BehaviorMasteryEngine
from qbm.text.reference import VerseRef
from qbm_api.release.evaluation.everyday import (
    BLIND_SETS,
    Asked,
    blind_trials,
    question_trials,
    read_asked,
)
from qbm_api.release.evaluation.trials import Trial, summary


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
    path, trials = arguments.questions, list[Trial]()
    with BehaviorMasteryEngine.connect() as engine:
        if str(path) in BLIND_SETS:
            trials += blind_trials(engine.answer, path.name)
        elif path.is_dir():
            trials += question_trials(engine.answer, read_quranqa(path), 10)
        else:
            trials += question_trials(engine.answer, read_asked(path))
    print(*summary(trials, arguments.errors), sep="\n")


if __name__ == "__main__":
    main()
