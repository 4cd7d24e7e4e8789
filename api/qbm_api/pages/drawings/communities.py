"""The behaviours on a circle, community by community, with their closest ties across it."""

from collections.abc import Iterable, Sequence
from math import cos, radians, sin
from typing import NamedTuple

from qbm.discovery.results import Community

RADIUS = 290
_BAND = RADIUS + 14
_BADGE = RADIUS - 44
_GAP = 1.5
"""Between two communities, in members' places."""


class Member(NamedTuple):
    id: str
    degrees: float
    """Clockwise from three o'clock, from -90 to 270."""
    ties: list[str]


class Sector(NamedTuple):
    band: str
    badge: tuple[float, float]
    members: list[Member]


def community_map(
    communities: Sequence[Community], ties: Iterable[tuple[str, str]]
) -> list[Sector]:
    """The circle's centre is the origin."""
    step = 360 / sum(len(community.members) + _GAP for community in communities)
    angles: dict[str, float] = {}
    for passed, community in enumerate(communities):
        for member in community.members:
            angles[member] = round(step * (len(angles) + _GAP * (passed + 1)) - 90, 2)
    chords: dict[str, list[str]] = {member: [] for member in angles}
    for ends in ties:
        for end in ends:
            chords[end].append(_chord(*(angles[member] for member in ends)))
    return [
        _sector([Member(id, angles[id], chords[id]) for id in community.members], step)
        for community in communities
    ]


def _sector(members: list[Member], step: float) -> Sector:
    first, last = members[0].degrees - step / 2, members[-1].degrees + step / 2
    (x1, y1), (x2, y2) = _point(first, _BAND), _point(last, _BAND)
    band = f"M{x1} {y1}A{_BAND} {_BAND} 0 {int(last - first > 180)} 1 {x2} {y2}"
    return Sector(band, _point((first + last) / 2, _BADGE), members)


def _chord(first: float, second: float) -> str:
    """The further apart its ends, the nearer it runs to the centre."""
    apart = min(abs(first - second), 360 - abs(first - second))
    depth = RADIUS * max(0.85 - apart / 150, 0.1)
    points = (first, RADIUS), (first, depth), (second, depth), (second, RADIUS)
    return "M{} {}C{} {} {} {} {} {}".format(*(n for point in points for n in _point(*point)))


def _point(degrees: float, radius: float) -> tuple[float, float]:
    return round(radius * cos(radians(degrees)), 1), round(radius * sin(radians(degrees)), 1)
