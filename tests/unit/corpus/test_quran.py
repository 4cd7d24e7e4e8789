import json
import unicodedata
from importlib.metadata import distribution

from qbm.registry.packaged import read_packaged
from qbm.text.arabic import fold
from qbm.text.surahs import SURAHS


def test_every_verse_and_word_is_there(quran):
    assert len(quran) == sum(surah.verse_count for surah in SURAHS.values()) == 6236
    assert sum(len(verse.words) for verse in quran.values()) == 77429
    assert sum(quran[f"{number}:1"].meccan for number in SURAHS) == 86
    assert all(verse.translation for verse in quran.values())


def test_the_basmala_is_a_verse_only_in_the_first_surah(quran):
    assert fold(quran["2:1"].text) == fold(quran["2:1"].modern) == "الم"
    assert fold(quran["95:1"].text) == "والتين والزيتون"
    assert fold(quran["9:1"].modern).startswith("براءه")
    holding = [k for k, v in quran.items() if "بسم الله الرحمن الرحيم" in fold(v.modern)]
    assert holding == ["1:1", "27:30"]


def test_the_text_is_verbatim(quran):
    lines = set(read_packaged("quran_uthmani").splitlines())
    for key, verse in quran.items():
        if not key.endswith(":1"):
            assert f"{key.replace(':', '|')}|{verse.text}" in lines
    assert any(unicodedata.normalize("NFC", v.text) != v.text for v in quran.values())


def test_words_carry_their_own_morphology(quran):
    assert quran["2:183"].words[5].root == "صوم"
    # After a pause mark, and after two written words that the morphology counts as one.
    assert quran["2:2"].words[5].root == "هدي"
    assert quran["2:181"].words[3].root == "سمع"
    assert fold(quran["37:130"].words[2].modern) == "ال ياسين"


def test_alignment_agrees_with_a_published_word_map(quran):
    member = "quran_transcript/quran-script/quran-uthmani-imlaey-map.json"
    published = json.loads(distribution("quran-transcript").locate_file(member).read_bytes())
    differing = set()
    for sura in published["quran"]["sura"]:
        for aya in sura["aya"]:
            verse = quran[f"{sura['@index']}:{aya['@index']}"]
            theirs = [fold(word["@imlaey"]) for word in aya["rasm_map"]]
            if theirs != [fold(word.modern) for word in verse.words]:
                differing.add(verse.key)
    assert differing == {"2:181", "8:6", "13:37", "37:130"}
