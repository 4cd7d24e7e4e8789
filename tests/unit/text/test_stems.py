import pytest

from qbm.text.stems import plainer_forms, stem


@pytest.mark.parametrize(
    "forms",
    [
        "believe believes believeth believest believing believed",
        "mercy mercies",
        "sin sins sinned",
        "manifest manifested",
        "صبر الصبر وبالصبر للصبر صبرهم",
    ],
)
def test_the_forms_of_a_word_have_one_stem(forms):
    assert len(set(map(stem, forms.split()))) == 1


@pytest.mark.parametrize(
    ("word", "plainer"),
    [("hoping", "hope"), ("envied", "envy"), ("donations", "donation"), ("وصلاتهم", "صلاه")],
)
def test_an_inflection_gives_its_plain_word(word, plainer):
    assert plainer in plainer_forms(word)


@pytest.mark.parametrize(("word", "other"), [("hopping", "hope"), ("contention", "content")])
def test_another_word_is_no_inflection(word, other):
    assert other not in plainer_forms(word)
