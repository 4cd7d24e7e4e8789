import io
from datetime import time, timedelta

import pytest
from openpyxl import Workbook

from qbm.errors import InvalidInputError
from qbm.graph.intake.assessment import assess, best
from qbm_loaders.curation.imports.reading import read_claims

FASTING = "BEH_SPI_FASTING LEADS_TO BEH_SPI_TAQWA"
WORDS = "كتب عليكم الصيام … لعلكم تتقون"
HEADER = "source,relation,target,verse,quote\n"


@pytest.fixture
def read(corpus):
    def outcomes(content):
        claims = read_claims(content if isinstance(content, bytes) else content.encode(), "a file")
        found = [best(assess(corpus, row)) for row in claims.rows]
        return [(f.status, str(f.claim or ""), str(f.verses or "")) for f in found]

    return outcomes


def workbook(**sheets):
    book = Workbook()
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(content := io.BytesIO())
    return content.getvalue()


@pytest.mark.parametrize(
    "content",
    [
        f"source_id,edge_type,target_id,verse_key,quote\n{FASTING.replace(' ', ',')},2:183,{WORDS}",
        f"Edges\n\nFrom;Type;To;Ref;Text\r\n;;;;\r\n Fasting ;leads to;taqwa;Q 2:183;{WORDS}\r\n",
        f"المصدر\tالعلاقة\tالهدف\tالآية\tالنص\nالصيام\tيؤدي إلى\tالتقوى\tالبقرة ١٨٣\t{WORDS}",
        f"من،العلاقة،إلى،السورة،رقم الآية،الشاهد\nصوم،يؤدي،تقوى،2،183،{WORDS}".encode("cp1256"),
        f"Quote,Surah,Ayah,Target,Relation,Source\n{WORDS},2.0,1.83E+02,sawm,results from,taqwa",
        f"from,relation,to,source,evidence\nsawm,LEADS_TO,taqwa,Quran,﴿{WORDS}﴾ [البقرة: 183]",
        f"Source (المصدر),Relation,Target / الهدف,الآية,الموضع\nsawm,leads,taqwa,{WORDS},2:183",
    ],
    ids=range(7),
)
def test_one_edge_however_it_is_typed(read, content):
    assert read(content) == [("located", FASTING, "2:183")]


def test_each_row_says_what_became_of_it(read):
    rows = {
        "fasting,leads to,taqwa,2:183,": "unquoted",
        "fasting,leads to,taqwa,,": "unquoted",
        f"fasting,leads to,taqwa,,{WORDS}": "located",
        f"fasting,leads to,taqwa,2:184,{WORDS}": "not_found",
        f"fasting,leads to,taqwa,2:999,{WORDS}": "bad_reference",
        "worship,leads to,taqwa,1:5,إياك": "ambiguous",
        "=SUM(A1),leads to,taqwa,2:183,": "unknown_entity",
        "fasting,COMPLEMENTS,taqwa,2:183,": "unsupported",
        f"fasting,CO_OCCURS_WITH,taqwa,2:183,{WORDS}": "unsupported",
        "fasting,leads to,,2:183,": "invalid",
        "fasting,leads to,sawm,2:183,": "invalid",
        "fasting,leads to,taqwa,2:183,كتب عليكم, الصيام": "invalid",
    }
    assert [status for status, *_ in read(HEADER + "\n".join(rows))] == list(rows.values())


@pytest.mark.parametrize(
    "cell", [time(4, 33), timedelta(hours=2, minutes=153), 273 / 1440, "4:33", "4:33:00 AM"]
)
def test_the_words_show_which_verse_a_time_was(read, cell):
    rows = [HEADER.strip().split(","), ["prayer", "strengthens", "sabr", cell, "استعينوا بالصبر"]]
    assert [(status, verse) for status, _, verse in read(workbook(edges=rows))] == [
        ("located", "2:153")
    ]


def test_a_time_without_words_is_not_guessed(read):
    cells = [time(4, 33), time(2, 45), timedelta(hours=103, minutes=3), "4:33"]
    rows = [HEADER.split(",")[:4], *(["prayer", "strengthens", "sabr", cell] for cell in cells)]
    assert [(status, verse) for status, _, verse in read(workbook(edges=rows))] == [
        ("bad_reference", ""),
        ("unquoted", "2:45"),
        ("unquoted", "103:3"),
        ("unquoted", "4:33"),
    ]


def test_a_link_is_never_made_of_a_relation_whose_target_is_unread(read):
    assert read("source,relation,goal,verse\nsawm,leads to,taqwa,2:183\nsabr,ورد في,,2:45") == [
        ("invalid", "", ""),
        ("unquoted", "BEH_EMO_PATIENCE MENTIONED_IN 2:45", "2:45"),
    ]


def test_every_sheet_is_read_or_named(read):
    content = workbook(
        About=[["Collected in Ramadan"]],
        Edges=[["source", "type", "target", "mine"], ["sawm", "LEADS_TO", "taqwa", "yes"]],
        Links=[["السلوك", "الآية", "النص"], ["الصبر", "2:153", "بالصبر"]],
    )
    assert [claim for _, claim, _ in read(content)] == [
        FASTING,
        "BEH_EMO_PATIENCE MENTIONED_IN 2:153",
    ]
    about, column = read_claims(content, "a file").notes
    assert "“About”" in about and "mine" in column


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "empty"),
        (b"a,b\n1,2", "no header"),
        (b'{"nodes": [', "not valid JSON"),
        (b'{"nodes": []}', "no list of edges"),
        (b'{"format_version": 99, "edges": []}', "Upgrade"),
        (b"PK\x03\x04 and no more", "not an Excel workbook"),
        (b"\xd0\xcf\x11\xe0", "Save it as .xlsx"),
        (f'{HEADER}a,b,c,2:1,"x\nd,e,f,2:2,y\n'.encode(), "row 2: a quotation mark"),
    ],
)
def test_a_file_that_cannot_be_read_names_the_cause(content, cause):
    with pytest.raises(InvalidInputError, match=cause):
        read_claims(content, "a file")
