"""A reported test, and the p-values that its rounded figures allow."""

import re
import unicodedata
from dataclasses import dataclass
from math import inf, sqrt
from pathlib import Path
from typing import Literal, NamedTuple, get_args

from qbm.review.findings import TextAnchor
from qbm.text.patterns import read_patterns

PATTERNS = read_patterns(Path(__file__).with_name("patterns.tsv"))
Statistic = Literal["t", "F", "r", "rs", "chi2", "H", "z"]
Sign = Literal["=", "<", ">"]
_STATISTICS: tuple[Statistic, ...] = get_args(Statistic)
_DEGREES = {"F": 2, "z": 0}
_APPROXIMATION = 2
"""The factor by which a rank test's exact p-value may differ from the one computed here."""
_THOUSANDS = re.compile(r"[1-9]\d{0,2}(?:[,٬]\d{3})+(?:\.\d+)?")


class Figure(NamedTuple):
    """A number as printed, without its minus. ``slack`` is half a unit of its last digit."""

    value: float
    slack: float
    sign: Sign = "="
    negative: bool = False
    garbled: bool = False
    """More digits follow, so it may be only the start of a number that was split."""

    @property
    def range(self) -> tuple[float, float]:
        low, high = max(self.value - self.slack, 0), self.value + self.slack
        if self.sign == "=":
            return low, high
        return (0, self.value) if self.sign == "<" else (self.value, inf)


@dataclass(frozen=True)
class Test:
    kind: Statistic
    statistic: Figure
    degrees: tuple[float, ...]
    p: Figure

    @property
    def can_be_recomputed(self) -> bool:
        complete = len(self.degrees) == _DEGREES.get(self.kind, 1) and all(self.degrees)
        read = not (self.statistic.garbled or self.p.garbled or self.p.negative)
        return complete and read and not is_impossible(self.kind, self.statistic)

    @property
    def is_signed(self) -> bool:
        return self.kind in ("t", "r", "rs", "z")

    @property
    def is_approximate(self) -> bool:
        return self.kind in ("rs", "H")

    @property
    def may_be_one_tailed(self) -> bool:
        return self.is_signed or self.degrees[0] == 1

    def p_at(self, value: float) -> float:
        """The two-tailed p-value of a statistic of this size."""
        from scipy import special  # Slow to import.

        if self.kind == "z":
            return float(2 * special.ndtr(-value))
        if self.kind == "F":
            return float(special.fdtrc(*self.degrees, value)) if value < inf else 0
        if self.kind in ("chi2", "H"):
            return float(special.chdtrc(*self.degrees, value))
        if self.kind in ("r", "rs"):
            value = value * sqrt(self.degrees[0] / (1 - value**2)) if value < 1 else inf
        return float(2 * special.stdtr(*self.degrees, -value))

    @property
    def p_range(self) -> tuple[float, float]:
        smallest, largest = self.statistic.range
        return self.p_at(largest), self.p_at(smallest)

    def fits(self, tails: int = 2) -> bool:
        low, high = (p * tails / 2 for p in self.p_range)
        least, most = self.p.range
        margin = _APPROXIMATION if self.is_approximate else 1 + 1e-9
        return low <= most * margin and least <= high * margin and self.p.value <= 1


class PlacedTest(NamedTuple):
    test: Test
    statistic: TextAnchor
    p: TextAnchor | None
    said: str
    """The folded words that say how this test was made."""
    certain: bool = True
    """Not so in a row that outruns its header, which merged cells may have shifted."""


def kind_of(match: re.Match[str]) -> Statistic:
    return next(kind for kind in _STATISTICS if match[kind])


def is_impossible(name: str, stated: Figure) -> bool:
    """Whether no data could give it. ``name`` is a statistic's, or p."""
    if stated.garbled:
        return False
    over = name in ("p", "r", "rs") and stated.value > 1 and stated.sign != "<"
    return over or (name in ("p", "F", "chi2", "H") and stated.negative and stated.value > 0)


def figure(match: re.Match[str]) -> Figure:
    """That of a pattern with the groups ``value``, ``sign`` and perhaps ``exponent``."""
    number, exponent = match["value"].lstrip("+- "), match.groupdict().get("exponent")
    if "." in number:
        number = re.sub("[,٬]", "", number)
    # In 10⁻⁸ the number is the power's base.
    number = "1" if exponent and number == "10" else re.sub("[,٫·،]", ".", number)
    scale = 10.0 ** -int(_digits(exponent[1:])) if exponent else 1
    value, slack = float(number) * scale, 0.5 * 10.0 ** -len(number.partition(".")[2]) * scale
    sign = _sign(match["sign"] or "=")
    rest = PATTERNS["rest_of_decimal" if "." in number or exponent else "rest_of_number"]
    # A bound over 1 has lost a point or a minus: p < 05, or p < 108 for 10⁻⁸.
    lost = "exponent" in match.re.groupindex and sign == "<" and value > 1 and "." not in number
    garbled = lost or bool(rest.match(match.string, match.end()))
    return Figure(value, slack, sign, match["value"].startswith("-"), garbled)


def degrees(written: str, kind: Statistic) -> tuple[float, ...]:
    """The degrees of freedom in "28", "27,4", "2, 57", "1,85; 53,2" or "1, N = 1,200"."""
    text = re.sub(r"(?i)d\.?f\.? ?[12]? ?=|د\.? ?ح ?=|[()]", "", _digits(written)).replace("٫", ".")
    text, *size = re.split(r"(?i)[,;،؛ ]*[nن] ?= ?", text)
    parts = [part for part in re.split(r"[;؛/و]|[,،] |and| ", text) if part.strip(".,،")]
    if len(parts) == 1 and (
        kind == "F" or (kind in ("chi2", "H") and not _THOUSANDS.fullmatch(parts[0]))
    ):
        parts = re.split("[,،]", parts[0], maxsplit=1)
    try:
        numbers = [count(part.strip(",،")) for part in parts]
        if kind in ("r", "rs") and size and not numbers:
            return (max(count(size[0].strip()) - 2, 0),)
    except ValueError:
        return ()
    if kind != "F" and re.search(r"\d \d", text):
        return ()
    if kind == "t" and len(numbers) == 2 and numbers[0] == 1:
        return (numbers[1],)
    return () if kind == "z" else tuple(numbers[:1] if kind in ("chi2", "H") else numbers)


def count(number: str) -> float:
    thousands = _THOUSANDS.fullmatch(number)
    return float(re.sub("[,٬،]", "" if thousands else ".", number))


def _digits(text: str) -> str:
    return unicodedata.normalize("NFKC", text)


def _sign(written: str) -> Sign:
    if re.search("[<≤⩽≦＜]|less|smaller|lower|اقل|اصغر", written, re.I):
        return "<"
    return ">" if re.search("[>≥⩾＞]|than|من", written, re.I) else "="
