"""Ask every question, and score every answer."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from pydantic import BaseModel, ValidationError

from qbm.errors import InvalidInputError, UnavailableError
from qbm.graph.build import Build, read_build, ready_build
from qbm.graph.store import GraphStore
from qbm.messages import say
from qbm.registry.sources import QURAN
from qbm.validation import refusal
from qbm_api.release.evaluation.checks import CHECKS, Case
from qbm_api.release.evaluation.envelope import Envelope
from qbm_api.release.evaluation.facts import CorpusFiles, Facts
from qbm_api.release.evaluation.questions import Gold, GoldQuestion, shipped_questions
from qbm_api.release.evaluation.report import BenchmarkReport, Result, gates
from qbm_api.release.evaluation.scoring import MasteryScore, score

Ask = Callable[[str], Mapping[str, Any] | BaseModel]
"""From a question to its envelope: parsed JSON, or a model that serialises to it."""


def run_benchmark(
    ask: Ask, store: GraphStore, texts: CorpusFiles, questions: Sequence[GoldQuestion] | None = None
) -> BenchmarkReport:
    """Score an engine on the questions given, or else on all that QBM ships."""
    questions = shipped_questions() if questions is None else questions
    build = ready_build(store)
    facts = Facts(store, texts)
    for question in questions:
        _check_names(question, facts, build)
    skipped = {q.id: reason for q in questions if (reason := _lacking(q.gold, build))}
    results = [_result(q, ask, facts) for q in questions if q.id not in skipped]
    if read_build(store).hash != build.hash:
        raise UnavailableError(say("command-rebuilt"))
    outcome = gates(results)
    return BenchmarkReport(
        build_hash=build.hash,
        dataset_mode=build.dataset_mode,
        passed=all(gate.met for gate in outcome),
        gates=outcome,
        skipped=skipped,
        unchecked=Counter(name for question in questions for name in question.unchecked),
        results=results,
    )


def _check_names(question: GoldQuestion, facts: Facts, build: Build) -> None:
    gold = question.gold
    for what, unknown in {
        "entity": gold.entity_ids - facts.labels.keys(),
        "check": set(gold.checks) - CHECKS,
        "source": set(gold.sources) - {QURAN, *build.sources, *build.missing_sources},
    }.items():
        if unknown:
            raise InvalidInputError(
                say("command-unknown-gold", id=question.id, kind=what, name=min(unknown))
            )


def _lacking(gold: Gold, build: Build) -> str | None:
    if missing := sorted(set(gold.sources) & set(build.missing_sources)):
        return f"This build lacks {', '.join(missing)}."
    if build.missing_sources and gold.min_sources > len(build.sources):
        return f"This build has fewer than {gold.min_sources} commentaries."
    return None


def _result(question: GoldQuestion, ask: Ask, facts: Facts) -> Result:
    status = None
    try:
        raw = ask(question.query)
        reply = Envelope.model_validate(
            raw.model_dump(mode="json") if isinstance(raw, BaseModel) else raw
        )
    except UnavailableError:
        raise
    except ValidationError as error:
        why = f"The reply breaks the contract: {refusal(error.errors()[:1])}"
        scored = MasteryScore(provenance_complete=False, faults=(why,))
    except Exception as error:  # The engine's fault, on this question alone.
        scored = MasteryScore(faults=(f"The engine raised {error!r}.",))
    else:
        status, scored = reply.answer.status, score(Case(question.gold, reply, facts))
    asked = question.model_dump(include={"id", "category", "kind", "query", "held_out"})
    return Result(**asked, status=status, score=scored)
