"""Scores the check of English quotations, or search with a slip. A new seed draws new verses.

Usage: python -m scripts.score_drawn {renderings,slips} [--seed N] [--count N] [--errors]
"""

import argparse

from qbm import BehaviorMasteryEngine
from qbm_api.release.evaluation.renderings import rendering_trials
from qbm_api.release.evaluation.slips import slip_trials
from qbm_api.release.evaluation.trials import summary

TRIALS = {"renderings": rendering_trials, "slips": slip_trials}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=TRIALS)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--count", type=int, default=400)
    parser.add_argument("--errors", action="store_true", help="list each miss")
    arguments = parser.parse_args()
    with BehaviorMasteryEngine.connect() as engine:
        trials = list(TRIALS[arguments.what](engine.snapshot(), arguments.count, arguments.seed))
    print(*summary(trials, arguments.errors), sep="\n")


if __name__ == "__main__":
    main()
