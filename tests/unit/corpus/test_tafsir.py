import hashlib
import re
from functools import cache
from pathlib import Path

import pytest

from qbm.errors import NotFoundError, QbmError
from qbm.registry.sources import TAFSIRS
from qbm.settings import Settings
from qbm.tables import read_table
from qbm.text.arabic import fold
from qbm.text.reference import VerseRef, verse_order
from qbm_loaders.corpus.tafsir import errata, read_chunks, read_entries
from qbm_loaders.corpus.tafsir.chunking import LIMIT
from qbm_loaders.corpus.tafsir.errata import ESCAPED_QUOTE, PLAIN_QUOTE, with_errata
from qbm_loaders.ledger.address import digest


@pytest.fixture(scope="module")
def read(request):
    @cache
    def read(reader, source):
        mirror = None if source == "muyassar" else request.getfixturevalue("mirror")
        return reader(source, Settings(corpus_mirror=mirror))

    return read


@pytest.fixture
def on(read):
    return lambda source, key: [c for c in read(read_chunks, source) if key in c.verse_keys]


@pytest.mark.parametrize("source", TAFSIRS)
def test_chunks_are_verbatim_ordered_and_uniquely_named(read, quran, source):
    entries, chunks = read(read_entries, source), read(read_chunks, source)
    assert list(entries) == list(quran)
    assert len({chunk.id for chunk in chunks}) == len(chunks)
    assert len({key for chunk in chunks for key in chunk.verse_keys}) > 5600
    firsts = [verse_order(chunk.verse_keys[0]) for chunk in chunks]
    assert firsts == sorted(firsts)
    for chunk in chunks:
        upstream = chunk.text.replace(PLAIN_QUOTE, ESCAPED_QUOTE)
        assert entries[chunk.entry_key].startswith(upstream, chunk.entry_start)
        assert "\\" not in chunk.text
        assert 0 < len(chunk.text) <= LIMIT
        assert chunk.id.startswith(f"{source}:{chunk.verse_keys[0]}:")
        assert all(key in quran for key in chunk.verse_keys)
        assert "لا يوجد تفسير" not in chunk.text


def test_a_comment_on_a_range_counts_once(on):
    (chunk,) = on("muyassar", "22:12")
    assert (chunk.id, chunk.entry_key) == ("muyassar:22:11:1", "22:11")
    assert (chunk.verse_keys, chunk.refiled) == (("22:11", "22:12", "22:13"), False)


def test_a_copy_with_slips_counts_once(read, on):
    entries = read(read_entries, "ibn_kathir")
    assert entries["7:74"] != entries["7:75"]
    assert on("ibn_kathir", "7:74") == on("ibn_kathir", "7:75") != []


def test_a_comment_on_a_refrain_counts_once(on):
    assert on("qurtubi", "55:18") == on("qurtubi", "55:77") != []


def test_no_editors_note_is_cited_as_tabari(read):
    notes = re.compile(
        "الهوامش|-----|في المطبوعة|المخطوطة|انظر تفسير|طبعة الحلبي|من شواهد|يتلوه القول"
    )
    assert notes.search(read(read_entries, "tabari")["2:216"])
    assert [chunk.id for chunk in read(read_chunks, "tabari") if notes.search(chunk.text)] == []


@pytest.mark.parametrize(
    ("source", "key", "words"),
    [
        # Tabari's own text, after a block of footnotes.
        ("tabari", "1:6", "أجمعت الأمة من أهل التأويل جميعا"),
        ("tabari", "20:99", "وقد آتيناك يا محمد من عندنا ذكرا"),
        ("tabari", "3:138", "اختلف أهل التأويل في المعنى الذي أشير إليه"),
        ("ibn_kathir", "5:100", "لا يستوي الخبيث والطيب"),
        ("ibn_kathir", "30:21", "خلق لكم من جنسكم إناثا"),
    ],
)
def test_a_comment_is_found_under_its_verse(on, source, key, words):
    assert any(fold(words) in fold(chunk.text) for chunk in on(source, key))


