import json
from collections import Counter

import pytest

from qbm.errors import InvalidInputError
from qbm.text.arabic import is_arabic
from qbm_api.release.evaluation import read_questions
from qbm_api.release.evaluation.questions import DATA, shipped_questions, write_questions
from qbm_api.release.evaluation.report import Result, gates
from qbm_api.release.evaluation.scoring import MasteryScore

OLDER = {
    "id": "A01",
    "section": "A",
    "title": "A chain",
    "question_ar": "ما المسار من الحسد إلى النار؟",
    "question_en": "Trace envy to Hellfire.",
    "expected": {
        "capabilities": ["GRAPH_CAUSAL"],
        "min_sources": 2,
        "required_sources": ["Ibn Kathir"],
        "min_hops": 2,
        "must_include": ["edge_provenance"],
        "disallow": [],
    },
}
OURS = {
    "format_version": 1,
    "id": "q",
    "category": "mine",
    "query": "What is patience?",
    "gold": {"statuses": ["answered"]},
}


def test_the_generated_set_has_its_categories_and_counts():
    assert Counter(q.category for q in read_questions(DATA / "generated.jsonl")) == {
        "behavior_resolution": 150,
        "context_queries": 120,
        "causal_paths": 120,
        "prevention_strengthening": 100,
        "comparative": 110,
    }


def test_the_adversarial_set_has_four_even_categories_in_both_languages():
    questions = read_questions(DATA / "adversarial.jsonl")
    counts = Counter(q.category for q in questions if not q.held_out)
    assert counts == {
        "discovery_insights": 67,
        "falsification_tests": 67,
        "ambiguous_queries": 66,
        "counter_evidence": 67,
    }
    assert 0.4 < sum(is_arabic(q.query) for q in questions) / len(questions) < 0.6
    generated = {q.query for q in read_questions(DATA / "generated.jsonl")}
    assert not generated & {q.query for q in questions}


def test_there_are_twenty_analytical_questions_of_ten_kinds_with_gold_that_can_fail():
    questions = read_questions(DATA / "analytical.jsonl")
    assert list(Counter(q.kind for q in questions).values()) == [20] * 10
    for gold in (q.gold for q in questions):
        demands = (gold.verses, gold.relations, gold.chain, gold.sources, gold.min_sources)
        assert any(demands) or gold.checks


def test_questions_are_read_back_as_written(tmp_path):
    write_questions(tmp_path / "all.jsonl", shipped_questions())
    assert read_questions(tmp_path / "all.jsonl") == shipped_questions()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_an_older_line_is_asked_in_both_languages(tmp_path, encoding):
    path = tmp_path / "older.jsonl"
    path.write_bytes(f"\r\n{json.dumps(OLDER, ensure_ascii=False)}\r\n\r\n".encode(encoding))
    arabic, english = read_questions(path)
    assert (arabic.query, english.query) == (OLDER["question_ar"], OLDER["question_en"])
    gold = arabic.gold
    assert (gold.sources, gold.min_sources, gold.min_hops) == (("ibn_kathir",), 2, 2)
    assert arabic.unchecked == ("capabilities", "must_include")


@pytest.mark.parametrize(
    ("lines", "message"),
    [
        ([], "no questions"),
        ([OURS, OURS], "the id q 2 times"),
        ([OURS, [1]], "line 2"),
        ([{"id": "x"}], "neither query"),
        ([OURS | {"format_version": 2}], "format_version"),
        ([OURS | {"gold": {"statuses": ["answered"], "verse": ["2:1"]}}], "gold.verse"),
        ([OURS | {"gold": {"statuses": ["answered"], "verses": ["2:300"]}}], "no verse 2:300"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(tmp_path, lines, message):
    path = tmp_path / "bad.jsonl"
    path.write_text("\n".join(map(json.dumps, lines)))
    with pytest.raises(InvalidInputError, match=message):
        read_questions(path)


@pytest.mark.parametrize(
    ("category", "flaw", "verdict", "met"),
    [
        ("comparative", {}, "PASS", True),
        ("comparative", {"behavior_resolution_correct": False}, "PARTIAL", True),
        ("analytical", {"required_sections_present": False}, "PARTIAL", False),
        ("comparative", {"provenance_complete": False}, "FAIL_NO_PROVENANCE", False),
        ("comparative", {"no_hallucinated_claims": False}, "FAIL_HALLUCINATION", False),
    ],
)
def test_what_one_flaw_in_a_hundred_does_to_the_gates(category, flaw, verdict, met):
    right = MasteryScore(behavior_resolution_correct=True, required_sections_present=True)
    flawed = right.model_copy(update=flaw)
    asked = {"id": "q", "kind": "", "query": "?", "held_out": False, "status": "answered"}
    results = [Result(**asked, category=category, score=s) for s in [flawed, *[right] * 99]]
    assert flawed.verdict == verdict
    assert gates(results)[0].met is met


def test_a_run_that_asked_nothing_does_not_pass():
    assert not gates([])[0].met
