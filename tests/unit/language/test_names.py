import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from qbm.errors import NotFoundError
from qbm.language.names import spot
from qbm.registry import entities
from qbm.registry.names import resolve


def likeliest(text, **options):
    return [name.entity_ids[0] for name in spot(text, **options)]


@pytest.mark.parametrize(
    ("text", "entity_id"),
    [
        ("وبالصبر", "BEH_EMO_PATIENCE"),
        ("الصَّبْرُ", "BEH_EMO_PATIENCE"),
        ("للصابرين", "BEH_EMO_PATIENCE"),
        ("صبرهم", "BEH_EMO_PATIENCE"),
        ("يحسدني", "BEH_EMO_ENVY"),
        ("التوکل", "BEH_SPI_TAWAKKUL"),
        ("الصلاه", "BEH_SPI_PRAYER"),
        ("الريا", "BEH_SPI_SHOWING_OFF"),
        ("يرمون المحصنات", "BEH_SPEECH_SLANDER"),
        ("أكل مال اليتيم", "BEH_SOC_ORPHAN_HARM"),
        ("رحمة الله", "CSQ_RAHMA"),
        ("SABR", "BEH_EMO_PATIENCE"),
        ("gossipers", "BEH_SPEECH_BACKBITING"),
        ("scamming", "BEH_FIN_FRAUD"),
        ("lowering their gaze", "BEH_PHY_LOWERING_GAZE"),
        ("lowers his gaze", "BEH_PHY_LOWERING_GAZE"),
        ("humility in prayer", "BEH_SPI_KHUSHU"),
    ],
)
def test_an_inflected_name_is_found_whole(text, entity_id):
    (name,) = spot(f"… {text}!")
    assert (name.start, name.end, name.entity_ids[0]) == (2, 2 + len(text), entity_id)


@pytest.mark.parametrize(
    "text",
    [
        "بخلاف",
        "تعالى",
        "لا شك",
        "رحمه الله",
        "شركة",
        "interesting",
        "fast food",
        "no doubt",
        "ignoring",
    ],
)
def test_a_lookalike_names_nothing(text):
    assert likeliest(text) == []


def test_every_label_finds_its_entity():
    for entity in entities().values():
        for label in (entity.label_ar, entity.label_en):
            names = spot(label.split("/")[0])
            assert any(entity.id in name.entity_ids for name in names), label


def test_a_name_does_not_run_over_a_full_stop():
    assert likeliest("humility. In prayer") == ["BEH_COG_HUMILITY", "BEH_SPI_PRAYER"]


def test_a_slip_is_corrected_only_on_request_and_never_in_a_known_word():
    assert likeliest("gratitdue") == []
    assert likeliest("gratitdue", typos=True) == ["BEH_EMO_GRATITUDE"]
    assert likeliest("player", typos=True, known={"player"}) == []


@settings(max_examples=150, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(["الصبر", "وَالشُّكْر", "envy", " ", "'"]) | st.text(max_size=4)))
def test_offsets_are_in_order_and_within_the_text(pieces):
    text = "".join(pieces)
    edges = [edge for name in spot(text, typos=True) for edge in name[:2]]
    assert edges == sorted(edges)
    assert all(0 <= edge <= len(text) for edge in edges)


def test_an_unknown_name_gets_the_nearest_ids():
    assert resolve("al-Sabr").id == "BEH_EMO_PATIENCE"
    with pytest.raises(NotFoundError) as raised:
        resolve("patiense")
    assert "BEH_EMO_PATIENCE" in raised.value.suggestions
