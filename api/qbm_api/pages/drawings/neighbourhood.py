"""An entity with its best-attested relations around it."""

from collections.abc import Sequence
from textwrap import wrap
from typing import NamedTuple

from qbm.discovery.relations import sign_of
from qbm.graph.model import EdgeV3
from qbm.messages import current_language
from qbm.registry import entities

PER_SIDE = 7
OPPOSITES = 2
ROW = 54
NODE_HEIGHT = 42
_CENTRE_HEIGHT = 68
_CHARACTER_WIDTH = 7.6
_FAN = 8
"""How far apart links meet the centre."""


class Frame(NamedTuple):
    name: str
    width: int
    centre_x: int
    centre_width: int
    node_width: int
    label_width: int


WIDE = Frame("wide", 980, 490, 160, 180, 130)
NARROW_CAUSES = Frame("narrow-causes", 340, 291, 96, 122, 74)
NARROW_EFFECTS = Frame("narrow-effects", 340, 49, 96, 122, 74)


class Box(NamedTuple):
    id: str
    lines: list[str]
    x: float
    y: float
    width: int
    height: int


class Link(NamedTuple):
    edge: EdgeV3
    neighbour: Box
    path: str
    """From the edge's source to its target."""
    label_x: float


class Neighbourhood(NamedTuple):
    frame: Frame
    height: int
    centre: Box
    links: list[Link]


def neighbourhoods(entity_id: str, ranked: Sequence[EdgeV3]) -> list[Neighbourhood]:
    """Causes before it and effects after, as the language reads. A phone gets the two apart."""
    best: dict[tuple[str, str, str], EdgeV3] = {}
    for edge in ranked:
        best.setdefault((edge.source, sign_of(edge), edge.target), edge)
    opposites = [edge for edge in best.values() if edge.edge_type == "OPPOSITE"][:OPPOSITES]
    causal = [edge for edge in best.values() if edge.edge_type != "OPPOSITE"]
    causes = [edge for edge in causal if edge.target == entity_id][: PER_SIDE - len(opposites)]
    effects = [edge for edge in causal if edge.source == entity_id][:PER_SIDE]
    plans = [
        (WIDE, {-1: causes + opposites, 1: effects}),
        (NARROW_CAUSES, {-1: causes[:4] + opposites[:1]}),
        (NARROW_EFFECTS, {1: effects[:5]}),
    ]
    return [_drawn(entity_id, frame, sides) for frame, sides in plans if any(sides.values())]


def _drawn(entity_id: str, frame: Frame, sides: dict[int, list[EdgeV3]]) -> Neighbourhood:
    height = ROW * max(2, *map(len, sides.values()))

    def across(x: float) -> float:
        return frame.width - x if current_language() == "ar" else x

    def node(id: str, x: float, y: float, width: int, height: int) -> Box:
        lines = wrap(entities()[id].name, int(width / _CHARACTER_WIDTH), break_long_words=False)
        return Box(id, lines, across(x), y, width, height)

    links = []
    for side, edges in sides.items():
        x = frame.width - frame.node_width / 2 - 2 if side > 0 else frame.node_width / 2 + 2
        outer = x - side * (frame.node_width / 2 + 3)
        bend = outer - side * frame.label_width
        inner = frame.centre_x + side * (frame.centre_width / 2 + 3)
        for row, edge in enumerate(edges):
            place = row - (len(edges) - 1) / 2
            y, meeting = height / 2 + place * ROW, height / 2 + place * _FAN
            outward = edge.source == entity_id
            path = _path(across(inner), meeting, across(bend), across(outer), y, outward=outward)
            other = edge.target if outward else edge.source
            neighbour = node(other, x, y, frame.node_width, NODE_HEIGHT)
            links.append(Link(edge, neighbour, path, across((outer + bend) / 2)))
    centre = node(entity_id, frame.centre_x, height / 2, frame.centre_width, _CENTRE_HEIGHT)
    return Neighbourhood(frame, height, centre, links)


def _path(
    inner: float, meeting: float, bend: float, outer: float, y: float, *, outward: bool
) -> str:
    """A curve between the centre and the neighbour's row, and a level stretch for the label."""
    middle = (inner + bend) / 2
    if outward:
        return f"M{inner} {meeting}C{middle} {meeting} {middle} {y} {bend} {y}H{outer}"
    return f"M{outer} {y}H{bend}C{middle} {y} {middle} {meeting} {inner} {meeting}"
