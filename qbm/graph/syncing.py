"""The one way in which QBM writes: it compares Neo4j with what should be there.

Only differences are written, so users' labels, properties and relationships stay where they are.
What QBM no longer has is deleted, unless a user has attached something to it. Then it is kept as
a ``(:Retired)`` node, which nothing serves, until QBM has it again.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import NamedTuple

from qbm.graph.schema import family, node_keys, own_properties
from qbm.graph.store import GraphStore, Row, Step
from qbm.messages import say

BATCH = 2000
_ORDER = (
    "drop_relationships",
    "drop_nodes",
    "revive_nodes",
    "put_nodes",
    "update_relationships",
    "create_relationships",
    "drop_stand_ins",
)


class Node(NamedTuple):
    """A property that is ``None`` is removed, and one that is not named is left alone."""

    label: str
    properties: Row
    subtype: str | None = None

    @property
    def key(self) -> object:
        return self.properties.get(node_keys()[self.label])

    @property
    def identity(self) -> str:
        return f"{self.label} {self.key}"


class Relationship(NamedTuple):
    """Each end is a label and a key. Parallel relationships of one type need an ``id``."""

    start: tuple[str, object]
    type: str
    end: tuple[str, object]
    properties: Row

    @property
    def identity(self) -> str:
        return _identity(self.type, [self.start[1], self.end[1]], self.properties)


class Region(NamedTuple):
    """A part of the store: QBM's nodes of a label, and its relationships of these types at them."""

    label: str
    types: Sequence[str] = ()
    keys: Sequence[object] | None = None
    prefix: str | None = None
    nodes: bool = True
    """If false, it takes in only the relationships."""


Elements = Iterable[Node | Relationship]


def differences(store: GraphStore, wanted: Elements, scopes: Iterable[Region]) -> list[Step]:
    """The steps after which these scopes hold just what is wanted."""
    return _Comparison(store, wanted).steps(scopes)


def amendments(store: GraphStore, old: Elements, new: Elements) -> list[Step]:
    """The steps that put ``new`` in the place of ``old``. Nothing else is read or touched."""
    wanted = list(new)
    touched = [*old, *wanted]
    nodes: dict[str, set[object]] = defaultdict(set)
    ends: dict[str, set[object]] = defaultdict(set)
    for element in touched:
        if isinstance(element, Node):
            nodes[element.label].add(element.key)
        else:
            ends[element.end[0]].add(element.end[1])
    types = list({element.type for element in touched if isinstance(element, Relationship)})
    scopes = [Region(label, (), list(keys)) for label, keys in nodes.items()]
    scopes += [Region(label, types, list(keys), nodes=False) for label, keys in ends.items()]
    return _Comparison(store, wanted, {element.identity for element in touched}).steps(scopes)


def retirement_notes(store: GraphStore) -> list[str]:
    """What to tell a user who has just changed the graph, if anything of theirs is set aside."""
    retired = store.read("sync/retired")
    return [say("store-retired", count=len(retired))] if retired else []


