"""Questions as people type them, and QBM's own benchmark."""

from importlib import import_module
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from qbm.questions.ask import ask
from qbm.questions.patterns import holds, table
from qbm.registry import entities
from qbm.tables import read_table
from qbm.text.arabic import fold

CASES = read_table(Path(__file__).with_name("questions.tsv"))
PREMISES = read_table(Path(__file__).with_name("premises.tsv"))
WORDS = sorted({word for case in CASES + PREMISES for word in case["question"].split()})


@pytest.mark.parametrize("case", CASES, ids=map(str, range(len(CASES))))
def test_a_question_gets_its_status_entities_and_verse(snapshot, case):
    answer = ask(snapshot, case["question"]).answer
    assert answer.status == case["status"]
    assert bool(answer.claims) == (case["status"] == "answered")
    for group in case["entities"].split():
        assert set(group.split("/")) & set(answer.entities)
    if case["verses"]:
        shown = answer.verse_keys[:10] or [verse.verse_key for verse in answer.related_verses]
        assert set(case["verses"].split()) & set(shown)


@pytest.mark.parametrize("case", PREMISES, ids=map(str, range(len(PREMISES))))
def test_a_premise_is_held_against_the_graph(snapshot, case, request):
    if case["mode"] == "full":
        request.getfixturevalue("mirror")
    answer = ask(snapshot, case["question"]).answer
    assert (answer.status, answer.intent) == (case["status"], case["intent"])


def test_no_verse_is_listed_as_a_mere_saying(snapshot):
    sayings = table("reading")["sayings"]
    texts = {key: fold(f"{v.modern} {v.translation}") for key, v in snapshot.verses.items()}
    assert [key for key, text in texts.items() if holds(sayings, text)] == []


def test_every_intent_has_its_handler():
    for row in table("intents")["intents"]:
        module, name = row["handler"].split(".")
        assert callable(getattr(import_module(f"qbm.questions.handlers.{module}"), name))


def test_descriptions_are_of_real_entities():
    assert {i for ids in table("descriptions") for i in ids.split()} <= entities().keys()


@settings(max_examples=200, derandomize=True, deadline=None)
@given(words=st.lists(st.sampled_from(WORDS) | st.text(max_size=5), min_size=1, max_size=12))
def test_any_words_get_an_answer_whose_claims_are_sourced(snapshot, words):
    text = " ".join(["what", *words])
    for claim in ask(snapshot, text).answer.claims:
        assert claim.evidence_refs or claim.rule_ids
        for ref in (ref for ref in claim.evidence_refs if not ref.chunk_id):
            assert snapshot.verses[ref.verse_key].text[ref.char_start : ref.char_end] == ref.quote
