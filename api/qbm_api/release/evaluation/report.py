"""A run's results, and the release gates that they meet or miss."""

from collections.abc import Sequence
from pathlib import Path
from typing import Literal

from qbm.tables import read_table
from qbm_api.release.evaluation.questions import Strict
from qbm_api.release.evaluation.scoring import MasteryScore

OVERALL = "overall"
RELEASE_GATES = {
    row["category"]: float(row["min_pass_rate"])
    for row in read_table(Path(__file__).with_name("gates.tsv"))
}


class Result(Strict):
    id: str
    category: str
    kind: str
    query: str
    held_out: bool
    status: str | None
    score: MasteryScore


class Gate(Strict):
    category: str
    asked: int
    passed: int
    pass_rate: float
    min_pass_rate: float
    hallucinations: int
    without_provenance: int
    met: bool


class BenchmarkReport(Strict):
    """It holds no time, so two runs on one build are equal."""

    format_version: Literal[1] = 1
    build_hash: str
    dataset_mode: str
    passed: bool
    gates: list[Gate]
    skipped: dict[str, str]
    """The questions that this build cannot answer, and why. They count neither way."""
    unchecked: dict[str, int]
    """What the file asks for that is not scored, and in how many questions."""
    results: list[Result]


def gates(results: Sequence[Result]) -> list[Gate]:
    """One for each category that was asked, and last the overall one."""
    categories = dict.fromkeys(result.category for result in results if result.category != OVERALL)
    each = [_gate(name, [r for r in results if r.category == name]) for name in categories]
    return [*each, _gate(OVERALL, results)]


def _gate(category: str, results: Sequence[Result]) -> Gate:
    passed = sum(result.score.verdict == "PASS" for result in results)
    invented = sum(not result.score.no_hallucinated_claims for result in results)
    unsourced = sum(not result.score.provenance_complete for result in results)
    rate = passed / len(results) if results else 0
    least = RELEASE_GATES.get(category, RELEASE_GATES[OVERALL])
    return Gate(
        category=category,
        asked=len(results),
        passed=passed,
        pass_rate=round(rate, 4),
        min_pass_rate=least,
        hallucinations=invented,
        without_provenance=unsourced,
        met=rate >= least and not invented and not unsourced,
    )
