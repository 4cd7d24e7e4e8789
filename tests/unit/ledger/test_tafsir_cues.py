import pytest

from qbm_loaders.ledger.proposals.tafsir_cues import FAR, candidates


@pytest.mark.parametrize(
    ("text", "rule", "ends"),
    [
        ("فإن الصيام من أكبر أسباب التقوى", "CAUSE", {"BEH_SPI_FASTING", "BEH_SPI_TAQWA"}),
        ("والكذب يورث النفاق", "RESULT", {"BEH_SPEECH_LYING", "BEH_SPI_HYPOCRISY"}),
        ("حملهم حسدهم على الكفر", "MOTIVE", {"BEH_EMO_ENVY", "BEH_SPI_DISBELIEF"}),
        ("الصبر يعين على الجهاد", "AID", {"BEH_EMO_PATIENCE", "BEH_SPI_JIHAD"}),
        ("غفلتهم تمنعهم من الشكر", "PREVENTION", {"BEH_COG_HEEDLESSNESS", "BEH_EMO_GRATITUDE"}),
        ("الرياء مناف للإخلاص", "OPPOSITE", {"BEH_SPI_SHOWING_OFF", "BEH_SPI_SINCERITY"}),
    ],
)
def test_each_rule_proposes_its_ends(text, rule, ends):
    (found,) = candidates(text)
    assert found.rule_id == f"TAFSIR_{rule}"
    assert ends <= found.entity_ids


@pytest.mark.parametrize(
    "text",
    [
        "حدثنا يزيد في الصبر والشكر",
        "قاله يزيد بن زريع في الصبر والشكر",
        "وسبب نزولها في الصبر والشكر",
        "الصبر والشكر",
        "الصبر سبب للصبر",
        "العذاب سبب الهلاك",
        "الصبر " + "ثم " * FAR + "سبب الشكر",
    ],
)
def test_nothing_is_proposed_without_a_cue_and_two_ends(text):
    assert not list(candidates(text))


def test_offsets_are_those_of_the_vowelled_text():
    claim = "الصَّبْرُ، فَإِنَّهُ سَبَبٌ لِلنَّصْرِ"
    text = f"وَمِنْهَا: {claim} هُنَا."
    (found,) = candidates(text)
    assert text[found.start : found.end] == claim
