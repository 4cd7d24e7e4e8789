import pytest

from qbm.text.arabic import fold


def search(client, query, **parameters):
    response = client.get("/api/search", params={"q": query, **parameters})
    assert response.status_code == 200, response.text
    return response.json()


def keys(client, query, **parameters):
    return [verse["verse_key"] for verse in search(client, query, **parameters)["answer"]["verses"]]


@pytest.mark.parametrize(
    ("query", "expected"),
    [
        ("ایاک نعبد وایاک نستعین", ["1:5"]),
        ("اِیَّاکَ نَعۡبُدُ وَاِیَّاکَ نَسۡتَعِیۡنُ", ["1:5"]),
        ("إياك نعبد و إياك نستعين", ["1:5"]),
        ("آية الدين", ["2:282"]),
        ("Ayat al-Nur", ["24:35"]),
        ("٨:٥", ["8:5"]),
        ("Q 2:153-155", ["2:153", "2:154", "2:155"]),
        ("وجاء من أقصا المدينة", ["36:20"]),
        ("وجاء من أقصى المدينة", ["36:20"]),
        ("إن رحمة الله قريب من المحسنين", ["7:56"]),
        ("يا أرض", ["11:44"]),
        ("بسم الله الرحمن الرحيم", ["1:1", "27:30"]),
        ("والعصر إن الإنسان لفي خسر", ["103:1", "103:2"]),
        ("fasting is prescribed", ["2:183"]),
        ("zzzz qqqq", []),
    ],
)
def test_finds_exactly(client, query, expected):
    found = client.get("/api/search", params={"q": query}).json()["answer"]["verses"]
    assert [v["verse_key"] for v in found if v["matched_by"] not in ("near", "related")] == expected


@pytest.mark.parametrize(
    ("query", "expected"),
    [
        ("آمنوا بالله ورسوله", {"4:136", "57:7"}),
        ("الصبر", {"2:45", "2:153", "90:17", "103:3"}),
        ("ص ب ر", {"2:45", "3:200"}),
        ("sabr", {"2:153"}),
        ("الرشوة", {"2:188"}),
        ("خلق السموات والأرض", {"6:1"}),
        ("مئة", {"2:259", "24:2"}),
        ("كان مسؤولا", {"17:34"}),
        ("orphans", {"4:10", "93:9"}),
    ],
)
def test_finds_among_others(client, query, expected):
    assert expected <= set(keys(client, query))


@pytest.mark.parametrize(
    ("query", "root", "key"),
    [
        ("رضي", "رضو", "2:120"),
        ("رضى", "رضو", "2:120"),
        ("أبى", "أبي", "9:32"),
        ("ابى", "أبي", "9:32"),
    ],
)
def test_a_root_with_hamza_or_a_weak_letter(client, query, root, key):
    for by in ("auto", "root"):
        answer = search(client, query, by=by)["answer"]
        assert answer["roots"] == [root]
        assert key in [verse["verse_key"] for verse in answer["verses"]]


def test_a_word_is_not_found_inside_another(client):
    assert "9:81" not in keys(client, "بخل", limit=1000)


def test_matches_point_at_the_words(client):
    answer = search(client, "الصبر", by="word")["answer"]
    assert answer["verses"] and answer["chunks"]
    for found in answer["verses"] + answer["chunks"]:
        assert found["matches"]
        for match in found["matches"]:
            assert fold(found["text"][match["char_start"] : match["char_end"]]).endswith("صبر")


def test_commentary_is_found_from_english_and_by_source(client):
    answer = search(client, "patience", scope="tafsir", source="muyassar")["answer"]
    assert answer["verses"] == []
    assert {chunk["source"] for chunk in answer["chunks"]} == {"muyassar"}


def test_a_name_against_a_number_is_flagged(client):
    found = search(client, "Surah al-Shu'ara (42), verse 38")
    assert found["answer"]["verses"] == []
    assert "42 is al-Shura" in found["limitations"][0]


def test_pages_join_up_and_say_that_they_are_cut(client):
    assert keys(client, "الصلاة", limit=3) + keys(client, "الصلاة", limit=3, offset=3) == keys(
        client, "الصلاة", limit=6
    )
    assert search(client, "الصلاة", limit=3)["limitations"][0].startswith("3 of ")


@pytest.mark.parametrize(
    "query", ['الصبر" OR *', "الصبر (", "الصبر\\", "search_text:الصبر~ والصلاة"]
)
def test_lucene_syntax_is_only_text(client, query):
    assert (
        search(client, query)["answer"]["total_chunks"]
        <= search(client, "الصبر")["answer"]["total_chunks"]
    )


@pytest.mark.parametrize("parameters", [{"q": " "}, {"q": "ب" * 1501}, {"q": "ب", "source": "x"}])
def test_bad_searches_are_refused(client, parameters):
    assert client.get("/api/search", params=parameters).status_code == 422
