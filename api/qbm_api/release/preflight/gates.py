"""The release gates. Each yields what is wrong, and is met if it yields nothing."""

import json
from collections.abc import Callable, Iterator
from itertools import islice

from pydantic import ValidationError

from qbm.errors import QbmError
from qbm.graph.integrity import ChangedGraphError
from qbm.graph.model import Frozen
from qbm.graph.normalize import normalize_graph
from qbm.lookup.dossier import BehaviorDossier
from qbm.registry import behaviors
from qbm_api.release.audit.pack import GRAPH, check_pack, dossier_path, unzipped
from qbm_api.release.evaluation import renderings, slips
from qbm_api.release.evaluation.everyday import BLIND_SETS
from qbm_api.release.evaluation.report import OVERALL, RELEASE_GATES
from qbm_api.release.evaluation.trials import shortfalls
from qbm_api.release.preflight.candidate import PROBE, ReleaseCandidate
from qbm_api.rest.traces import RequestTrace

ANALYTICAL = "analytical"
_SHOWN = 10
Faults = Iterator[str]


class GateResult(Frozen):
    gate: str
    requirement: str
    passed: bool
    faults: list[str]


def graph_normalization(candidate: ReleaseCandidate) -> Faults:
    """Exactly 87 behaviours, valid types, and the build's own hash."""
    if candidate.commentary_hash != candidate.snapshot.build.commentary_hash:
        yield str(ChangedGraphError())
    if normalize_graph(json.loads(candidate.release[GRAPH])).hash != candidate.snapshot.build.hash:
        yield "The graph does not normalise to the build's hash."


def behavior_dossiers(candidate: ReleaseCandidate) -> Faults:
    """87 valid dossiers, each with verses and every context cited or unknown."""
    for behavior in behaviors():
        try:
            dossier = BehaviorDossier.model_validate_json(
                candidate.release.get(dossier_path(behavior.id), b"")
            )
        except ValidationError:
            yield f"{behavior.id} has no valid dossier."
            continue
        if not dossier.quran_evidence:
            yield f"{behavior.id} has no verse."
        for field, values in dossier.bouzidani_contexts:
            if not values or not all(v.citation_ref or v.reason_if_unknown for v in values):
                yield f"{behavior.id}: {field} has neither citation nor reason."


def discovery_report(candidate: ReleaseCandidate) -> Faults:
    """A second run gives the stored results, and each hypothesis has evidence."""
    if candidate.fresh_discovery != candidate.stored_discovery:
        yield "A second run of discovery gives other results than those stored."
    for hypothesis in candidate.stored_discovery[1]:
        edge_ids = set(hypothesis.evidence_bundle.edge_ids)
        if not edge_ids or edge_ids - candidate.snapshot.edges.keys():
            yield f"{hypothesis.hypothesis_id} rests on no edges of this graph."


def analytical_benchmark(candidate: ReleaseCandidate) -> Faults:
    """All the analytical questions pass."""
    return _rates(candidate, [ANALYTICAL])


def mastery_benchmark(candidate: ReleaseCandidate) -> Faults:
    """Each category meets its pass rate."""
    return _rates(candidate, [name for name in RELEASE_GATES if name not in (ANALYTICAL, OVERALL)])


def overall_pass_rate(candidate: ReleaseCandidate) -> Faults:
    """95% of all questions pass."""
    return _rates(candidate, [OVERALL])


def hallucination(candidate: ReleaseCandidate) -> Faults:
    """No answer holds a fabricated claim."""
    results = candidate.benchmark.results
    return (
        f"{r.id} has a fabricated claim." for r in results if not r.score.no_hallucinated_claims
    )


def provenance(candidate: ReleaseCandidate) -> Faults:
    """Every claim cites evidence or a rule."""
    results = candidate.benchmark.results
    return (f"{r.id} lacks provenance." for r in results if not r.score.provenance_complete)


def english_quotations(candidate: ReleaseCandidate) -> Faults:
    """On verses drawn anew for this build, the check of English quotations meets its goals."""
    return shortfalls(candidate.renderings, renderings.GOALS)


def slipped_phrases(candidate: ReleaseCandidate) -> Faults:
    """On phrases drawn anew for this build, search finds the verse in spite of a slip."""
    return shortfalls(candidate.slips, slips.GOALS)


def blind_questions(candidate: ReleaseCandidate) -> Faults:
    """Everyday questions and acts, written blind and never tuned on, meet their goals."""
    for name, blind in BLIND_SETS.items():
        yield from (f"{name}, {fault}" for fault in shortfalls(candidate.blind[name], blind.goals))


def performance(candidate: ReleaseCandidate) -> Faults:
    """Latencies are within their gates and goals, and memory within 2 GB."""
    return (f"Over the gate: {name}." for name in candidate.trial.latency.misses)


def observability(candidate: ReleaseCandidate) -> Faults:
    """A request has an id, a line of JSON in the log, a whole trace and a count."""
    trial = candidate.trial
    if not trial.request_id:
        yield "A reply has no X-Request-ID."
        return
    if f'{{"request_id": "{trial.request_id}"' not in trial.log:
        yield "The request is not in the log."
    lines = [line for line in trial.traces.splitlines() if trial.request_id.encode() in line]
    traces = [RequestTrace.model_validate_json(line) for line in lines]
    if not any(t.query == PROBE and t.evidence_refs_accessed for t in traces):
        yield "The request has no trace of its question and evidence."
    if 'route="answer_question"' not in trial.metrics:
        yield "The request is not in the metrics."


def audit_pack(candidate: ReleaseCandidate) -> Faults:
    """The pack has every artifact, and its hashes and quotations hold."""
    return iter(check_pack(unzipped(candidate.pack), candidate.corpus).faults)


# Performance comes first, while nothing else is running.
GATES = (
    performance,
    observability,
    graph_normalization,
    behavior_dossiers,
    discovery_report,
    analytical_benchmark,
    mastery_benchmark,
    overall_pass_rate,
    hallucination,
    provenance,
    english_quotations,
    slipped_phrases,
    blind_questions,
    audit_pack,
)


def judge(gate: Callable[[ReleaseCandidate], Faults], candidate: ReleaseCandidate) -> GateResult:
    """A gate that cannot be measured is missed."""
    try:
        faults = list(islice(gate(candidate), _SHOWN))
    except QbmError as error:
        faults = [str(error)]
    return GateResult(
        gate=gate.__name__, requirement=gate.__doc__ or "", passed=not faults, faults=faults
    )


def _rates(candidate: ReleaseCandidate, categories: list[str]) -> Faults:
    for category in categories:
        asked = [r for r in candidate.benchmark.results if category in (OVERALL, r.category)]
        passed, least = sum(r.score.verdict == "PASS" for r in asked), RELEASE_GATES[category]
        if not asked or passed / len(asked) < least:
            yield f"{category}: {passed} of {len(asked)} passed, and {least:.0%} must."
