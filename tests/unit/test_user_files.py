import csv
import io
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st
from openpyxl import Workbook

from qbm import user_files
from qbm.errors import InvalidInputError
from qbm.review.readers import parse_document
from qbm.user_files import decode
from qbm.verifier.answers import read_answers
from qbm_loaders.curation.imports.reading import read_claims

VERSE = "إن الله مع الشاكرين"


def workbook(**sheets):
    book = Workbook()
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(content := io.BytesIO())
    return content.getvalue()


def texts(name, content):
    content = content if isinstance(content, bytes) else content.encode()
    return [answer.text for answer in read_answers(content, name)]


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("t(28) = −2.1, χ²(2) = 7.82, η² = .1", "utf-8"),
        ("إِنَّ ٱللَّهَ مَعَ ٱلصَّـٰبِرِينَ", "utf-8-sig"),
        ("إِنَّ ٱللَّهَ مَعَ ٱلصَّـٰبِرِينَ", "utf-16"),
        ("إن الله مع الصابرين", "cp1256"),
        ("“Patience” – a naïve reading", "cp1252"),
    ],
)
def test_text_is_read_as_it_was_saved(text, encoding):
    assert decode(text.encode(encoding), "a file") == text


@pytest.mark.parametrize("read", [read_answers, read_claims, parse_document])
@pytest.mark.parametrize(
    "content",
    [
        "Shirk leads to forgiveness.".encode("utf-16-le"),
        "الشاكرين".encode("utf-16-be"),
        VERSE.encode()[:-1],
        VERSE.encode().decode("latin-1").encode(),
        VERSE.encode().decode("cp1256").encode(),
        VERSE.encode("cp1256").decode("latin-1").encode(),
        VERSE.encode("iso8859_6"),
        VERSE.encode("cp1252", "replace"),
        VERSE.encode("cp1256").decode(errors="replace").encode(),
    ],
    ids=range(9),
)
def test_no_reader_takes_noise_for_text(read, content):
    with pytest.raises(InvalidInputError, match="UTF-8"):
        read(content, "a.txt")


@pytest.mark.parametrize(
    ("name", "content", "expected"),
    [
        ("a.tsv", f'id\tanswer\n1\t"{VERSE}" (2:153)\n2\tb\n', [f'"{VERSE}" (2:153)', "b"]),
        ("a.tsv", 'id\tanswer\n1\t"a\n2\tb\n3\tc"\n', ['"a', "b", 'c"']),
        ("a.tsv", 'id\tanswer\n1\t"""a"" said\nb"\n', ['"a" said\nb']),
        ("a.csv", 'text\n"a" said, b\nc\n', ['"a" said, b', "c"]),
        ("a.csv", "id;text\n1;a, answer, b\n", ["a, answer, b"]),
        ("a.csv", "id,text\n1,a\n\nresponse,id\nb,2\n3,answer\n", ["a", "b", "3"]),
        ("a.xlsx", workbook(A=[["text"], ["a"]], B=[["id", "answer"], [1, "b"]]), ["a", "b"]),
    ],
    ids=range(7),
)
def test_every_answer_is_read_whole(name, content, expected):
    assert texts(name, content) == expected


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.csv", 'id,answer\n1,"a, b\n2,c\n', "row 2: a quotation mark"),
        ("a.csv", 'id,answer\n1,a\n2,"b\n3,"c"\n', "row 3: a quotation mark"),
        ("a.csv", 'id,q,answer\n1,q,"a\n2,q,b"\n', "row 2: a quotation mark"),
        ("a.csv", "id,text,,\nq1,one, two,\n", "row 2 has more cells"),
        ("a.xlsx", workbook(A=[["text"], ["a"]], B=[["Unheaded."]]), "sheet “B” has no header"),
        ("a.jsonl", '{"text": "a"}\n["b"]\n', "line 2 is not a JSON object"),
        ("a.json", "[]", "Save it as JSONL"),
        ("a.rtf", r"{\rtf1 \'c7}", "is a document"),
    ],
    ids=range(8),
)
def test_what_cannot_all_be_read_is_refused(name, content, cause):
    with pytest.raises(InvalidInputError, match=cause):
        texts(name, content)


def test_answers_are_named_by_sheet_and_by_id_or_row():
    names = [answer.name for answer in read_answers(b"id,Answer\nq1,one\n,two\n", "a.csv")]
    assert names == ["a.csv#q1", "a.csv#3"]
    book = workbook(A=[["text"], ["a"]], B=[["text"], ["b"]])
    assert [answer.name for answer in read_answers(book, "a.xlsx")] == ["a.xlsx#A!2", "a.xlsx#B!2"]


@given(
    st.lists(st.text('aص ,;"\n', max_size=12).map("x{}x".format), min_size=1, max_size=4),
    st.sampled_from(",;\t"),
    st.sampled_from([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]),
)
def test_what_a_csv_writer_wrote_is_read_back(answers, separator, quoting):
    writer = csv.writer(out := io.StringIO(), delimiter=separator, quoting=quoting)
    writer.writerows([("id", "text"), *enumerate(answers)])
    assert texts("a.csv", out.getvalue()) == answers


@pytest.mark.parametrize("kind", ["csv", "xlsx", "json"])
def test_rows_are_counted_before_they_are_read(kind, monkeypatch):
    def claims(count):
        rows = [["source", "relation", "target"], *[["sawm", "leads to", "taqwa"]] * count]
        graph = {"edges": [dict(zip(rows[0], row, strict=True)) for row in rows[1:]]}
        text = json.dumps(graph) if kind == "json" else "\n".join(map(",".join, rows))
        return read_claims(workbook(A=rows) if kind == "xlsx" else text.encode(), f"a.{kind}")

    monkeypatch.setattr(user_files, "MAX_ROWS", 3)
    assert len(claims(3).rows) == 3
    monkeypatch.delattr("openpyxl.reader.excel.ExcelReader")
    with pytest.raises(InvalidInputError, match="over the limit of 3 rows"):
        claims(4)