@pytest.mark.parametrize(
    "verses",
    ["3:112-124", "3:126-137", "4:109-119", "20:56-62", "20:64-92", "53:40-57", "76:26-30"],
)
def test_refiled_comments_quote_their_new_verse(on, quran, verses):
    for key in VerseRef.parse(verses):
        chunks = on("tabari", key)
        words = set(fold(quran[key].modern).split())
        quoted = words.intersection(fold(" ".join(chunk.text for chunk in chunks)).split())
        assert len(quoted) > len(words) / 2, key
        assert chunks[0].refiled
        assert chunks[0].entry_key != key


@pytest.mark.parametrize(
    ("source", "key"),
    [
        ("tabari", "2:1"),  # Copies of another verse's comment.
        ("tabari", "37:20"),
        ("saadi", "19:1"),
        ("saadi", "42:2"),
        ("jalalayn", "11:59"),
        ("jalalayn", "29:18"),
        ("ibn_kathir", "5:98"),
        ("ibn_kathir", "2:251"),  # Placeholders.
        ("qurtubi", "3:51"),
        ("baghawi", "55:53"),  # Only the verse.
        ("jalalayn", "114:2"),
        ("tabari", "7:120"),
        ("muyassar", "7:121"),
    ],
)
def test_what_is_no_comment_on_a_verse_is_left_out(on, source, key):
    assert on(source, key) == []


def test_qurtubis_text_is_not_cited_as_ibn_kathir(read):
    def runs(texts):
        words = fold(" ".join(texts)).split()
        return set(zip(*(words[shift:] for shift in range(5)), strict=False))

    for surah in ("68:", "69:", "70:", "71:"):
        entries = read(read_entries, "qurtubi")
        qurtubi = runs(text for key, text in entries.items() if key.startswith(surah))
        for chunk in read(read_chunks, "ibn_kathir"):
            if chunk.entry_key.startswith(surah):
                own = runs([chunk.text])
                assert len(own & qurtubi) <= len(own) / 2, chunk.id


@pytest.mark.parametrize(
    ("source", "count", "example"),
    [("tabari", 17, "2:187"), ("qurtubi", 7, "2:282"), ("ibn_kathir", 2, "33:56")],
)
def test_cut_off_entries_are_marked(read, source, count, example):
    cut = {chunk.entry_key for chunk in read(read_chunks, source) if chunk.truncated}
    assert len(cut) == count
    assert example in cut


def test_an_unknown_or_absent_tafsir_is_an_error(tmp_path):
    settings = Settings(cache=tmp_path, corpus_mirror=None)
    with pytest.raises(NotFoundError, match="razi"):
        read_chunks("razi", settings)
    with pytest.raises(QbmError, match="is missing, or is not the pinned text of al-Sa"):
        read_chunks("saadi", settings)


def test_words_over_an_escaped_quotation_mark_keep_their_digest(read, on):
    chunk = next(chunk for chunk in on("saadi", "2:138") if PLAIN_QUOTE in chunk.text)
    upstream = read(read_entries, "saadi")[chunk.entry_key][chunk.entry_start :][: len(chunk.text)]
    assert digest(chunk.text) == hashlib.sha256(upstream.encode()).hexdigest()[:8]
    assert with_errata(chunk) == chunk


def test_each_row_of_the_errata_marks_a_chunk(read):
    rows = read_table(Path(errata.__file__).with_suffix(".tsv"))
    marked = [
        (chunk.source, chunk.entry_key, erratum.kind, erratum.printed)
        for source in {row["source"] for row in rows}
        for chunk in read(read_chunks, source)
        for erratum in chunk.errata
    ]
    assert sorted(marked) == sorted(
        (r["source"], r["entry"], r["kind"], r["printed"]) for r in rows
    )


def test_a_comment_on_opening_letters_alone_is_a_fragment_if_its_verses_say_more(read, quran):
    pointers = [c for c in read(read_chunks, "muyassar") if c.text.endswith("أول سورة البقرة.")]
    assert len(pointers) > 20
    for chunk in pointers:
        says_more = any(len(quran[key].words) > 1 for key in chunk.verse_keys)
        assert chunk.truncated == says_more == (not chunk.is_sound(0, 5)), chunk.id
