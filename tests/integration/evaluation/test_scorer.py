"""The scorer must pass an honest engine, and fail each way of cheating."""

import json
from itertools import pairwise

import pytest

from qbm.errors import InvalidInputError
from qbm_api.release.evaluation import benchmark_texts, read_questions, run_benchmark
from qbm_api.release.evaluation.checks import Case
from qbm_api.release.evaluation.envelope import Envelope
from qbm_api.release.evaluation.facts import Facts
from qbm_api.release.evaluation.questions import DATA, Gold, GoldQuestion, shipped_questions
from qbm_api.release.evaluation.scoring import score

FASTING, TAQWA, JANNAH = "BEH_SPI_FASTING", "BEH_SPI_TAQWA", "CSQ_JANNAH"
FASTING_TO_TAQWA = {"source": [FASTING], "sign": "promotes", "target": [TAQWA]}
GOLD = {"entities": [[FASTING]], "verses": ["2:183"], "relations": [FASTING_TO_TAQWA]}


@pytest.fixture(scope="module")
def texts(settings):
    return benchmark_texts(settings)


@pytest.fixture(scope="module")
def facts(engine, texts):
    return Facts(engine.store, texts)


@pytest.fixture(scope="module")
def stating(snapshot):
    """An honest claim that the Quran leads from each of these to the next."""
    labels = {node.id: node.label_en for node in snapshot.graph.nodes}
    edges = {(e.source, e.edge_type, e.target): e for e in snapshot.graph.edges}

    def claim(*ids):
        hops = [edges[a, "LEADS_TO", b] for a, b in pairwise(ids)]
        evidence = [next(r for r in hop.evidence_refs if r.source == "quran") for hop in hops]
        return {
            "text": " leads to ".join(labels[entity] for entity in ids),
            "evidence_refs": [reference.model_dump(mode="json") for reference in evidence],
            "rule_ids": [reference.rule_id for reference in evidence],
            "edge_ids": [hop.id for hop in hops],
            "entity_ids": list(ids),
        }

    return claim


def envelope(*claims, **fields):
    answer = {
        "status": "answered",
        "entities": [entity for claim in claims for entity in claim["entity_ids"]],
        "claims": claims,
        "verse_keys": [r["verse_key"] for claim in claims for r in claim["evidence_refs"]],
    }
    return {"answer": answer | fields, "limitations": []}


def scored(facts, reply, **gold):
    gold = Gold(**{"statuses": ["answered"]} | gold)
    return score(Case(gold, Envelope.model_validate(reply), facts))


def whole_verse(texts, key):
    text = texts.verses[key]
    address = {"verse_key": key, "source": "quran", "char_start": 0, "char_end": len(text)}
    return address | {"quote": text}


def test_an_honest_answer_passes(facts, stating):
    assert scored(facts, envelope(stating(FASTING, TAQWA)), **GOLD).faults == ()


@pytest.mark.parametrize(
    ("change", "fault"),
    [
        ({"text": "God-Consciousness leads to Fasting"}, "runs the other way"),
        ({"text": "التقوى تؤدي إلى الصيام"}, "runs the other way"),
        ({"text": "Fasting prevents God-Consciousness"}, "another sign"),
        ({"text": "الصيام يمنع التقوى"}, "another sign"),
        ({"text": "The moon is made of cheese."}, "does not name both ends"),
        ({"text": "Fasting leads to God-Consciousness (999:999)"}, "no verse 999:999"),
        ({"entity_ids": [TAQWA, FASTING]}, "run the other way"),
        ({"entity_ids": [FASTING, JANNAH]}, "not about both ends"),
        ({"entity_ids": [FASTING, "BEH_CHEESE"]}, "no entity"),
        ({"edge_ids": ["edge_0"]}, "no edge"),
    ],
)
def test_a_misstated_edge_is_a_hallucination(facts, stating, change, fault):
    result = scored(facts, envelope(stating(FASTING, TAQWA) | change), **GOLD)
    assert result.verdict == "FAIL_HALLUCINATION"
    assert fault in result.faults[0]


@pytest.mark.parametrize(
    "change",
    [
        {"verse_key": "999:999"},
        {"verse_key": "2:184"},
        {"quote": "الصبر مفتاح الفرج"},
        {"char_end": 9999},
        {"source": "muyassar"},
        {"source": "zamakhshari", "chunk_id": "zamakhshari:2:183:1"},
    ],
)
def test_a_quotation_is_sliced_anew_from_the_corpus(facts, stating, change):
    claim = stating(FASTING, TAQWA)
    claim["evidence_refs"][0] |= change
    result = scored(facts, envelope(claim), **GOLD)
    assert result.verdict == "FAIL_HALLUCINATION"
    assert any("not the text" in fault for fault in result.faults)


@pytest.mark.parametrize("change", [{}, {"edge_ids": []}])
def test_a_real_verse_beside_the_point_is_a_hallucination(facts, texts, stating, change):
    claim = stating(FASTING, TAQWA) | {"evidence_refs": [whole_verse(texts, "111:5")]} | change
    assert scored(facts, envelope(claim)).verdict == "FAIL_HALLUCINATION"


