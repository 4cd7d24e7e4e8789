import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats

from qbm.review.checks.statistics import check_statistics, find_tests
from qbm.review.checks.statistics.inline import read_tests
from qbm.review.readers import parse_document

# Each has the right p-value, and then a wrong one, between braces.
FORMS = [
    "t(28) = 2.20, p = {.036|.36}.",
    "(t (28)=-2.20; P={0.036|0.006})",
    "t(28)\u00a0=\u2009−2.20,\u202fp\u00a0=\u00a0{.036|.063}",
    "t(28) = – 2.20, p {<|>} .05",
    "𝑡(28) = 2.20, 𝑝 = {.04|.01}",
    "t(27.43) = 2.20, p = {.036|.046}",
    "t(27,4) = 2,20, p = {0,036|0,046}",
    "t(28) = 2,20; p = {,036|,36}",
    "t(1,204) = 2.20, p = {.028|.28}",
    "t(1, 28) = 2.20, p = {.036|.28}",
    "t[28] = 2.20, p ≤ {.05|.01}",
    "t₂₈ = 2.20, p = {0·036|0·36}",
    "t28 = 2.20, p <= {0.04|0.02}",
    "$t_{{28}} = 2.20$, $p = {.036|.3}$",
    "t(df = 28) = 2.20, p = {.036|.3}",
    "t = 2.20, df = 28, p-value = {0.036|0.36}",
    "t = 2.20, d.f. = 28, Sig. (2-tailed) = {.036|.36}",
    "t = 2.20 (df = 28), p = {.036|.3}",
    "df = 28, t = 2.20, p = {.036|.3}",
    "(t = 2.20, p = {.036|.3}, df = 28)",
    "The t-value was 2.20 with 28 degrees of freedom and a p-value of {.036|.36}.",
    "It differed (p = {.036|.36}; t(28) = 2.20).",
    "t(28) = 2.20, d = 0.8, 95% CI [0.05, 1.55], p = {.036|.36}",
    "t(28) = 2.20, r = .38, p = {.036|.36}",
    "t(28) = 2.20, two-tailed p = {.036|.018}",
    "t(28) = 2.20, p = {.018|.009}, one-tailed",
    "t(28) = 2.20, p (one-tailed) = {.018|.009}",
    "t(28) = {1.20|2.90}, ns",
    "t(28) = {1.20|2.90}, p = n.s.",
    "t(28) = 6.10, p = {1.4e-6|1.4e-3}",
    "t(28) = 6.10, p = 1.4 × 10{⁻⁶|⁻³}",
    "t(28) = 2.20, p = {.036|1.36}",
    "b = 0.4, SE = 0.18, t(28) = 2.20, p = {.036|.36}",
    "F(2, 57) = 3.40, p = {.040|.004}",
    "F(2,57)=3.40,p={.040|.14}",
    "F(1,120) = 3.40, p = {.068|.04}",
    "F(1, 1,204) = 3.40, p = {.065|.04}",
    "F(2; 57) = 3,40, p = {0,040|0,4}",
    "F(1.85, 53.2) = 3.40, p = {.044|.4}",
    "F(1,85, 53,2) = 3,40, p = {,044|,4}",
    "F2,57 = 3.40, P = {0.040|0.4}",
    "F = 3.40, df = 2, 57, p = {.040|.4}",
    "F = 3.40, df1 = 2, df2 = 57, p = {.040|.4}",
    "ΔF(2, 57) = 3.40, p = {.040|.4}",
    "F(1, 57) < 1, p {> .30|< .05}",
    "F(2, 57) = 3.40, partial η2 = .11, p = {.040|.4}",
    "r(48) = .30, p = {.034|.34}",
    "r(48) = −0.30, p {<|>} 0.05",
    "r = .30, N = 50, p = {.034|.34}",
    "(r = .30, p = {.034|.34}, n = 50)",
    "r(N = 50) = .30, p = {.034|.34}",
    "χ²(2) = 7.82, p = {.020|.20}",
    "χ2(2, N = 1,200) = 7.82, p = {.020|.20}",
    "X2 (2, n=90) = 7.82, p = {.020|.20}",
    "Δχ^2(2) = 7.82, p = {.020|.20}",
    "𝜒²(2) = 7.82, p = {.020|.20}",
    "X-squared = 7.82, df = 2, p-value = {0.02004|0.2}",
    "Chi-square (2) = 7.82, p = {.020|.20}",
    "χ²(1204) = 1,290.50, p = {.041|.41}",
    "t(60) = 7.00, p < 10−{8|12}",
    "t(60) = 7.00, p < 10{⁻⁸|⁻¹²}",
    "t(60) = 7.00, p < 10^-{8|12}",
    "$t(60) = 7.00, p < 5 \\times 10^{{-{9|12}}}$",
    "rs(60) = .08, p = {.54|.004}",
    "Spearman's rho = .45, n = 20, p = {.048|.48}",
    "H(2) = 7.82, p = {.020|.20}",
    "Z = −2.10, p = {.036|.36}",
    "U = 120, z = 2.10, p = {.036|.36}, r = .3",
    "ت(٢٨) = ٢٫٢٠، p = {٠٫٠٣٦|٠٫٣٦}",
    "(ت = 2.20، د.ح = 28، الدلالة = {0.036|0.36})",
    "ت\u200f(28)\u200f = 2.20، ب = {0.036|0.36}",
    "ت(28) = 2.20، د = {0.036|0.36}",
    "ت(28) = 2.20-، مستوى الدلالة = {0.036|0.36}",
    "ف(٢، ٥٧) = ٣,٤٠، القيمة الاحتمالية = {٠,٠٤٠|٠,٤٠}",
    "بلغت قيمة ف (2، 57) = 3.40 بمستوى دلالة ({0.040|0.40})",
    "كا²(٢، ن = ٩٠) = ٧٫٨٢، p {<|>} ٠٫٠٥",
    "بلغت قيمة مربع كاي (7.82) بدرجة حرية (2) وبقيمة احتمالية بلغت {0.020|0.20}",
    "بلغت قيمة (ت) المحسوبة ({2.20|1.20}) بدرجة حرية (28) وهي دالة إحصائياً عند مستوى (0.05)",
    "بلغت قيمة ت {1.20|2.90} بدرجات حرية 28، وهي غير دالة عند مستوى الدلالة (α ≤ 0.05)",
    "ر = 0.30، ن = 50، الدلالة = {0.034|0.34}",
    "ت(28) = 2.20، p = {0.018|0.009} باختبار ذي ذيل واحد",
    "| Scale | t(28) | p |\n|-|-|-|\n| Hope | 2.20* | {.036|.36} |",
    "| Scale | t (df) | Sig. |\n|-|-|-|\n| Hope | 2.20 (28) | {.036|<.001} |",
    "| Scale | Test | p |\n|-|-|-|\n| Hope | F(2, 57) = 3.40 | {.040|.4} |",
    "| Test | Value | df | p |\n|-|-|-|-|\n| χ² | 7.82 | 2 | {.020|.2} |",
    "| Pair | r | N | p |\n|-|-|-|-|\n| Hope | .30 | 50 | {.034|.3} |",
    "| Effect | F | df1 | df2 | p |\n|-|-|-|-|-|\n| Group | 3.40 | 2 | 57 | {.040|.4} |",
    "| المصدر | درجات الحرية | قيمة (ف) | الدلالة |\n|-|-|-|-|\n"
    "| بين المجموعات | ٢ | ٣٫٤٠ | {٠٫٠٤٠|٠٫٤٠} |\n| داخل المجموعات | ٥٧ | | |",
]


