"""Every gate is met by the real build, and each is missed when what it guards is broken."""

import json
from contextlib import nullcontext
from copy import copy

import pytest
from typer.testing import CliRunner

from qbm_api.cli import release
from qbm_api.release.audit.pack import GRAPH, dossier_path, unzipped, zipped
from qbm_api.release.benchmark.clients import Timing
from qbm_api.release.evaluation.renderings import rendering_trials
from qbm_api.release.evaluation.scoring import MasteryScore
from qbm_api.release.evaluation.slips import slip_trials
from qbm_api.release.preflight import gates
from qbm_api.release.preflight.gates import GATES, judge

pytestmark = pytest.mark.slow

FASTING = dossier_path("BEH_SPI_FASTING")


def changed(candidate, **facts):
    other = copy(candidate)
    vars(other).update(facts)
    return other


def with_latency(candidate, **fields):
    latency = candidate.trial.latency.model_copy(update=fields)
    return changed(candidate, trial=candidate.trial._replace(latency=latency))


def taking(candidate, milliseconds):
    timing = Timing(requests=1, p50_ms=milliseconds, p99_ms=milliseconds)
    timings = dict.fromkeys(("first", "alone", "crowded"), timing)
    routes = [route.model_copy(update=timings) for route in candidate.trial.latency.routes]
    return with_latency(candidate, routes=routes)


def with_file(candidate, path, edit):
    content = json.loads(candidate.release[path])
    edit(content)
    return changed(candidate, release=candidate.release | {path: json.dumps(content).encode()})


def failing(candidate, category, count, **score):
    results = list(candidate.benchmark.results)
    places = [i for i, result in enumerate(results) if category in (result.category, "any")]
    for place in places[:: len(places) // count][:count]:
        results[place] = results[place].model_copy(update={"score": MasteryScore(**score)})
    return changed(candidate, benchmark=candidate.benchmark.model_copy(update={"results": results}))


def missed(trials):
    return [(name, False, case) for name, _, case in trials]


def without_a_dossier(candidate):
    files = unzipped(candidate.pack)
    del files[FASTING]
    return changed(candidate, pack=zipped(files))


def without_a_hypothesis(candidate):
    findings, hypotheses = candidate.stored_discovery
    return changed(candidate, stored_discovery=(findings, hypotheses[1:]))


@pytest.fixture(scope="module")
def sound(candidate):
    """Real in all but its timings and memory, which no test may depend on."""
    for fact in ("commentary_hash", "stored_discovery", "fresh_discovery", "pack", "blind"):
        getattr(candidate, fact)
    drawn = list(rendering_trials(candidate.snapshot, 20, seed=11))
    slips = list(slip_trials(candidate.snapshot, 10, seed=11))
    light = with_latency(taking(candidate, 1), neo4j_peak_mb=1, service_peak_mb=1)
    return changed(light, renderings=drawn, slips=slips)


BREAKS = [
    (gates.performance, lambda c: taking(c, 60), "lookup"),
    (gates.performance, lambda c: with_latency(c, service_peak_mb=5000), "memory"),
    (gates.observability, lambda c: changed(c, trial=c.trial._replace(request_id="")), "X-Request"),
    (gates.observability, lambda c: changed(c, trial=c.trial._replace(log="")), "log"),
    (gates.observability, lambda c: changed(c, trial=c.trial._replace(traces=b"")), "trace"),
    (gates.observability, lambda c: changed(c, trial=c.trial._replace(metrics="")), "metrics"),
    (gates.graph_normalization, lambda c: changed(c, commentary_hash="0"), "edited"),
    (gates.graph_normalization, lambda c: with_file(c, GRAPH, lambda g: g["edges"].pop()), "hash"),
    (
        gates.behavior_dossiers,
        lambda c: with_file(c, FASTING, lambda d: d["quran_evidence"].clear()),
        "FASTING has no verse",
    ),
    (gates.behavior_dossiers, lambda c: with_file(c, FASTING, dict.clear), "no valid dossier"),
    (gates.discovery_report, without_a_hypothesis, "second run"),
    (gates.analytical_benchmark, lambda c: failing(c, "analytical", 1), "100% must"),
    (gates.mastery_benchmark, lambda c: failing(c, "causal_paths", 15), "causal_paths"),
    (gates.overall_pass_rate, lambda c: failing(c, "any", 80), "95% must"),
    (
        gates.hallucination,
        lambda c: failing(c, "any", 1, no_hallucinated_claims=False),
        "fabricated",
    ),
    (gates.provenance, lambda c: failing(c, "any", 1, provenance_complete=False), "provenance"),
    (gates.english_quotations, lambda c: changed(c, renderings=missed(c.renderings)), "98% must"),
    (gates.slipped_phrases, lambda c: changed(c, slips=missed(c.slips)), "90% must"),
    (
        gates.blind_questions,
        lambda c: changed(c, blind=c.blind | {"everyday": missed(c.blind["everyday"])}),
        "everyday, fitting_verse",
    ),
    (gates.audit_pack, without_a_dossier, "FASTING.json is missing"),
]


@pytest.mark.parametrize(("gate", "broken", "fault"), BREAKS, ids=[row[2] for row in BREAKS])
def test_each_gate_is_missed_when_broken(sound, gate, broken, fault):
    result = judge(gate, broken(sound))
    assert not result.passed and fault in result.faults[0]


def test_no_gate_is_left_unbroken():
    assert {gate for gate, *_ in BREAKS} == set(GATES)


@pytest.fixture
def run(monkeypatch):
    def run(candidate, *arguments):
        monkeypatch.setattr(release, "_candidate", lambda: nullcontext(candidate))
        return CliRunner().invoke(release.commands, list(map(str, arguments)))

    return run


def test_the_real_build_meets_every_gate_and_is_packed(sound, run, tmp_path, mirror):
    done = run(sound, "audit-pack", "--strict", tmp_path / "release.zip")
    assert done.exit_code == 0, done.output
    assert (tmp_path / "release.zip").read_bytes() == sound.pack
    report = json.loads((tmp_path / "release.run.json").read_bytes())
    assert [gate["passed"] for gate in report["gates"]] == [True] * len(GATES)
    assert sound.trial.request_id in (tmp_path / "release.traces.jsonl").read_text("utf-8")


def test_a_miss_exits_with_1_and_writes_no_pack(sound, run, tmp_path, monkeypatch):
    monkeypatch.setattr(gates, "GATES", (gates.performance, gates.provenance))
    slow = taking(sound, 60)
    done = run(slow, "preflight")
    assert done.exit_code == 1 and "MISSED  performance" in done.output
    assert run(slow, "audit-pack", "--strict", tmp_path).exit_code == 1
    assert not list(tmp_path.iterdir())
