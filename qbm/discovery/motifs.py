"""Signed patterns of two or three entities, counted against chance."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path
from random import Random
from typing import NamedTuple

from qbm.discovery.relations import Relation, cost, is_stated, relations
from qbm.discovery.results import Evidence, Motif, Sign
from qbm.discovery.shuffles import Pair, against_chance, rewired
from qbm.graph.snapshot import Snapshot
from qbm.graph.standing import linking
from qbm.messages import say, speaking
from qbm.tables import read_table

MIN_SUPPORT = 3
SHUFFLES = 50
EXAMPLES = 3
_SIGNS: dict[str, Sign] = {"+": "promotes", "-": "prevents", "x": "opposes"}
_VERBS = {"promotes": "promotes", "prevents": "prevents", "opposes": "is the opposite of"}


class Pattern(NamedTuple):
    id: str
    relations: list[Relation]
    same: int

    def label(self) -> str:
        return say(f"discovery-motif-{self.id}")

    def filled(self, nodes: Iterable[str]) -> list[Relation]:
        names = dict(zip("ABC", nodes, strict=False))
        return [Relation(names[a], sign, names[b]) for a, sign, b in self.relations]


PATTERNS = {
    row["id"]: Pattern(
        row["id"],
        [Relation(r[0], _SIGNS[r[1]], r[2]) for r in row["relations"].split()],
        int(row["same"]),
    )
    for row in read_table(Path(__file__).with_name("motifs.tsv"))
}


class Network:
    """Relations, indexed for matching. An opposition runs both ways."""

    def __init__(self, stated: Iterable[Relation]) -> None:
        self._pairs: dict[Sign, set[Pair]] = defaultdict(set)
        self._after: dict[tuple[str, Sign], set[str]] = defaultdict(set)
        self._before: dict[tuple[str, Sign], set[str]] = defaultdict(set)
        for source, sign, target in stated:
            self._pairs[sign].add((source, target))
            if sign == "opposes":
                self._pairs[sign].add((target, source))
            self._after[source, sign].add(target)
            self._before[target, sign].add(source)

    def matches(self, pattern: Pattern) -> Iterator[tuple[str, ...]]:
        """Each (A, B) or (A, B, C), in no order, once for every way round that it can be read."""
        first, *rest = pattern.relations
        for a, b in self._pairs[first.sign]:
            if len(rest) == 1:
                if (b, a) in self._pairs[rest[0].sign]:
                    yield a, b
                continue
            one, other = (self._thirds(r, a, b) for r in rest)
            yield from ((a, b, c) for c in one & other)

    def openings(self, pattern: Pattern) -> Iterator[tuple[str, ...]]:
        """As ``matches``, but whether or not the pattern's last relation is there."""
        first, *middle, _ = pattern.relations
        for a, b in self._pairs[first.sign]:
            if not middle:
                yield a, b
            for r in middle:
                yield from ((a, b, c) for c in self._thirds(r, a, b) - {a, b})

    def _thirds(self, r: Relation, a: str, b: str) -> set[str]:
        """What C can be, by a relation that joins it to A or to B."""
        ends = {"A": a, "B": b}
        if r.source == "C":
            return self._before[ends[r.target], r.sign]
        return self._after[ends[r.source], r.sign]

    def support(self, pattern: Pattern) -> int:
        return sum(1 for _ in self.matches(pattern)) // pattern.same


def find_motifs(snapshot: Snapshot) -> list[Motif]:
    """Every relation starts at what a chain may pass through, so an outcome can only be an end."""
    stated = [r for r in relations(snapshot) if r.source in linking(snapshot)]
    network, random = Network(stated), Random(0)
    shuffled = [Network(_shuffled(snapshot, stated, random)) for _ in range(SHUFFLES)]
    motifs = [
        Motif(
            id=pattern.id,
            label=pattern.label(),
            label_ar=speaking("ar")(pattern.label)(),
            pattern="; ".join(f"{a} {_VERBS[sign]} {b}" for a, sign, b in pattern.relations),
            support=support,
            chance=against_chance(support, [other.support(pattern) for other in shuffled]),
            examples=_strongest(snapshot, pattern, network.matches(pattern)),
        )
        for pattern in PATTERNS.values()
        if (support := network.support(pattern)) >= MIN_SUPPORT
    ]
    return sorted(motifs, key=lambda motif: -(motif.chance.z_score or 0))


def _shuffled(snapshot: Snapshot, stated: list[Relation], random: Random) -> Iterator[Relation]:
    """Each entity keeps its number of relations of each sign, to outcomes and to the rest."""
    kinds: dict[tuple[Sign, bool], list[Pair]] = {}
    for source, sign, target in stated:
        kinds.setdefault((sign, target in linking(snapshot)), []).append((source, target))
    for (sign, _), pairs in kinds.items():
        for source, target in rewired(pairs, random, directed=sign != "opposes"):
            yield Relation(source, sign, target)


def unfinished(snapshot: Snapshot, pattern: Pattern) -> list[Evidence]:
    """The strongest instances that lack only their last relation, of which nothing is stated."""
    between = linking(snapshot)
    network = Network(r for r in relations(snapshot) if {r.source, r.target} <= between)
    open_ = (
        nodes
        for nodes in network.openings(pattern)
        for last in pattern.filled(nodes)[-1:]
        if not is_stated(snapshot, last) and not is_stated(snapshot, last.contrary)
    )
    return _strongest(snapshot, pattern._replace(relations=pattern.relations[:-1]), open_)


def _strongest(
    snapshot: Snapshot, pattern: Pattern, found: Iterable[tuple[str, ...]]
) -> list[Evidence]:
    """The strongest instances that share no relation."""
    stated = relations(snapshot)
    instances = []
    for nodes in found:
        edges = [
            stated.get(r) or stated[Relation(r.target, r.sign, r.source)]
            for r in pattern.filled(nodes)
        ]
        instances.append((sum(map(cost, edges)), nodes, edges))
    examples: list[Evidence] = []
    for _, nodes, edges in sorted(instances):
        if not any(edge.id in shown.edge_ids for edge in edges for shown in examples):
            examples.append(Evidence.of(nodes, edges))
            if len(examples) == EXAMPLES:
                break
    return examples