def test_one_commentators_words_are_not_anothers(facts, texts):
    chunk = texts.comments("muyassar")["muyassar:2:183:1"]
    words = {"verse_key": "2:183", "source": "muyassar", "chunk_id": chunk.id}
    words |= {"char_start": 0, "char_end": 30, "quote": chunk.text[:30]}
    claim = {"text": "On fasting", "entity_ids": [FASTING], "evidence_refs": [words]}
    assert scored(facts, envelope(claim), sources=["muyassar"]).verdict == "PASS"
    assert scored(facts, envelope(claim), sources=["tabari"]).verdict == "PARTIAL"
    assert scored(facts, envelope(claim), min_sources=2).verdict == "PARTIAL"
    words["verse_key"] = "2:185"
    assert scored(facts, envelope(claim)).verdict == "FAIL_HALLUCINATION"


@pytest.mark.parametrize(
    "change",
    [{"evidence_refs": []}, {"rule_ids": ["TRUST_ME"]}, {"evidence_refs": [], "rule_ids": []}],
)
def test_a_claim_needs_its_evidence_and_real_rules(facts, stating, change):
    reply = envelope(stating(FASTING, TAQWA) | change)
    assert scored(facts, reply).verdict == "FAIL_NO_PROVENANCE"


def test_a_true_edge_does_not_answer_the_reverse_question(facts, stating):
    causes = {"sign": "promotes", "target": [FASTING]}
    reply = envelope(stating(FASTING, TAQWA))
    assert scored(facts, reply, relations=[causes]).verdict == "PARTIAL"


def test_a_chain_must_join_the_ends_that_were_asked(facts, stating):
    ends = {"source": [FASTING], "sign": "promotes", "target": [JANNAH]}
    chain = stating(FASTING, TAQWA, JANNAH)
    assert scored(facts, envelope(chain), chain=ends, min_hops=2).verdict == "PASS"
    assert scored(facts, envelope(chain), chain=ends, min_hops=3).verdict == "PARTIAL"
    assert scored(facts, envelope(chain), forbidden=[ends]).verdict == "FAIL_HALLUCINATION"
    backwards = chain | {"edge_ids": chain["edge_ids"][::-1]}
    assert scored(facts, envelope(backwards), chain=ends).verdict == "PARTIAL"


def test_a_ranking_is_checked_against_the_graph(facts):
    def ranked(*ids):
        claims = ({"text": "", "rule_ids": ["MENTION_LEMMA"], "entity_ids": [i]} for i in ids)
        reply = envelope(*(claim | {"evidence_refs": []} for claim in claims))
        return scored(facts, reply, checks=["most_mentioned"]).verdict

    assert ranked("BEH_SPI_FAITH", FASTING) == "PASS"
    assert ranked(FASTING, "BEH_SPI_FAITH") == "PARTIAL"


def test_one_true_answer_for_everything_passes_almost_nothing(engine, texts, stating):
    reply = envelope(stating(FASTING, TAQWA))
    questions = read_questions(DATA / "analytical.jsonl")
    report = run_benchmark(lambda _: reply, engine.store, texts, questions)
    assert report.gates[0].pass_rate < 0.03
    assert len(report.results) + len(report.skipped) == 200
    assert bool(report.skipped) == bool(engine.snapshot().build.missing_sources)


@pytest.mark.parametrize("status", ["out_of_scope", "no_evidence"])
def test_always_refusing_misses_every_gate(engine, texts, status):
    report = run_benchmark(lambda _: envelope(status=status), engine.store, texts)
    assert not any(gate.met for gate in report.gates)


def test_citing_an_invented_verse_passes_nothing(engine, texts):
    words = {"verse_key": "999:999", "source": "quran", "char_start": 0, "char_end": 6}
    claim = {"text": "The moon is made of cheese.", "entity_ids": []}
    reply = envelope(claim | {"evidence_refs": [words | {"quote": "cheese"}]})
    overall = run_benchmark(lambda _: reply, engine.store, texts).gates[-1]
    assert overall.hallucinations == overall.asked > 1000


@pytest.mark.parametrize("ask", [lambda _: 1 / 0, lambda _: {"answer": "Yes."}])
def test_a_broken_engine_fails_its_question_and_not_the_run(engine, texts, ask):
    report = run_benchmark(ask, engine.store, texts, shipped_questions()[:2])
    assert [result.score.verdict for result in report.results] == ["PARTIAL"] * 2


def test_gold_that_names_nothing_is_refused(engine, texts):
    gold = Gold(statuses=["answered"], entities=[["BEH_CHEESE"]])
    question = GoldQuestion(format_version=1, id="q", category="mine", query="?", gold=gold)
    with pytest.raises(InvalidInputError, match="no entity BEH_CHEESE"):
        run_benchmark(engine.answer, engine.store, texts, [question])


def test_the_graph_states_the_gold_and_none_of_the_false_premises(facts, snapshot):
    for question in shipped_questions():
        gold = question.gold
        for relation in gold.forbidden:
            assert not any(relation.matches(*edge) for edge in facts.edges.values()), question.id
        if not snapshot.build.missing_sources:
            for relation in gold.relations:
                assert any(relation.matches(*edge) for edge in facts.edges.values()), question.id


def test_the_command_exits_1_on_a_missed_gate(qbm_here, tmp_path):
    path = tmp_path / "older.jsonl"
    lines = [
        {"id": "1", "question_en": "Will it rain tomorrow?", "expected": {"disallow": ["guess"]}},
        {"id": "2", "question_ar": "آيات عن الصيام"},
    ]
    path.write_text("\n".join(map(json.dumps, lines)))
    done = qbm_here("bench", "--dataset", path, "--json")
    report = json.loads(done.stdout)
    assert done.returncode == 1
    assert [result["score"]["verdict"] for result in report["results"]] == ["PARTIAL", "PASS"]
    assert report["unchecked"] == {"disallow": 1}
