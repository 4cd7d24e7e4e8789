"""A reported test, and the p-values that its rounded figures allow."""

import re
import unicodedata
from dataclasses import dataclass
from math import inf, sqrt
from pathlib import Path
from typing import Literal, NamedTuple

from qbm.text.patterns import read_patterns

PATTERNS = read_patterns(Path(__file__).with_name("patterns.tsv"))
Kind = Literal["t", "F", "r", "chi2", "z"]
Sign = Literal["=", "<", ">"]
KINDS: tuple[Kind, ...] = ("t", "F", "r", "chi2", "z")
_DEGREES = {"t": 1, "F": 2, "r": 1, "chi2": 1, "z": 0}
_THOUSANDS = re.compile(r"[1-9]\d{0,2}(?:[,٬]\d{3})+(?:\.\d+)?")


class Figure(NamedTuple):
    """A number as printed, without its minus. ``slack`` is half a unit of its last digit."""

    value: float
    slack: float
    sign: Sign = "="

    @property
    def range(self) -> tuple[float, float]:
        low, high = max(self.value - self.slack, 0), self.value + self.slack
        if self.sign == "=":
            return low, high
        return (0, self.value) if self.sign == "<" else (self.value, inf)


@dataclass(frozen=True)
class Test:
    kind: Kind
    statistic: Figure
    degrees: tuple[float, ...]
    p: Figure

    @property
    def can_be_recomputed(self) -> bool:
        complete = len(self.degrees) == _DEGREES[self.kind] and all(self.degrees)
        return complete and (self.kind != "r" or self.statistic.value <= 1)

    @property
    def may_be_one_tailed(self) -> bool:
        return self.kind in ("t", "r", "z") or self.degrees[0] == 1

    def p_at(self, value: float) -> float:
        """The two-tailed p-value of a statistic of this size."""
        from scipy import special  # Slow to import.

        if self.kind == "z":
            return float(2 * special.ndtr(-value))
        if self.kind == "F":
            return float(special.fdtrc(*self.degrees, value)) if value < inf else 0
        if self.kind == "chi2":
            return float(special.chdtrc(*self.degrees, value))
        if self.kind == "r":
            value = value * sqrt(self.degrees[0] / (1 - value**2)) if value < 1 else inf
        return float(2 * special.stdtr(*self.degrees, -value))

    @property
    def p_range(self) -> tuple[float, float]:
        smallest, largest = self.statistic.range
        return self.p_at(largest), self.p_at(smallest)

    def fits(self, tails: int = 2) -> bool:
        low, high = (p * tails / 2 for p in self.p_range)
        least, most = self.p.range
        return low <= most * (1 + 1e-9) and least * (1 - 1e-9) <= high and self.p.value <= 1


def kind_of(match: re.Match[str]) -> Kind:
    return next(kind for kind in KINDS if match[kind])


def figure(number: str, sign: str | None = None, exponent: str | None = None) -> Figure:
    number = number.lstrip("+- ")
    if "." in number:
        number = re.sub("[,٬]", "", number)
    number = re.sub("[,٫·،]", ".", number)
    scale = 10.0 ** -int(_digits(exponent[1:])) if exponent else 1
    slack = 0.5 * 10.0 ** -len(number.partition(".")[2])
    return Figure(float(number) * scale, slack * scale, _sign(sign or "="))


def degrees(written: str, kind: Kind) -> tuple[float, ...]:
    """The degrees of freedom in "28", "27,4", "2, 57", "1,85; 53,2" or "1, N = 1,200"."""
    text = re.sub(r"(?i)d\.?f\.? ?[12]? ?=|د\.? ?ح ?=|[()]", "", _digits(written)).replace("٫", ".")
    text, *size = re.split(r"(?i)[,;،؛ ]*[nن] ?= ?", text)
    parts = [part for part in re.split(r"[;؛/و]|[,،] |and| ", text) if part.strip(".,،")]
    if len(parts) == 1 and (kind == "F" or (kind == "chi2" and not _THOUSANDS.fullmatch(parts[0]))):
        parts = re.split("[,،]", parts[0], maxsplit=1)
    try:
        numbers = [count(part.strip(",،")) for part in parts]
        if kind == "r" and size and not numbers:
            return (max(count(size[0].strip()) - 2, 0),)
    except ValueError:
        return ()
    if kind == "t" and len(numbers) == 2 and numbers[0] == 1:
        return (numbers[1],)
    return () if kind == "z" else tuple(numbers[:1] if kind == "chi2" else numbers)


def count(number: str) -> float:
    thousands = _THOUSANDS.fullmatch(number)
    return float(re.sub("[,٬،]", "" if thousands else ".", number))


def _digits(text: str) -> str:
    return unicodedata.normalize("NFKC", text)


def _sign(written: str) -> Sign:
    if re.search("[<≤⩽≦＜]|less|smaller|lower|اقل|اصغر", written, re.I):
        return "<"
    return ">" if re.search("[>≥⩾＞]|than|من", written, re.I) else "="
