import pytest
from hypothesis import given
from hypothesis import strategies as st

from qbm import VerseRef
from qbm.errors import InvalidInputError, NotFoundError
from qbm.graph.intake.locating import AmbiguousError, WordsNotFoundError, locate, occurrences
from qbm.graph.intake.names import entity_id, text_named
from qbm.graph.intake.references import read_references
from qbm.registry import entities
from qbm.text.arabic import fold


def at(corpus, words, verses, *more, **options):
    return locate(corpus, words, VerseRef.parse(verses), *more, **options)


@pytest.mark.parametrize(
    "words",
    [
        "إياك نعبد وإياك نستعين",
        "ایاک نعبد وایاک نستعین",
        "اِیَّاکَ نَعۡبُدُ وَاِیَّاکَ نَسۡتَعِیۡنُ",
        "﴿إياك نعبد … نستعين (٥)﴾",
    ],
)
def test_any_spelling_gives_the_stored_words(corpus, quran, words):
    assert [piece.quote for piece in at(corpus, words, "1:5")] == [quran["1:5"].text]


@given(st.data())
def test_offsets_slice_the_words_that_were_typed(corpus, quran, data):
    verse = quran[data.draw(st.sampled_from(["2:153", "2:282", "20:94", "37:130", "112:1"]))]
    first = data.draw(st.integers(1, len(verse.words)))
    last = data.draw(st.integers(first, len(verse.words)))
    typed = " ".join(word.modern for word in verse.words[first - 1 : last])
    found = occurrences(corpus, typed, VerseRef.parse(verse.key), "quran")
    assert verse.span(first, last) in [(piece.char_start, piece.char_end) for [piece] in found]


def test_words_may_run_over_verses(corpus):
    pieces = at(corpus, "إن الإنسان لفي خسر إلا الذين آمنوا", "103:1-3")
    assert [piece.verse_key for piece in pieces] == ["103:2", "103:3"]


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("استعينوا بالصبر والزكاة", "not in 2:153"),
        ("كتب عليكم الصيام", "They stand in 2:183"),
        ("الصابرين … استعينوا", "not in 2:153"),
        ("اطلبوا العون من الله", "in al-Muyassar on 2:153"),
        ("صابر", "not in 2:153"),
        ("seek help in patience", "Quote the Arabic"),
    ],
)
def test_words_that_are_not_there_are_refused(corpus, words, cause):
    with pytest.raises(WordsNotFoundError, match=cause):
        at(corpus, words, "2:153")


def test_repeated_words_need_an_occurrence(corpus):
    with pytest.raises(AmbiguousError, match="2 times"):
        at(corpus, "إياك", "1:5")
    assert fold(at(corpus, "إياك", "1:5", occurrence=2)[0].quote) == "واياك"
    with pytest.raises(WordsNotFoundError, match="no occurrence 3"):
        at(corpus, "إياك", "1:5", occurrence=3)


def test_only_an_excerpt_may_be_cut_inside_a_word(corpus, short_chunks):
    words = fold(corpus.comments("muyassar", "2:183")[0].text).split()[4:14]
    cut = " ".join(words)[1:-1]
    with pytest.raises(WordsNotFoundError):
        at(corpus, cut, "2:183", "muyassar")
    for chunking in (corpus, short_chunks):
        pieces = at(chunking, cut, "2:183", "muyassar", excerpt=True)
        assert fold(" ".join(piece.quote for piece in pieces)).split() == words
    assert len(pieces) > 1


@pytest.mark.parametrize(
    ("cell", "verses"),
    [
        ("\u200e2:153", ["2:153"]),
        ("[البقرة: ١٥٣]", ["2:153"]),
        ("al-Baqarah 153", ["2:153"]),
        ("Q 2:153-155", ["2:153-155"]),
        ("2:45; آل عمران 200", ["2:45", "3:200"]),
        ("2:45, 153", ["2:45", "2:153"]),
        ("2.153", ["2:153"]),
    ],
)
def test_references_in_any_style(cell, verses):
    assert [str(reference.written) for reference in read_references(cell)] == verses


@pytest.mark.parametrize("cell", ["2:287", "115:1", "0:05:00", "somewhere", "1900-01-09 99:99"])
def test_a_reference_to_no_verse_is_refused(cell):
    with pytest.raises(InvalidInputError):
        read_references(cell)


def test_every_id_and_label_names_its_entity_or_is_called_ambiguous():
    for entity in entities().values():
        assert entity_id(entity.id.lower()) == entity.id
        for label in (entity.label_ar, entity.label_en):
            try:
                assert entity_id(label) == entity.id or entity.node_type != "BEHAVIOR"
            except AmbiguousError as error:
                assert entity.id in str(error) or entity.node_type != "BEHAVIOR"


def test_names():
    assert {entity_id(n) for n in ("sabr", "الصَّبْر", "Patience (الصبر)")} == {"BEH_EMO_PATIENCE"}
    assert entity_id("HRT_QASI") == "STA_QASI"
    assert {text_named(n) for n in ("Tafsir al-Sa'di", "تفسير السعدي")} == {"saadi"}
    with pytest.raises(NotFoundError):
        entity_id("patience (of animals)")
    with pytest.raises(AmbiguousError):
        entity_id("patience / gratitude")
