import pytest
from hypothesis import given
from hypothesis import strategies as st

from qbm import VerseRef
from qbm.errors import InvalidInputError
from qbm.text.reference import BadReferenceError
from qbm.text.surahs import SURAHS, surah_named


@st.composite
def references(draw):
    surah = SURAHS[draw(st.integers(1, 114))]
    first = draw(st.integers(1, surah.verse_count))
    return VerseRef(surah.number, first, draw(st.integers(first, surah.verse_count)))


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("2:153", "2:153"),
        ("Q 2:153-155", "2:153-155"),
        ("Qur'an 2:153–155", "2:153-155"),
        ("al-Baqarah 153", "2:153"),
        ("[البقرة: ١٥٣]", "2:153"),
        ("سورة البقرة، الآية 153", "2:153"),
        ("٨:٥", "8:5"),
        ("verse 5 of Surah Yaseen", "36:5"),
        ("Surah An-Nisa (4:1)", "4:1"),
        ("Āl ʿImrān 3", "3:3"),
        ("آية الدين", "2:282"),
        ("آيةالدين", "2:282"),
        ("Ayat al-Nur", "24:35"),
        ("ayat an noor", "24:35"),
        ("AyatulKursi", "2:255"),
        ("سورة العصر", "103:1-3"),
    ],
)
def test_styles(typed, meant):
    assert str(VerseRef.parse(typed)) == meant


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("2:287", "286 verses"),
        ("115:1", "no surah 115"),
        ("2:0", "no verse 2:0"),
        ("2:10-5", "backwards"),
        ("Surah al-Shu'ara (42), verse 38", "42 is al-Shura"),
    ],
)
def test_a_reference_to_nothing_names_the_cause(typed, cause):
    with pytest.raises(BadReferenceError, match=cause):
        VerseRef.parse(typed)


@pytest.mark.parametrize("typed", ["", "sabr", "153", "النور", "page 12"])
def test_other_text_is_no_reference(typed):
    assert VerseRef.recognize(typed) is None


@given(references())
def test_what_is_printed_is_read_back(reference):
    for printed in (str(reference), reference.label("ar"), reference.label("en")):
        assert VerseRef.parse(printed) == reference


@given(st.text() | st.text("0123456789:- ٥سورةQ"))
def test_any_text_is_read_or_refused(text):
    try:
        assert VerseRef.parse(text).keys
    except InvalidInputError as error:
        assert str(error)


def test_no_two_surahs_share_a_name():
    for surah in SURAHS.values():
        for name in (surah.name_ar, surah.name_en, surah.meaning, *surah.other_names):
            assert surah_named(name) == surah
