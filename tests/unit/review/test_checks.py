import pytest
from hypothesis import given
from hypothesis import strategies as st

from qbm.errors import UnavailableError
from qbm.review.findings import neighbours
from qbm.review.grounding import anchor
from qbm.review.models.replies import Interpreter, Remark, grounded
from qbm.review.pipeline import review
from qbm.review.readers import parse_document

SURVEY = """# Hope and stress

## Methods

We surveyed 200 students in a cross-sectional design. Participants completed two scales.

## Results

Hope correlated with stress, r(198) = -.30, p < .001.

## Discussion

"""
TRIAL = """# A course in patience

## Methods

Participants attended a six-week training. They were tested before and after it. {}

## Results

The training improved patience, t(39) = 3.00, p = .005.
"""
LONG = " ".join(f"word{letter}" for letter in "abcdefghijklmnopqrstu")


def no_graph():
    raise UnavailableError("Neo4j is away.")


def reviewed(text, **options):
    return review(parse_document(text.encode("utf-8-sig"), "paper.md"), no_graph, **options)


def checks(text):
    return {finding.metadata["check"]: finding for finding in reviewed(text).findings}


@pytest.mark.parametrize(
    ("check", "faulty", "sound"),
    [
        ("causal", "Our results show that hope reduces stress.", "Hope may reduce stress."),
        ("causal", "Hope causes lower stress.", "We cannot say that hope causes lower stress."),
        ("causal", "Hope lowers stress, as the data show.", "Hope lowers stress (Ali, 2019)."),
        ("causal", "The data show hope leads to calm.", "The data led to the exclusion of two."),
        (
            "causal",
            "تدل النتائج على أن الأمل يسبب الرضا.",
            "تدل النتائج على أن الأمل قد يسبب الرضا.",
        ),
        (
            "generalisation",
            "These findings apply to all ages.",
            "These findings hold in all models.",
        ),
        ("proof", "Our results prove that hope matters.", "Our results do not prove that it does."),
        ("novelty", "This is the first study of it.", "To our knowledge this is the first study."),
        ("long_sentence", f"So {LONG} and {LONG}.", f"It says “{LONG} and {LONG}.”"),
        ("undefined_acronym", "The TPB fits.", "The theory of planned behaviour (TPB) fits."),
        ("doubled_word", "It fits the the data.", "It had had its day."),
        ("passive", "It was seen. It was then made. They were told.", "It was seen. We made it."),
    ],
)
def test_a_fault_is_found_and_its_sound_twin_is_not(check, faulty, sound):
    assert check in checks(SURVEY + faulty)
    assert check not in checks(SURVEY + sound)


def test_a_study_states_its_design_and_what_it_lacks():
    report = reviewed(SURVEY + "We found that hope goes with calm. One limitation is self-report.")
    assert report.context.design == "observational"
    assert report.context.main_claims == ("We found that hope goes with calm.",)
    assert report.context.stated_limitations == ("One limitation is self-report.",)
    assert {f.metadata["check"] for f in report.findings} == {"no_intervals", "confounding"}


def test_a_study_of_texts_is_not_held_to_the_rules_of_data():
    report = reviewed(
        "# Trust\n\n## Methodology\n\nWe sampled forty passages. The sample consisted of glosses."
        "\n\n## Conclusion\n\nThe results prove that trust leads to action in all people."
    )
    assert (report.context.design, report.findings) == ("textual", ())


def test_a_missing_section_is_anchored_on_the_title():
    finding = checks(SURVEY.replace("## Methods", "## Abstract"))["no_methods"]
    assert (finding.severity, finding.anchors[0].quoted_text) == ("major", "Hope and stress")


def test_an_intervention_needs_a_control_or_an_admission():
    assert checks(TRIAL.format(""))["no_control"].severity == "critical"
    assert "no_control" not in checks(TRIAL.format("A control group waited."))
    assert "no_control" not in checks(TRIAL.format("A limitation is the lack of a control group."))


def test_a_repeated_sentence_is_found_only_in_a_paper_that_is_not_short():
    sentence = "Hope is the theme of this paper from start to end.\n\n"
    assert len(checks(sentence * 5)["repeated_sentence"].anchors) == 5
    assert "repeated_sentence" not in checks(sentence * 2)


class Quoting:
    name = "quoting"

    def __call__(self, task):
        if task.agent == "rigor_inspector":
            raise ValueError(task.document.paragraphs[0].text)
        drafts = [
            ("clarity_sentence", "minor", "HOPE matters", 0.8),
            ("clarity_sentence", "major", "matters most", 0.8),
            ("clarity_paragraph", "minor", "Hope matters most", 0.8),
            ("clarity_flow", "major", "never written", 0.9),
            ("clarity_section", "minor", "Hope", 0.2),
        ]
        remarks = [
            Remark(
                paragraph_id="p_001",
                quoted_text=words,
                category=category,
                severity=severity,
                title=words,
                description=words,
                new_text="other words",
                confidence=confidence,
            )
            for category, severity, words, confidence in drafts
            if task.agent == "clarity_inspector"
        ]
        return grounded(list(map(Interpreter(task.document).finding, remarks)))


def test_findings_are_grounded_merged_and_linked_while_other_agents_fail():
    report = reviewed("We begin. Hope matters most.", layers=[Quoting()])
    merged, linked = report.findings
    assert [(a.start_char, a.quoted_text) for a in merged.anchors] == [
        (15, "matters most"),
        (10, "Hope matters"),
    ]
    assert (merged.severity, merged.anchors[0].sentence_id) == ("major", "p_001_s_002")
    assert merged.related == merged.conflicts_with == (linked.id,)
    assert (report.dropped_findings.ungrounded, report.dropped_findings.low_confidence) == (1, 1)
    assert {failure.agent: failure.cause for failure in report.failed_agents} == {
        "rigor_inspector": "An unexpected ValueError stopped it.",
        "domain_validator": "Neo4j is away.",
    }


@pytest.mark.parametrize(
    "sentence",
    [
        "Our study raises important questions about hope and stress.",
        "This finding also improves the measurement of hope and stress.",
        "Our data link hope and stress, which raises the intriguing possibility of a test.",
        "Our data on hope and stress lead to the conclusion that they go together.",
        "Our results show that the link of hope and stress raises serious ethical concerns.",
    ],
)
def test_a_causal_verb_that_joins_no_variables_is_left(sentence):
    assert "causal" not in checks(SURVEY + sentence)


@pytest.mark.parametrize(
    ("claim", "edit"),
    [
        ("hope raises stress in a question of days", "is associated with higher"),
        ("hope has led to stress", None),
        ("stress is caused by hope", None),
        ("hope causes students to feel stress", None),
    ],
)
def test_a_causal_verb_is_reworded_only_where_the_sentence_still_parses(claim, edit):
    proposed = checks(f"{SURVEY}Our results show that {claim}.")["causal"].proposed_edit
    assert (proposed and proposed.new_text) == edit


@given(st.lists(st.tuples(st.integers(0, 1), st.integers(0, 20), st.integers(1, 8)), max_size=12))
def test_neighbours_are_all_the_anchors_that_overlap(spans):
    paragraphs = parse_document(f"{LONG}.\n\n{LONG}.".encode(), "a.md").paragraphs
    anchors = {n: anchor(paragraphs[p], at, at + size) for n, (p, at, size) in enumerate(spans)}
    assert neighbours(anchors) == {
        n: tuple(m for m in anchors if m != n and anchors[m].overlaps(anchors[n])) for n in anchors
    }
