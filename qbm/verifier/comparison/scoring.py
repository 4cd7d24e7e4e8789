"""Scores both sides of each pair, and tests whether they differ."""

from collections.abc import Sequence
from statistics import fmean
from typing import Literal

from pydantic import Field

from qbm.errors import InvalidInputError
from qbm.graph.model import Frozen
from qbm.messages import say, term
from qbm.verifier.comparison.pairs import Pair
from qbm.verifier.signals import SIGNAL_NAMES, SignalName
from qbm.verifier.verification import Verification, Verifier

PRESENT = 3
"""The score from which a signal counts as shown."""


class ScoredPair(Frozen):
    pair: Pair
    baseline: Verification
    grounded: Verification
    false_positives: list[SignalName] = Field(description="Expected, and the baseline has them.")
    false_negatives: list[SignalName] = Field(description="Expected, and the grounded lacks them.")


class Contrast(Frozen):
    """Two means, and the pairs in which the grounded answer has the higher and lower figure."""

    baseline: float
    grounded: float
    difference: float
    higher: int
    lower: int
    p_value: float = Field(description="Wilcoxon's signed-rank test, two-sided, uncorrected.")


class Comparison(Frozen):
    format_version: Literal[1] = 1
    origin: str = Field(description="Where the answers came from.")
    build_hash: str | None
    overall: Contrast
    signals: dict[SignalName, Contrast]
    faults: Contrast | None = Field(description="Incorrect or contradicted findings per answer.")
    pairs: list[ScoredPair]
    limitations: list[str]

    @property
    def measures(self) -> dict[str, Contrast]:
        named = {term("signal", name): found for name, found in self.signals.items()}
        faults = {say("comparison-faults"): self.faults} if self.faults else {}
        return named | {say("comparison-overall"): self.overall} | faults


def compare(verifier: Verifier, pairs: Sequence[Pair], origin: str) -> Comparison:
    if not pairs:
        raise InvalidInputError(say("comparison-no-pairs"))
    reports = [(verifier.verify(pair.baseline), verifier.verify(pair.grounded)) for pair in pairs]
    sides = [(baseline.answer, grounded.answer) for baseline, grounded in reports]
    provenance = reports[0][0].provenance
    notes = (note for both in reports for report in both for note in report.limitations)
    faults = [(len(b.faults), len(g.faults)) for b, g in sides]
    return Comparison(
        origin=origin,
        build_hash=provenance.build_hash if provenance else None,
        overall=contrast([(b.overall_score, g.overall_score) for b, g in sides]),
        signals={
            name: contrast([(b.signals[name].score, g.signals[name].score) for b, g in sides])
            for name in SIGNAL_NAMES
        },
        faults=contrast(faults) if provenance else None,
        pairs=[_scored(pair, *both) for pair, both in zip(pairs, sides, strict=True)],
        limitations=[say("comparison-manner"), *dict.fromkeys(notes)],
    )


def contrast(figures: Sequence[tuple[float, float]]) -> Contrast:
    from scipy.stats import wilcoxon  # Slow to import.

    # Rounded, so that equal differences tie.
    differences = [round(grounded - baseline, 6) for baseline, grounded in figures]
    changed = [difference for difference in differences if difference]
    return Contrast(
        baseline=round(fmean(baseline for baseline, _ in figures), 3),
        grounded=round(fmean(grounded for _, grounded in figures), 3),
        difference=round(fmean(differences), 3),
        higher=sum(difference > 0 for difference in changed),
        lower=sum(difference < 0 for difference in changed),
        p_value=float(wilcoxon(changed).pvalue) if len(changed) > 1 else 1,
    )


def _scored(pair: Pair, baseline: Verification, grounded: Verification) -> ScoredPair:
    expected = pair.expected_signals
    return ScoredPair(
        pair=pair,
        baseline=baseline,
        grounded=grounded,
        false_positives=[name for name in expected if baseline.signals[name].score >= PRESENT],
        false_negatives=[name for name in expected if grounded.signals[name].score < PRESENT],
    )
