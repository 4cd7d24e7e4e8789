"""The context block for a language model, in the form of an llms.txt."""

from collections.abc import Sequence
from pathlib import Path

from jinja2 import Template

from qbm.graph.model import EdgeV3
from qbm.graph.ranking import rank_edges
from qbm.graph.snapshot import Snapshot
from qbm.graph.wording import stated
from qbm.lookup.evidence import ranked_verses
from qbm.registry import behaviors

_VERSES = 4
_RELATIONS = 5


def llms_txt(snapshot: Snapshot) -> str:
    """Each behaviour's definition, best verses and best relations, and how to answer from them."""
    return snapshot.memo("llms_txt", lambda: _written(snapshot))


def llms_index(snapshot: Snapshot) -> str:
    """The short form: how to answer, and where the rest is."""
    return _rendered(snapshot, [])


def _written(snapshot: Snapshot) -> str:
    entries = []
    for behavior in behaviors():
        keys = list(ranked_verses(snapshot, behavior.id))[:_VERSES]
        opposites = [e for e in snapshot.edges_to(behavior.id) if e.edge_type == "OPPOSITE"]
        edges = rank_edges(snapshot.edges_from(behavior.id) + opposites)[:_RELATIONS]
        shortest = min((snapshot.verses[k] for k in keys), key=lambda v: len(v.text), default=None)
        entries.append((behavior, keys, shortest, [_relation(edge) for edge in edges]))
    return _rendered(snapshot, entries)


def _rendered(snapshot: Snapshot, entries: Sequence[object]) -> str:
    source = Path(__file__).with_name("llms.txt.jinja").read_text(encoding="utf-8")
    template: Template = Template(source, trim_blocks=True, keep_trailing_newline=True)
    return template.render(build=snapshot.build, entries=entries)


def _relation(edge: EdgeV3) -> str:
    return stated(edge, edge.evidence_refs[:1])
