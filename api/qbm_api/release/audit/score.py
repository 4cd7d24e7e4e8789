"""Precision, overall and for each rule, from a judged sheet."""

from pathlib import Path

from qbm.errors import InvalidInputError
from qbm.graph.confidence import wilson_interval
from qbm.graph.model import Frozen
from qbm.messages import say
from qbm.text.arabic import fold
from qbm.user_files import read_bytes, read_rows

ALL_RULES = "all"
_VERDICTS = dict.fromkeys(fold("right correct yes y true 1 صحيح صواب نعم").split(), True)
_VERDICTS |= dict.fromkeys(fold("wrong incorrect no n false 0 خطأ خاطئ لا").split(), False)
_COLUMNS = ("kind", "rule_id", "verdict")


class Precision(Frozen):
    kind: str
    rule_id: str
    judged: int
    right: int
    precision: float
    low: float
    high: float


class AuditScore(Frozen):
    figures: list[Precision]
    unjudged: int


def score(sheet: Path) -> AuditScore:
    rows = read_rows(read_bytes(sheet), str(sheet), dict.fromkeys(_COLUMNS, ()), _COLUMNS)
    judged = [row for row in rows if row.cells["verdict"]]
    if not judged:
        raise InvalidInputError(say("command-no-verdicts", name=sheet))
    tallies: dict[tuple[str, str], list[bool]] = {}
    for _, cells, place, _ in judged:
        verdict = _VERDICTS.get(fold(cells["verdict"]))
        if verdict is None:
            raise InvalidInputError(
                say("command-bad-verdict", place=place, verdict=cells["verdict"])
            )
        for rule_id in (cells["rule_id"].upper(), ALL_RULES):
            tallies.setdefault((cells["kind"].lower(), rule_id), []).append(verdict)
    figures = [_precision(*group, verdicts) for group, verdicts in sorted(tallies.items())]
    return AuditScore(figures=figures, unjudged=len(rows) - len(judged))


def _precision(kind: str, rule_id: str, verdicts: list[bool]) -> Precision:
    right, judged = sum(verdicts), len(verdicts)
    low, high = wilson_interval(right, judged)
    return Precision(
        kind=kind,
        rule_id=rule_id,
        judged=judged,
        right=right,
        precision=round(right / judged, 3),
        low=round(low, 3),
        high=round(high, 3),
    )
