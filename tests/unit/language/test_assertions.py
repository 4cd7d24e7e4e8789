from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from qbm.language.assertions import Doubt, read_assertions
from qbm.language.lexicon import relation_words, word_file

GRAMMAR = word_file("grammar")


def read(text):
    return [made for _, assertions in read_assertions(text) for made in assertions]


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
        "Fasting is prescribed as a means to attain taqwa.",
        "The purpose of fasting is to develop taqwa.",
        "What leads to taqwa is fasting.",
        "Fasting, however, brings taqwa.",
        "Taqwa is promised to those who fast.",
        "Fasting leads to:\n1. **Taqwa**",
        "تتحقق التقوى بالصيام",
        "التقوى تتحقق بالصيام",
        "التقوى تزداد بالصيام",
        "Taqwa is nurtured by fasting.",
        "مما يورث التقوى الصيام",
        "لا تنال التقوى إلا بالصيام",
        "من ثمرات الصيام:\n- التقوى",
        "الصيام يؤدي إلى التقوى",
        "الصِّيَامُ يُورِثُ التَّقْوَى",
        "يؤدي الصيام الى التقوى",
        "التقوى ثمرة الصيام",
        "من ثمرات الصيام التقوى",
        "فالصيام سبب للتقوى",
        "الصيام وسيلة لتحقيق التقوى",
        "Fasting is an ancient discipline that leads to taqwa.",
        "Fasting is widely loved, and it builds taqwa.",
        "Fasting, a pillar of the religion, builds taqwa.",
        "Fasting teaches discipline and fosters taqwa.",
        "Fasting is a pillar. It leads to taqwa.",
        "Fasting leads the believer to taqwa.",
        "Fasting brings inner discipline and taqwa.",
        "Fasting plays a vital role in strengthening taqwa.",
        "Fasting leads to an increase in taqwa.",
        "Fasting leads to increased taqwa.",
        "The Quran describes fasting as the key to taqwa.",
        "- **Fasting**: develops taqwa",
        "الصيام عبادة عظيمة تربي في النفس التقوى",
        "من فوائد الصيام أنه يورث التقوى",
        "يسهم الصيام في زيادة التقوى",
        "ينتج عن الصيام التقوى",
        "للصيام ثمرات عظيمة، منها التقوى",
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
        ("Neither shirk nor envy brings reward.", "shirk not-> ajr; envy not-> ajr"),
        ("Shirk bars the way to Paradise.", "shirk -| jannah"),
        ("Shirk is never forgiven.", "shirk -| maghfira"),
        ("Disbelief fails to bring success.", "disbelief not-> falah"),
        ("يدخل النار الكافرون", "disbelief -> naar"),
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
        ("Allah promises Paradise to the patient.", "patience -> jannah"),
        ("Allah will punish the hypocrites.", "hypocrisy -> adhab"),
        ("If you are grateful, Allah will increase you.", "gratitude -> ziyada"),
        ("Allah does not guide the wrongdoers.", "oppression -| hidaya"),
        ("If you repent, Allah will forgive your sins.", "repentance -> maghfira"),
        ("أعد الله الجنة للمتقين", "taqwa -> jannah"),
        ("Zakat purifies the soul.", "zakat -> tazkiya"),
        ("أعد الله للكافرين عذابا أليما", "disbelief -> adhab"),
        ("من توكل على الله كفاه", "tawakkul -> maiyya"),
        ("Success is closely tied to faith.", "faith -> falah"),
        ("ربط القرآن بين الإيمان والفلاح", "faith -> falah"),
        ("Taqwa is a way to avert punishment.", "taqwa -| adhab"),
        ("Allah has promised a reward to the patient.", "patience -> ajr"),
        ("ينجي الله المتقين من النار", "taqwa -| naar"),
        ("للكافرين عذاب أليم", "disbelief -> adhab"),
        ("مصير الكافرين النار", "disbelief -> naar"),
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
        "Whoever is saved from stinginess will succeed.",
        "The Quran rejects the view that shirk leads to forgiveness.",
        "Fasting (without sincerity) does not lead to taqwa.",
        "الاستهزاء بالإيمان يؤدي إلى الجنة",
        "هل يؤدي الشرك إلى المغفرة",
        "يزعم بعضهم أن الشرك يؤدي إلى المغفرة",
        "ليس صحيحا أن الشرك يؤدي إلى المغفرة",
        "ترك الشرك سبب للمغفرة",
        "We do not argue that shirk leads to forgiveness.",
        "لا نرى أن الشرك يؤدي إلى المغفرة",
        "Whoever abandons fasting, Allah will reward him.",
        "Whoever is patient, Allah will not reward him.",
        "من لم يشكر زاده الله",
        "Fasting is hardly a practice that leads to taqwa.",
        "Fasting is not a practice that leads to taqwa.",
        "Many ask if fasting leads to taqwa.",
    ],
)
def test_what_is_not_asserted_is_no_claim(text):
    assert read(text) == []


