"""The choice of language, and that each language has all its words."""

from typing import get_args

import pytest

from qbm.discovery.results import HypothesisType, Objection
from qbm.graph.vocabulary import RULES, ContextField, EdgeType, Relevance, Stance
from qbm.lookup.search.verses import MatchedBy
from qbm.messages import say, speaking, term
from qbm.questions.model import Status
from qbm.registry import NodeType, behaviors
from qbm.review.findings import Agent, Severity
from qbm.verifier.signals import SignalName
from qbm_api.pages.language import preferred
from qbm_api.pages.wording import typeset, verse
from qbm_loaders.curation.curator import VerdictState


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
    assert all(term(group, value) for value in get_args(values))


def test_every_rule_and_family_has_words():
    assert all(say(f"rule-{rule}") for rule in RULES)
    assert all(term("family", behavior.id.split("_")[1]) for behavior in behaviors())


def test_a_range_of_verses_in_arabic_starts_with_its_surah():
    with speaking("ar"):
        assert verse("2:153-155") == "البقرة ١٥٣-١٥٥"


@pytest.mark.parametrize(
    ("message", "shown"),
    [
        ("عدد آياتها 286.", "عدد آياتها ٢٨٦."),
        ("الحد 100,000 حرف، والنسبة 0.25", "الحد ١٠٠٬٠٠٠ حرف، والنسبة ٠٫٢٥"),
        ("الآيات 2:153-155 موجودة", "الآيات [٢:١٥٣-١٥٥] موجودة"),
        ("قاعدة Neo4j 5 لا تستجيب.", "قاعدة [Neo4j 5] لا تستجيب."),
        ("احفظه بصيغة .docx أو .md.", "احفظه بصيغة [.docx] أو [.md]."),
        ("القيمة p < .01 هنا", "القيمة [p &lt; .01] هنا"),
        ("بين 1 < 2 و«<b>»", "بين ١ &lt; ٢ و«&lt;[b]&gt;»"),
    ],
)
def test_arabic_gets_its_digits_and_latin_keeps_its_direction(message, shown):
    isolated = shown.replace("[", '<bdi dir="ltr">').replace("]", "</bdi>")
    with speaking("ar"):
        assert typeset(message) == f'<bdi lang="ar" dir="rtl">{isolated}</bdi>'
