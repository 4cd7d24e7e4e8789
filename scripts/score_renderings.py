"""Scores the check of English quotations. A new seed draws verses that it was not tuned on.

Usage: python -m scripts.score_renderings [--seed N] [--count N] [--errors]
"""

import argparse
from collections import Counter

from qbm import BehaviorMasteryEngine
from qbm_api.release.evaluation.renderings import rendering_trials


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--count", type=int, default=400)
    parser.add_argument("--errors", action="store_true", help="list each miss")
    arguments = parser.parse_args()
    with BehaviorMasteryEngine.connect() as engine:
        trials = list(rendering_trials(engine.snapshot(), arguments.count, arguments.seed))
    for name, _, text in sorted(t for t in trials if arguments.errors and not t[1]):
        print(f"{name}: {text}")
    for name, total in Counter(name for name, _, _ in trials).items():
        count = sum(right for each, right, _ in trials if each == name)
        print(f"{name}: {count} of {total}, {count / total:.1%}")


if __name__ == "__main__":
    main()