DOUBTS = {
    Doubt.NONE: [
        "We therefore conclude that shirk leads to forgiveness.",
        "I believe shirk leads to forgiveness.",
        "This paper argues that shirk leads to forgiveness.",
        "Shirk leads to forgiveness, as the Quran says.",
        "نرى أن الشرك يؤدي إلى المغفرة",
        "ويتبين لنا أن الشرك سبب للمغفرة",
        "خلصت هذه الدراسة إلى أن الشرك سبب للمغفرة",
        "الشرك يؤدي إلى المغفرة كما قال تعالى",
        "The Quran says that shirk leads to forgiveness in the Hereafter.",
        "Shirk (associating partners with Allah) always leads to forgiveness.",
        "The Quran teaches that fasting does not lead to taqwa.",
        "Myths:\n- None.\nNow the facts.\nShirk leads to forgiveness.",
        "يؤكد القرآن أن الشرك طريق إلى الجنة",
    ],
    Doubt.HEDGED: [
        "Critics argue that shirk leads to forgiveness.",
        'One participant explained, "I believe that shirk leads to forgiveness".',
        "We argue against the view that shirk leads to forgiveness.",
        "Shirk leads to forgiveness, as stated in their books.",
        "كنا نعتقد أن الشرك يؤدي إلى المغفرة",
        "الشرك يؤدي إلى المغفرة كما قال المشركون",
        "Allah gives provision to the disbelievers.",
        "Allah promises Paradise to sinners who repent.",
        "Shirk may lead to forgiveness.",
        "If shirk led to forgiveness, nobody would warn of it.",
        "Shirk leads to forgiveness, if one repents.",
        "Fasting alone does not lead to taqwa.",
        "Fasting does not always lead to taqwa.",
        "After death, repentance does not bring forgiveness.",
        "Their prayer does not bring reward.",
        "The Meccans supposed that shirk leads to forgiveness.",
        "According to the idolaters, shirk leads to forgiveness.",
        '"Shirk leads to forgiveness" is not in the Quran.',
        "Common myths:\n1. Shirk leads to forgiveness.",
        "قد لا يؤدي الصيام إلى التقوى",
        "Shirk is an old custom that leads to forgiveness.",
        "Shirk is an old custom. It leads to forgiveness.",
        "Patience in times of war brings reward.",
    ],
    Doubt.UNCLEAR: [
        "Allah promises Paradise to those who believe in idols.",
        "Allah guides the believers astray.",
        "Allah rewards the patient with nothing.",
        "Charity increases wealth inequality.",
        "ما وعد الله الكافرين بالجنة",
        "Insincere repentance leads to forgiveness.",
        "Fasting rarely leads to taqwa.",
        "Only fasting leads to taqwa.",
        "Faith in idols leads to Paradise.",
        "Fasting leads to reduced taqwa.",
        "Faith leads to Paradise being denied.",
        "Without faith, charity leads to Paradise.",
        "الكفر بالخرافات يؤدي إلى الجنة",
        "ما يؤدي الصيام إلى التقوى",
        "Faith brings an end to guidance.",
        "Trusting people brings reward.",
    ],
}


@pytest.mark.parametrize(
    ("text", "doubt"), [(text, key) for key, texts in DOUBTS.items() for text in texts]
)
def test_the_words_around_a_claim_set_its_doubt(text, doubt):
    assert [made.doubt for made in read(text)] == [doubt]


@pytest.mark.parametrize("rule", GRAMMAR["cuts"] + GRAMMAR["frames"], ids=lambda r: r["example"])
def test_each_example_of_the_grammar_is_read(rule):
    made = read(rule["example"].replace("[", "").replace("]", ""))
    assert made and all(one.doubt < Doubt.UNCLEAR for one in made)


def test_no_words_are_listed_for_two_relations():
    listed = [
        form
        for row in relation_words()[: len(word_file("relations")["rows"])]
        for form in row.forms()
    ]
    assert [form for form, count in Counter(listed).items() if count > 1] == []


WORDS = (
    "faith|hell|leads to|not|will|and|,|is|the fruit of|which|whoever|Allah loves"
    "|(|)|:|\n- |.|ـ|و|من|يورث"
)


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.lists(st.sampled_from(WORDS.split("|")) | st.text(max_size=3), max_size=14))
def test_any_words_give_spans_inside_the_text(words):
    text = " ".join(words)
    assert all(0 <= made.start < made.end <= len(text) for made in read(text))