class _Comparison:
    def __init__(
        self, store: GraphStore, wanted: Elements, within: Collection[str] | None = None
    ) -> None:
        self._store, self._within = store, within
        self._missing = {element.identity: element for element in wanted}
        self._seen: set[str] = set()
        self._rows: dict[tuple[str, tuple[str, ...]], list[Row]] = defaultdict(list)
        """By the statement that writes them, and the labels or type that it is for."""

    def steps(self, scopes: Iterable[Region]) -> list[Step]:
        for scope in scopes:
            self._compare(scope)
        retired = self._store.read("sync/retired") if self._missing else []
        kept = {row["properties"]["retired_id"]: row for row in retired}
        for identity, element in self._missing.items():
            self._create(element, kept.get(identity))
        return [
            (f"sync/{name}", _parameters(name, *names) | {"rows": rows[at : at + BATCH]})
            for (name, names), rows in sorted(
                self._rows.items(), key=lambda g: _ORDER.index(g[0][0])
            )
            for at in range(0, len(rows), BATCH)
        ]

    def _compare(self, scope: Region) -> None:
        staying, going = [], []
        for row in self._store.stream(
            "sync/nodes", key=node_keys()[scope.label], **scope._asdict()
        ):
            if scope.nodes and _is_qbms(row, scope.label) and not self._keeps(row, scope.label):
                going.append(row["element"])
            else:
                staying.append(row["element"])
        for row in self._relationships(going, None):
            self._drop_relationship(row)
        for row in self._relationships(staying if scope.types else [], scope.types):
            if isinstance(wanted := self._missing.pop(row["identity"], None), Relationship):
                if changes := _changes(row, wanted.properties):
                    update = {"element": row["element"], "properties": changes}
                    self._rows["update_relationships", ()].append(update)
            elif self._within is None or row["identity"] in self._within:
                self._drop_relationship(row)

    def _keeps(self, row: Row, label: str) -> bool:
        identity = Node(label, row["properties"]).identity
        if not isinstance(wanted := self._missing.pop(identity, None), Node):
            drop = {"element": row["element"], "identity": identity}
            self._rows["drop_nodes", (label,)].append(drop)
            return False
        changes = _changes(row, wanted.properties)
        if changes or (wanted.subtype or label) not in row["labels"]:
            self._put(wanted, changes | {node_keys()[label]: wanted.key})
        return True

    def _relationships(self, nodes: list[str], types: Sequence[str] | None) -> Iterator[Row]:
        """Each once, though both its ends may be in scope."""
        keys = list(node_keys().items())
        for at in range(0, len(nodes), BATCH):
            batch = nodes[at : at + BATCH]
            for row in self._store.stream(
                "sync/relationships", elements=batch, types=types, keys=keys
            ):
                if row["element"] not in self._seen:
                    self._seen.add(row["element"])
                    yield row | {"identity": _identity(row["type"], row["ends"], row["properties"])}

    def _drop_relationship(self, row: Row) -> None:
        drop = {"element": row["element"], "identity": row["identity"]}
        self._rows["drop_relationships", (row["type"],)].append(drop)

    def _put(self, node: Node, properties: Row) -> None:
        labels = node.label, node.subtype or node.label
        self._rows["put_nodes", labels].append(properties | {"managed": True})

    def _create(self, element: Node | Relationship, retired: Row | None) -> None:
        if isinstance(element, Node):
            if retired:
                self._rows["revive_nodes", (element.label,)].append({"element": retired["element"]})
            self._put(element, element.properties)
            return
        properties = element.properties | {"managed": True}
        if retired:
            self._rows["drop_stand_ins", ()].append({"element": retired["element"]})
            properties = retired["properties"] | properties | {"retired_id": None}
        (start_label, start), (end_label, end) = element.start, element.end
        row = {"start": start, "end": end, "properties": properties}
        self._rows["create_relationships", (start_label, element.type, end_label)].append(row)


def _parameters(statement: str, *names: str) -> Row:
    keys = node_keys()
    match statement, names:
        case "drop_relationships", [kind]:
            return {"own_properties": list(own_properties("relationships", kind))}
        case "drop_nodes", [label]:
            own = {"own_properties": list(own_properties("nodes", label))}
            return own | {"own_labels": family(label), "labels": ":".join(family(label))}
        case "revive_nodes" | "put_nodes", [label, *_]:
            return {"label": label, "key": keys[label], "labels": names[-1]}
        case "create_relationships", [start, kind, end]:
            ends = {"start": start, "start_key": keys[start], "end": end, "end_key": keys[end]}
            return ends | {"type": kind}
    return {}


def _identity(kind: str, ends: Sequence[object], properties: Row) -> str:
    # Where the schema gives a type no id, one that is found there is a user's.
    own_id = properties.get("id") if "id" in own_properties("relationships", kind) else None
    return f"{kind} {ends[0]} {ends[1]} {own_id or ''}".rstrip()


def _changes(stored: Row, wanted: Row) -> Row:
    held = stored["properties"]
    return {name: value for name, value in wanted.items() if held.get(name) != value}


def _is_qbms(row: Row, label: str) -> bool:
    """A user may have made the node, or put this label on one of QBM's other nodes."""

    def likeness(other: str) -> int:
        return len(own_properties("nodes", other) & row["properties"].keys())

    labels = node_keys().keys() & row["labels"]
    return row["properties"].get("managed") is True and max(labels, key=likeness) == label
