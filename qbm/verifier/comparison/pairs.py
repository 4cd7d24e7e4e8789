"""The scenarios, and pairs of answers to them."""

import re
import tomllib
from functools import cache
from pathlib import Path

from qbm.errors import InvalidInputError
from qbm.graph.model import Frozen
from qbm.messages import listed, say
from qbm.tables import read_table
from qbm.text.arabic import fold
from qbm.user_files import read_bytes, read_rows
from qbm.verifier.signals import SIGNAL_NAMES, SignalName
from qbm.verifier.verification import check_length

_HERE = Path(__file__).parent
_COLUMNS = {
    "id": ("scenario", "scenario id"),
    "question": ("prompt", "السؤال"),
    "baseline": ("baseline answer", "baseline response", "without context", "بدون سياق"),
    "grounded": ("grounded answer", "grounded response", "with context", "مع السياق"),
    "expected_signals": ("expected",),
}
_SIGNAL = re.compile("|".join(map(fold, SIGNAL_NAMES)))


class Scenario(Frozen):
    id: str
    question: str
    expected_signals: tuple[SignalName, ...]
    difficulty: str | None = None


class Pair(Scenario):
    baseline: str
    grounded: str


@cache
def scenarios() -> list[Scenario]:
    return [
        Scenario.model_validate(row | {"expected_signals": row["expected_signals"].split()})
        for row in read_table(_HERE / "scenarios.tsv")
    ]


def written_examples() -> list[Pair]:
    """Pairs written to show the rubrics. They are no model's answers to the questions."""
    written = tomllib.loads((_HERE / "written_examples.toml").read_text(encoding="utf-8"))
    return [Pair(**dict(one), **written[one.id]) for one in scenarios() if one.id in written]


def read_pairs(path: Path) -> list[Pair]:
    """A row that names no expected signals takes its scenario's, or else all five."""
    known = {fold(key): one for one in scenarios() for key in (one.id, one.question)}
    pairs = []
    rows = read_rows(read_bytes(path), str(path), _COLUMNS, ["baseline", "grounded"])
    for number, cells, place, _ in rows:
        for side in ("baseline", "grounded"):
            check_length(cells[side], say(f"comparison-answer-{side}", place=place))
        scenario = known.get(fold(cells["question"] or cells["id"])) or Scenario(
            id=str(number), question=cells["question"], expected_signals=SIGNAL_NAMES
        )
        pairs.append(
            Pair(
                id=cells["id"] or scenario.id,
                question=scenario.question,
                difficulty=scenario.difficulty,
                expected_signals=_signals(cells["expected_signals"], place)
                or scenario.expected_signals,
                baseline=cells["baseline"],
                grounded=cells["grounded"],
            )
        )
    return pairs


def _signals(cell: str, place: str) -> tuple[SignalName, ...]:
    if unknown := _SIGNAL.sub("", fold(cell)).strip():
        known = listed(SIGNAL_NAMES)
        raise InvalidInputError(say("comparison-no-signal", place=place, name=unknown, known=known))
    return tuple(name for name in SIGNAL_NAMES if fold(name) in fold(cell))