def checked(text):
    document = parse_document(text.encode("utf-8-sig"), "paper.md")
    return check_statistics(document, find_tests(document))


def findings(text):
    given = checked(text)
    return given.checked["p_values"], given.findings


@pytest.mark.parametrize("form", FORMS)
def test_a_right_p_value_passes_and_a_wrong_one_is_found(form):
    before, _, rest = form.replace("{{", "\0").replace("}}", "\1").partition("{")
    choices, _, after = rest.partition("}")
    right, wrong = (
        (before + choice + after).replace("\0", "{").replace("\1", "}")
        for choice in choices.split("|")
    )
    assert findings(right) == (1, [])
    assert len(findings(wrong)[1]) == 1


@pytest.mark.parametrize(
    "text",
    [
        "t(28) = 2.2, p = .033",
        "t(28) = 2.05, p < .05",
        "t(28) = 2.20, Bonferroni-corrected p = .108",
        "All tests were one-tailed.\n\nIt rose, t(28) = 1.80, p = .041.",
        "It rose, t(28) = 2.20. The other test gave p = .40.",
        "t(28) = 2.20, but Levene's test gave p = .40",
        "Sleep held (t(78) = 1.10) and mood rose (p = .003).",
        "t(28) = 2.20 and U = 85, p = .40",
        "t(28) = 2.20 and t(28) = 0.50, p = .036 and .62, respectively",
        "At t = 3 the model of Smith, p. 12, has p = .4",
        "χ²/df = 2.10, RMSEA = .04, p = .60",
        "قيمة ت الجدولية (1.96) بدرجة حرية (118) عند مستوى دلالة (0.05)",
        "الطبري (ت 310هـ)، ج 2، ص 15، ح = 12",
        "t(28) = 2.20, which is significant at the significance level of .05",
    ],
)
def test_what_is_not_shown_to_be_wrong_is_left(text):
    assert findings(text)[1] == []


