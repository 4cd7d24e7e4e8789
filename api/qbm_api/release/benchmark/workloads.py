"""The requests of each kind, drawn with a fixed seed."""

import json
from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from qbm.graph.snapshot import Snapshot
from qbm.registry import behaviors
from qbm.registry.sources import QURAN
from qbm_api.release.benchmark.clients import Call
from qbm_api.release.evaluation.questions import shipped_questions

ANSWER_WORDS = 500
_ANSWERS = 40
_DISCOVERY = ("bridges", "communities", "motifs", "hypotheses")


class Workload(NamedTuple):
    name: str
    calls: Sequence[Call]
    share: float
    """How many requests it gets, relative to the lightest kinds."""
    gate: tuple[float, float] | None = None
    """The release gate on p50 and p99, in milliseconds."""
    goal: tuple[float, float] | None = None
    """The same for one client alone. Unless it is given, a tenth of the gate."""


def workloads(snapshot: Snapshot) -> list[Workload]:
    random, ids = Random(0), [behavior.id for behavior in behaviors()]
    targets = sorted({edge.target for edge in snapshot.graph.edges})
    # So many that none is asked for twice, and none comes from the cache.
    paths = [Call(f"/api/discovery/paths?from={a}&to={b}") for a in ids for b in targets if a != b]
    questions = [_post("/api/query", query=question.query) for question in shipped_questions()]
    random.shuffle(paths)
    random.shuffle(questions)
    answers = [_post("/api/verify", text=_answer(snapshot, random)) for _ in range(_ANSWERS)]
    return [
        Workload("lookup", [Call(f"/api/behaviors/{i}") for i in ids], 1, (50, 200)),
        Workload("dossier", [Call(f"/api/behaviors/{i}/mastery") for i in ids], 1, (100, 500)),
        Workload("path", paths, 0.2, (200, 1000)),
        Workload("discovery", [Call(f"/api/discovery/{n}") for n in _DISCOVERY], 1, (300, 1500)),
        Workload("query", questions, 0.2, goal=(100, 100)),
        Workload("verify", answers, 0.05, goal=(50, 1000)),
        Workload("tool", _tool_calls(snapshot, random), 0.2, goal=(150, 150)),
    ]


def _post(path: str, **fields: str) -> Call:
    return Call(path, json.dumps(fields).encode())


def _tool_calls(snapshot: Snapshot, random: Random) -> list[Call]:
    calls = []
    for edge in random.sample(snapshot.graph.edges, _ANSWERS * 2):
        name, key = snapshot.nodes[edge.source].label_en, edge.verse_keys[0]
        tools = {
            "topic": {"name": edge.source},
            "ask": {"question": f"What does the Quran say about {name}?"},
            "verses": {"reference": key},
            "search": {"query": " ".join(snapshot.verses[key].modern.split()[:4])},
            "commentary": {"reference": key},
            "relations": {"first": edge.source, "second": edge.target},
            "verify": {"text": f'"{snapshot.verses[key].translation[:200]}" ({key})'},
        }
        for tool, arguments in tools.items():
            call = {"method": "tools/call", "params": {"name": tool, "arguments": arguments}}
            calls.append(Call("/mcp", json.dumps({"jsonrpc": "2.0", "id": 1} | call).encode()))
    return calls


def _answer(snapshot: Snapshot, random: Random) -> str:
    """Claims, each with a quoted verse, its reference and its translation."""
    stated = [edge for edge in snapshot.graph.edges if edge.sources[0] == QURAN]
    words: list[str] = []
    while len(words) < ANSWER_WORDS:
        edge = random.choice(stated)
        source, target = (snapshot.nodes[end].label_en for end in (edge.source, edge.target))
        verse = snapshot.verses[edge.evidence_refs[0].verse_key]
        said = f"{source} leads to {target}. ﴿{verse.modern}﴾ “{verse.translation}” ({verse.key})"
        words += said.split()
    return " ".join(words[:ANSWER_WORDS])
