"""What an answer says, and what it must not."""

import json
import re

import pytest

from qbm.questions.ask import MAX_QUESTION_LENGTH, ask

PATIENCE, TAQWA, FASTING = "BEH_EMO_PATIENCE", "BEH_SPI_TAQWA", "BEH_SPI_FASTING"


def edges(snapshot, reply):
    return [snapshot.edges[i] for claim in reply.answer.claims for i in claim.edge_ids]


@pytest.mark.parametrize(
    ("question", "end"),
    [
        ("What leads to taqwa?", "target"),
        ("ما الذي يؤدي إلى التقوى؟", "target"),
        ("What does taqwa lead to?", "source"),
        ("إلى ماذا تؤدي التقوى؟", "source"),
    ],
)
def test_direction_matters(snapshot, question, end):
    assert {getattr(edge, end) for edge in edges(snapshot, ask(snapshot, question))} == {TAQWA}


@pytest.mark.parametrize(
    ("question", "status"),
    [
        ("How does patience cause disbelief?", "no_evidence"),
        ("لماذا تسبب الزكاة الغيبة؟", "no_evidence"),
        ("Does taqwa lead to fasting?", "no_evidence"),
        ("Does patience cause earthquakes?", "no_evidence"),
        ("What does 115:3 say about patience?", "no_evidence"),
        ("في أي سورة وردت آية «الصبر مفتاح الفرج»؟", "no_evidence"),
        ("Does prayer lead to immorality?", "contradicted"),
        ("هل يحب الله الظالمين؟", "contradicted"),
        ("Are the disbelievers promised Paradise?", "contradicted"),
        ("Where does the Quran praise envy?", "contradicted"),
        ("ما حكم الغيبة؟", "out_of_scope"),
        ("What does it lead to?", "ambiguous"),
    ],
)
def test_a_false_or_foreign_premise_is_not_granted(snapshot, question, status):
    reply = ask(snapshot, question)
    assert reply.answer.status == status
    assert bool(reply.answer.claims) == (status == "contradicted")
    assert reply.limitations


@pytest.mark.parametrize(
    ("question", "verse"),
    [
        ("ما عاقبة اليأس من رحمة الله؟", "12:87"),
        ("ما جزاء الكاظمين الغيظ؟", "3:134"),
        ("What is the punishment for concealing testimony?", "2:283"),
        ("What does neglecting prayer lead to?", "19:59"),
    ],
)
def test_a_contrary_does_not_get_the_relations_of_its_behaviour(snapshot, question, verse):
    reply = ask(snapshot, question)
    assert (
        verse in [*reply.answer.verse_keys, *(v.verse_key for v in reply.answer.related_verses)][:5]
    )
    claimed = (snapshot.edges[each] for claim in reply.answer.claims for each in claim.edge_ids)
    assert {snapshot.nodes[edge.source].node_type for edge in claimed} <= {"ACT"}


def test_an_ambiguous_term_lists_its_readings(snapshot):
    answer = ask(snapshot, "ما هو العطاء؟").answer
    assert answer.status == "ambiguous"
    assert {"BEH_FIN_CHARITY", "BEH_FIN_SPENDING"} <= set(answer.entities)


def test_a_hypothesis_is_given_only_on_request_and_is_labelled(snapshot):
    asked = ask(snapshot, "Which missing links do you predict?").answer.claims
    assert asked
    assert all(claim.hypothesis and claim.text.startswith("Hypothesis") for claim in asked)
    declined = ask(snapshot, "Without hypotheses, what does gratitude lead to?").answer.claims
    assert declined
    assert not any(claim.hypothesis for claim in declined)


@pytest.mark.parametrize(
    ("question", "verse"),
    [
        ("ما معنى قوله تعالى لئن شكرتم لأزيدنكم", "14:7"),
        ("ما معنى فاذكروني أذكركم؟", "2:152"),
        ("What does the Quran say about the Friday prayer?", "62:9"),
    ],
)
def test_the_other_words_choose_the_first_verse(snapshot, question, verse):
    answer = ask(snapshot, question).answer
    assert (answer.verse_keys or [answer.related_verses[0].verse_key])[0] == verse


def test_the_askers_own_story_is_neither_the_subject_nor_a_reason_to_refuse(snapshot):
    story = "My doctor made me angry today. What does the Quran say about patience?"
    assert ask(snapshot, story).answer.entities == [PATIENCE]


@pytest.mark.parametrize("question", ["ما ثمرات الصبر؟", "ما صفات المنافقين؟", "ما حكم الربا؟"])
def test_an_arabic_question_is_answered_wholly_in_arabic(snapshot, question):
    reply = ask(snapshot, question)
    said = [*(claim.text for claim in reply.answer.claims), *reply.limitations]
    assert said
    assert not re.search(
        "[A-Za-z]", re.sub("|".join([*snapshot.build.missing_sources, "$^"]), "", " ".join(said))
    )


def test_a_counsel_that_spans_two_verses_is_said_once(snapshot):
    claims = ask(snapshot, "my dad died last week and i cant stop crying").answer.claims
    assert sum("2:155-156" in claim.text for claim in claims) == 1


def test_a_named_commentator_is_the_only_one_quoted(snapshot):
    claims = ask(snapshot, "ماذا يقول التفسير الميسر عن الصبر؟").answer.claims
    assert {ref.source for claim in claims for ref in claim.evidence_refs} == {"muyassar"}


def test_route_library_and_command_give_one_answer(client, engine, qbm_here):
    question = "What does fasting lead to?"
    served = client.post("/api/query", json={"query": question}).json()
    assert served["behavior_id"] == FASTING
    assert served == engine.answer(question).model_dump(mode="json")
    assert served == json.loads(qbm_here("ask", question, "--json").stdout)


@pytest.mark.parametrize("query", ["", " ؟ ", "x" * (MAX_QUESTION_LENGTH + 1), None])
def test_an_empty_or_overlong_question_is_a_422(client, query):
    assert client.post("/api/query", json={"query": query}).status_code == 422


def test_the_library_explains_a_relation_and_a_neighbourhood(engine):
    explained = engine.explain_relationship("fasting", "taqwa")
    assert {(edge.source, edge.target) for edge in explained.edges} == {(FASTING, TAQWA)}
    assert "2:183" in explained.shared_verses
    around = engine.get_causal_neighborhood("fasting", depth=1).edges
    assert around
    assert all(FASTING in (edge.source, edge.target) for edge in around)
