"""Brackets and quotation marks, as they are paired and as a study closes them."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from qbm.lookup.comment import balanced
from qbm.verifier.quotations.enclosures import find_enclosures


@pytest.mark.parametrize(
    ("text", "whole"),
    [
        (
            '«ما لم يستعجل" قيل وما الاستعجال "قال يقول»',
            'ما لم يستعجل" قيل وما الاستعجال "قال يقول',
        ),
        ("Reviling others' gods: «لا تسبوا» (al-Jami' li-Ahkam)", "لا تسبوا"),
        ('قال «واصبر وما صبرك" ثم قال «فاصبر»', "واصبر وما صبرك"),
    ],
)
def test_a_stray_mark_does_not_move_the_ends_of_a_quotation(text, whole):
    first = find_enclosures(text)[0]
    assert (text[first.start : first.end], first.closed) == (whole, True)


@given(st.text("{}()اب ", max_size=20))
def test_only_the_missing_brackets_are_supplied(words):
    mended = balanced(words)
    assert words in mended and balanced(mended) == mended
    for opener, closer in ("{}", "()"):
        depths = [
            mended[:at].count(opener) - mended[:at].count(closer) for at in range(len(mended) + 1)
        ]
        assert min(depths) == depths[-1] == 0