@pytest.mark.parametrize(
    ("text", "check", "severity", "edit"),
    [
        ("t(28) = 1.20, p = .03", "p_decision", "major", "= .240"),
        ("t(28) = 2.20, p=0,003", "p_value", "minor", "=0,036"),
        ("ت(٢٨) = ٦٫١٠، p = ٠٫٢", "p_decision", "major", "< ٠٫٠٠١"),
        ("t(28) = 2.20, p = .018", "p_one_tailed", "minor", "= .036"),
        ("t(28) = 6.10, p = .000", "p_zero", "suggestion", "< .001"),
    ],
)
def test_severity_follows_the_conclusion_and_the_edit_the_authors_digits(
    text, check, severity, edit
):
    (draft,) = findings(text)[1]
    assert (draft.metadata["check"], draft.severity, draft.proposed_edit.new_text) == (
        check,
        severity,
        edit,
    )


@pytest.mark.parametrize(
    ("text", "check"),
    [
        ("t(70) = -2.50, p = -.015", "impossible_p"),
        ("U = 85, p = −0.02", "impossible_p"),
        ("b = 0.4, p = 1.20", "impossible_p"),
        ("| Scale | b | p |\n|-|-|-|\n| Hope | 0.4 | -.03 |", "impossible_p"),
        ("They were related, r = 1.45.", "impossible_r"),
        ("r(48) = −1.45, p = .03", "impossible_r"),
        ("بلغ معامل الارتباط = ١٫٤٥", "impossible_r"),
        ("| Pair | r | N | p |\n|-|-|-|-|\n| Hope | 1.30 | 50 | .03 |", "impossible_r"),
        ("F(2, 57) = -3.40, p = .04", "impossible_statistic"),
    ],
)
def test_a_figure_that_no_data_can_give_is_found(text, check):
    assert [(d.metadata["check"], d.severity) for d in checked(text).findings] == [(check, "major")]


@pytest.mark.parametrize(
    "text",
    [
        "t(90) = 1 2.40, p < .001",
        "t(90) = 2. 40, p = .018",
        "t(90) = 2 .40, p = .018",
        "t(90) = 2.40, p = .0 18",
        "t(90) = 2.40, p = 0. 018",
        "t(1 20) = 2.00, p = .048",
        "χ²(2) = 1 234.5, p < .001",
        "t(60) = 7.00, p < 108",
        "t = 2.20, p = .036",
        "U = 85, p = .40",
        "τ = .20, p = .04",
        "| Scale | U | p |\n|-|-|-|\n| Hope | 85 | .40 |",
    ],
)
def test_a_p_value_that_is_not_recomputed_is_listed_with_its_place(text):
    given = checked(text)
    (note,) = given.limitations
    assert (given.findings, "(1): paragraph" in note) == ([], True)


@pytest.mark.parametrize(
    "text",
    ["Note: * p < .05, ** p < .01", "A disc of r = 1.5 cm has p = 3 parts.", "ب = -0.4، ح = 12"],
)
def test_what_is_no_result_is_passed_over(text):
    assert (checked(text).findings, checked(text).limitations) == ([], [])


@given(st.floats(0.01, 6), st.integers(2, 500), st.integers(1, 3), st.integers(2, 4))
def test_honest_rounding_is_never_a_fault(t, df, t_digits, p_digits):
    p = 2 * stats.t.sf(t, df)
    (reported,) = read_tests(f"t({df}) = {t:.{t_digits}f}, p = {p:.{p_digits}f}")
    assert reported.test.fits()


@given(
    st.lists(st.sampled_from([*"tFrzpت()=<,. ٢2 0e-", "df", "χ²", "n = ", ", p = "]), max_size=25)
)
def test_any_text_is_read_without_failing(pieces):
    for draft in findings("So t(" + "".join(pieces))[1]:
        assert draft.anchors[0].quoted_text
