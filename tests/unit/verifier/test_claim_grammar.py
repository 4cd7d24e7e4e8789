from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from qbm.verifier.claims.grammar import statements
from qbm.verifier.claims.symbols import sentences


def read(text):
    found = [*sentences(text), None]
    return [made for one, following in pairwise(found) for made in statements(one, following)]


def short(statement):
    source, target = (ids[0].rsplit("_", 1)[1] for ids in (statement.sources, statement.targets))
    sign = {"PREVENTS": "-|", "OPPOSITE": "<>"}.get(statement.edge_type, "->")
    return f"{source} {'not' * statement.negated}{sign} {target}".lower()


@pytest.mark.parametrize(
    "text",
    [
        "Fasting leads to taqwa.",
        "**Fasting** (sawm) LEADS TO taqwa",
        "Fasting leads\nto taqwa.",
        "Taqwa is a fruit of fasting.",
        "Taqwa is attained through fasting.",
        "The purpose of fasting is taqwa.",
        "Fasting is one of the causes of taqwa.",
        "Through fasting, believers attain taqwa.",
        "Fasting is prescribed so that you may attain taqwa.",
        "Whoever fasts will attain taqwa.",
        "There is no doubt that fasting leads to taqwa.",
        "Fasting → taqwa",
        "الصيام يؤدي إلى التقوى",
        "الصِّيَامُ يُورِثُ التَّقْوَى",
        "يؤدي الصيام الى التقوى",
        "التقوى ثمرة الصيام",
        "من ثمرات الصيام التقوى",
        "فالصيام سبب للتقوى",
        "الصيام وسيلة لتحقيق التقوى",
    ],
)
def test_the_direction_is_read_from_any_wording(text):
    assert [short(made) for made in read(text)] == ["fasting -> taqwa"]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Fasting is a result of taqwa.", "taqwa -> fasting"),
        ("Prayer protects a person from arrogance.", "prayer -| arrogance"),
        ("Taqwa leads to protection from the Fire.", "taqwa -| naar"),
        ("Taqwa is a shield against the Fire.", "taqwa -| naar"),
        ("الإيمان سبب النجاة من النار", "faith -| naar"),
        ("Shirk doesn’t lead to forgiveness.", "shirk not-> maghfira"),
        ("لا يؤدي الشرك إلى المغفرة", "shirk not-> maghfira"),
        ("من يشرك بالله فلن يدخل الجنة", "shirk not-> jannah"),
        ("Those who commit shirk will not enter Paradise.", "shirk not-> jannah"),
        ("Whoever is patient will be rewarded.", "patience -> ajr"),
        ("If you are patient, you will succeed.", "patience -> falah"),
        ("Whoever repents will be forgiven.", "repentance -> maghfira"),
        ("Gratitude and ingratitude are opposites.", "gratitude <> ingratitude"),
        ("الإيمان ضد الكفر", "faith <> disbelief"),
        ("الكبر يدفع إلى الكفر", "arrogance -> disbelief"),
        ("Allah does not love the arrogant.", "arrogance -| mahabba"),
        ("Repenting from shirk leads to forgiveness.", "repentance -> maghfira"),
        ("Faith, not shirk, leads to forgiveness.", "faith -> maghfira"),
        ("Patience and prayer lead to success.", "patience -> falah; prayer -> falah"),
        ("الصبر يورث الفلاح والأجر", "patience -> falah; patience -> ajr"),
        ("Faith brings reward and shirk leads to hell.", "faith -> ajr; shirk -> naar"),
        ("Faith brings reward and prevents grief.", "faith -> ajr; faith -| grief"),
        ("الإيمان يدخل صاحبه الجنة وينجيه من النار", "faith -> jannah; faith -| naar"),
        ("Fasting leads to taqwa, which brings success.", "fasting -> taqwa; taqwa -> falah"),
        ("الصبر يؤدي إلى الجنة والكفر إلى النار", "patience -> jannah"),
    ],
)
def test_kinds_of_claim(text, expected):
    assert "; ".join(map(short, read(text))) == expected


@pytest.mark.parametrize(
    "text",
    [
        "Does shirk lead to forgiveness?",
        "Some claim that shirk leads to forgiveness.",
        "It is not true that shirk leads to forgiveness.",
        "The Quran does not say that shirk leads to forgiveness.",
        "Shirk leads to forgiveness. This is false.",
        "The idea that shirk leads to forgiveness has no basis.",
        "Abandoning shirk leads to forgiveness.",
        "Lack of faith leads to hell.",
        "Faith leads to fear of hell.",
        "Faith leads to hatred of disbelief.",
        "The disbelievers will believe on that day.",
        "Patience and prayer are mentioned together.",
        "هل يؤدي الشرك إلى المغفرة",
        "يزعم بعضهم أن الشرك يؤدي إلى المغفرة",
        "ليس صحيحا أن الشرك يؤدي إلى المغفرة",
        "ترك الشرك سبب للمغفرة",
    ],
)
def test_what_is_not_asserted_is_no_claim(text):
    assert read(text) == []


@pytest.mark.parametrize(
    ("text", "plain"),
    [
        ("The Quran says shirk leads to forgiveness in the Hereafter.", True),
        ("Shirk may lead to forgiveness.", False),
        ("If shirk led to forgiveness, nobody would warn of it.", False),
        ("Shirk leads to forgiveness, if one repents.", False),
        ("Fasting alone does not lead to taqwa.", False),
        ("الكفر بالطاغوت يؤدي إلى الجنة", False),
    ],
)
def test_a_hedged_or_narrowed_claim_is_not_plain(text, plain):
    assert [made.plain for made in read(text)] == [plain]


WORDS = (
    "faith|hell|leads to|not|will|and|,|is|the fruit of|which|whoever|Allah loves|(|)|.|ـ|و|من|يورث"
)


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.lists(st.sampled_from(WORDS.split("|")) | st.text(max_size=3), max_size=14))
def test_any_words_give_spans_inside_the_text(words):
    text = " ".join(words)
    assert all(0 <= made.start < made.end <= len(text) for made in read(text))
