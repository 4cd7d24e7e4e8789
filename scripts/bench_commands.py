"""Time the reading commands beside `qbm --help`, with a service of their own on the built graph.

python -m scripts.bench_commands [RUNS]
"""

import subprocess
import sys
from statistics import median
from time import perf_counter

from qbm.settings import Settings
from qbm_api.release.benchmark.latency import await_idle
from qbm_api.release.benchmark.servers import QBM, trial_service

GOAL = 4
ANSWER = 'Fasting leads to taqwa: "لعلكم تتقون" (2:183). Patience leads to success.'
COMMANDS = (
    "--help",
    "ask What does patience lead to?",
    "show sabr",
    "search الصبر",
    "verse 2:183",
    "verify",
)


def seconds(command: str, variables: dict[str, str]) -> float:
    started, line = perf_counter(), [*QBM, *command.split()]
    subprocess.run(line, env=variables, input=ANSWER.encode(), capture_output=True, check=True)
    return perf_counter() - started


def main(runs: int) -> None:
    with trial_service(Settings()) as service:
        await_idle(service.process)
        rounds = [[seconds(c, service.environment) for c in COMMANDS] for _ in range(runs)]
    medians = list(map(median, zip(*rounds, strict=True)))
    print("| Command | First time | Median | Times `--help` |\n|---|---|---|---|")
    for command, first, usual in zip(COMMANDS, rounds[0], medians, strict=True):
        print(f"| `qbm {command}` | {first:.2f} s | {usual:.2f} s | {usual / medians[0]:.1f} |")
    if max(medians) > GOAL * medians[0]:
        raise SystemExit(f"A command takes over {GOAL} times as long as `qbm --help`.")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 9)
