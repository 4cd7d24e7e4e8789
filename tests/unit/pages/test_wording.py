"""The choice of language, and that each language has all its words."""

import re
from pathlib import Path
from string import Formatter
from typing import get_args

import pytest

import qbm_api.pages
from qbm.discovery.results import HypothesisType, Objection
from qbm.graph.vocabulary import RULES, ContextField, EdgeType, Relevance, Stance
from qbm.lookup.search.verses import MatchedBy
from qbm.questions.model import Status
from qbm.registry import NodeType, behaviors
from qbm.review.findings import Agent, Severity
from qbm.text.arabic import is_arabic
from qbm.verifier.signals import SignalName
from qbm_api.pages.language import preferred
from qbm_api.pages.messages import reworded
from qbm_api.pages.wording import Words, word_list
from qbm_loaders.curation.curator import VerdictState

TEMPLATES = Path(qbm_api.pages.__file__).parent / "templates"


@pytest.mark.parametrize(
    ("header", "language"),
    [
        ("ar-SA,ar;q=0.9,en;q=0.8", "ar"),
        ("en-GB, ar", "en"),
        ("fr, en;q=0.2, AR;q=0.7", "ar"),
        ("ar;q=0", "en"),
        ("arn", "en"),
        ("ar;q=x,,;", "en"),
        ("", "en"),
    ],
)
def test_the_browsers_preference(header, language):
    assert preferred(header) == language


def test_both_languages_take_the_same_values():
    for section in word_list("interface").values():
        for name, texts in section.items():
            english, arabic = ({f[1] for f in Formatter().parse(text)} - {None} for text in texts)
            assert english == arabic, name


def test_every_key_in_a_template_has_words():
    source = "".join(path.read_text("utf-8") for path in TEMPLATES.rglob("*.jinja"))
    keys = set(re.findall(r'\bw\(["\'](\w+)\.(\w+)["\'](?! ~)', source))
    assert len(keys) > 100
    assert [key for key in keys if key[1] not in word_list("interface")[key[0]]] == []


@pytest.mark.parametrize(
    ("group", "values"),
    [
        ("stance", Stance),
        ("relevance", Relevance),
        ("relation", EdgeType),
        ("context", ContextField),
        ("node_type", NodeType),
        ("hypothesis_type", HypothesisType),
        ("objection", Objection.model_fields["kind"].annotation),
        ("matched_by", MatchedBy),
        ("status", Status),
        ("signal", SignalName),
        ("agent", Agent),
        ("severity", Severity),
        ("state", VerdictState),
    ],
)
def test_every_value_of_a_closed_list_has_words(group, values):
    assert set(get_args(values)) == set(word_list("terms")[group])


def test_every_rule_and_family_has_arabic():
    assert set(RULES) == set(word_list("rules"))
    assert {b.id.split("_")[1] for b in behaviors()} == set(word_list("terms")["family"])


def test_a_range_of_verses_in_arabic_starts_with_its_surah():
    assert Words("ar").verse("2:153-155") == "البقرة ١٥٣-١٥٥"


def test_a_message_is_reworded_with_its_names_and_verses():
    said = "The Quran states that Prayer prevents Oppression (29:45). Something new."
    assert reworded(Words("ar"), said) == [
        "يدل القرآن على أن الصلاة تمنع الظلم (العنكبوت ٤٥).",
        "Something new.",
    ]
    assert " ".join(reworded(Words("en"), said)) == said


def test_every_known_message_can_be_reworded():
    for sentence, wording in word_list("messages").items():
        arabic = reworded(Words("ar"), sentence.replace("{}", "7"))
        assert wording == ["", ""] if not arabic else is_arabic(arabic[0]), sentence
