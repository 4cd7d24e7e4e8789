import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from qbm.errors import QbmError
from qbm.lookup.analysis.request import MAX_QUERY_BYTES, parse_value, prepare


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("2:153", "2:153"),
        ("5", 5),
        ("0.5", 0.5),
        ('"5"', "5"),
        ("007", "007"),
        ("true", True),
        ("NaN", "NaN"),
        ('["2:153"]', ["2:153"]),
        ("a=b", "a=b"),
        ("", ""),
    ],
)
def test_a_parameter_is_json_or_else_text(text, value):
    assert prepare("RETURN $x", [f"x={text}"]) == ("RETURN $x", {"x": value})


@settings(derandomize=True, max_examples=50)
@given(st.text())
def test_any_text_can_be_given_in_quotes(text):
    assert parse_value(json.dumps(text)) == text


def test_a_recipe_takes_names_and_keeps_its_other_defaults():
    assert prepare("Chains", ["entity=sabr", "top=٣"])[1] == {
        "entity": "BEH_EMO_PATIENCE",
        "other": "CSQ_FALAH",
        "top": 3,
    }


def test_a_query_longer_than_a_file_name_is_a_query():
    query = "RETURN " + "1 + " * 2000 + "1"
    assert prepare(query) == (query, {})


@pytest.mark.parametrize(
    ("given", "assignment", "message"),
    [
        ("shared_cause", None, "Did you mean shared_causes"),
        ("my queries/absent.cypher", None, "no file"),
        ("verses", "entity=BEH_EMO_PATIENSE", "BEH_EMO_PATIENCE"),
        ("verses", "behavior=sabr", "It has: entity"),
        ("verses", "sabr", "name=value"),
        ("verse", "verse=2:999", "286"),
        ("verse", "verse=2:1-5", "one verse"),
        ("chains", "top=-1", "whole number"),
        ("search_commentary", "words=((", "must hold a word"),
    ],
)
def test_a_slip_is_named(given, assignment, message):
    with pytest.raises(QbmError, match=message):
        prepare(given, [assignment] if assignment else [])


@pytest.mark.parametrize(
    ("content", "message"),
    [("RETURN 1".encode("utf-16"), "Save it as UTF-8"), (b" " * (MAX_QUERY_BYTES + 1), "at most")],
    ids=["utf-16", "huge"],
)
def test_an_unreadable_file_is_refused(tmp_path, content, message):
    (tmp_path / "query").write_bytes(content)
    with pytest.raises(QbmError, match=message):
        prepare(str(tmp_path / "query"))
