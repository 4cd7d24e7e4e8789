import io
import zipfile

import docx
import pytest
from docx.enum.style import WD_STYLE_TYPE
from docx.opc.constants import CONTENT_TYPE, RELATIONSHIP_TYPE
from docx.opc.packuri import PackURI
from docx.opc.part import Part
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls
from hypothesis import given
from hypothesis import strategies as st
from pypdf import PdfWriter
from pypdf.generic import DecodedStreamObject, DictionaryObject, NameObject

from qbm.errors import InvalidInputError
from qbm.review.readers import parse_document
from qbm.review.readers.direction import reading_order
from qbm.review.readers.glyphs import Line
from qbm.verifier.quotations.glyphs import GLYPH

FULL_LINE = "Patience is the theme of this line, which runs on to the edge of"


def pdf(*pages, password=None):
    """Each page is a list of (x, y, size, text), or else the bytes of its drawing."""
    writer = PdfWriter()
    font = {"/Type": "/Font", "/Subtype": "/Type1", "/BaseFont": "/Courier"}
    font = DictionaryObject({NameObject(key): NameObject(name) for key, name in font.items()})
    for drawing in pages:
        page, stream = writer.add_blank_page(600, 800), DecodedStreamObject()
        if not isinstance(drawing, bytes):
            lines = (f"BT /F {size} Tf {x} {y} Td ({text}) Tj ET" for x, y, size, text in drawing)
            drawing = "\n".join(lines).encode()
        stream.set_data(drawing)
        page.replace_contents(stream.flate_encode(1))
        fonts = DictionaryObject({NameObject("/F"): font})
        page[NameObject("/Resources")] = DictionaryObject({NameObject("/Font"): fonts})
    if password is not None:
        writer.encrypt(password, "owner", algorithm="AES-128")
    writer.write(saved := io.BytesIO())
    return saved.getvalue()


def word_file(*paragraphs):
    file = docx.Document()
    for runs in paragraphs:
        file.element.body.insert(-1, parse_xml(f"<w:p {nsdecls('w')}>{runs}</w:p>"))
    file.save(saved := io.BytesIO())
    return saved.getvalue()


def swollen_word_file():
    with zipfile.ZipFile(saved := io.BytesIO(), "w", zipfile.ZIP_DEFLATED, compresslevel=1) as file:
        file.writestr("word/document.xml", bytes(41_000_000))
    return saved.getvalue()


def read(content, name):
    return [(p.kind, p.text) for p in parse_document(content, name).paragraphs]


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.pdf", lambda: pdf([], []), "scanned"),
        ("a.pdf", lambda: pdf([(50, 700, 10, FULL_LINE)], password="x"), "encrypted"),
        ("a.pdf", lambda: pdf([(50, 700, 10, FULL_LINE)])[:300], "corrupt"),
        ("a.pdf", lambda: pdf(b" " * 51_000_000), "unpacked"),
        ("a.docx", lambda: word_file("")[:2000], "corrupt"),
        ("a.docx", lambda: bytes.fromhex("d0cf11e0a1b11ae1") + bytes(600), "encrypted"),
        ("a.docx", swollen_word_file, "unpacked"),
        ("a.docx", word_file, "no text"),
        ("a.txt", lambda: bytes(50_000_001), "over the limit"),
        ("a.txt", lambda: b"word " * 500_000, "over the limit"),
        ("a.txt", bytes, "empty"),
        ("a.odt", lambda: b"x", "Save it as"),
    ],
)
def test_a_file_that_cannot_be_read_is_refused_with_the_cause(name, content, cause):
    with pytest.raises(InvalidInputError, match=cause):
        parse_document(content(), name)


def test_a_pdf_gives_paragraphs_over_pages_without_their_margins():
    first = [
        (50, 760, 10, "A Journal"),
        (50, 700, 16, "On Patience"),
        (50, 670, 10, FULL_LINE),
        (50, 80, 8, "1 A note, in smaller type."),
        (300, 30, 10, "1"),
    ]
    second = [(50, 760, 10, "A Journal"), (50, 700, 10, "the page, and ends on the next.")]
    document = parse_document(pdf(first, second, [], password=""), "a.pdf")
    assert [(p.kind, p.text) for p in document.paragraphs] == [
        ("title", "On Patience"),
        ("body", f"{FULL_LINE} the page, and ends on the next."),
        ("footnote", "1 A note, in smaller type."),
    ]
    assert document.notes[0].endswith("not read: 3.")


@pytest.mark.parametrize(
    ("drawn", "typed"),
    [
        (".]١٥٣ :ةرقبلا[ ﴾ربصلا﴿ لاق", "قال ﴿الصبر﴾ [البقرة: ١٥٣]."),
        (".[١٥٣ :ةرقبلا] ﴾ربصلا﴿ لاق", "قال ﴿الصبر﴾ [البقرة: ١٥٣]."),
        (
            ".F(2, 57) = 3.4, p = .04 ،ةلاد قورفلا تناكو",
            "وكانت الفروق دالة، F(2, 57) = 3.4, p = .04.",
        ),
        ("p = 0.02 ،7.82 = )2(²اك ةميق", "قيمة كا²(2) = 7.82، p = 0.02"),
        ("وكانت نتيجة الدراسة دالة هنا", "وكانت نتيجة الدراسة دالة هنا"),
        ("The word ليمج ربص means patience.", "The word صبر جميل means patience."),
    ],
)
def test_a_drawn_line_is_put_in_reading_order(drawn, typed):
    assert reading_order([[Line(list(drawn), 0, 100, 0, 10)]]) == [[typed]]


def test_word_runs_are_joined_with_insertions_and_without_deletions():
    runs = (
        "<w:r><w:rPr><w:i/></w:rPr><w:t>t</w:t></w:r><w:r><w:t>(28)=</w:t></w:r>"
        "<w:del><w:r><w:delText>9</w:delText></w:r></w:del><w:ins><w:r><w:t>2.2</w:t></w:r></w:ins>"
    )
    assert read(word_file(runs), "a.docx") == [("body", "t(28)=2.2")]


def formatted(text, format):
    return f"<w:r><w:rPr>{format}</w:rPr><w:t>{text}</w:t></w:r>"


def in_font(text, font):
    return formatted(text, f'<w:rFonts w:ascii="{font}" w:hAnsi="{font}" w:cs="{font}"/>')


def symbols(font, *codes):
    return "".join(f'<w:r><w:sym w:font="{font}" w:char="{code}"/></w:r>' for code in codes)


@pytest.mark.parametrize(
    ("runs", "text"),
    [
        (symbols("Symbol", "F03C", "F03D", "F03E", "F0B1", "006D", "F044"), "<=>±μΔ"),
        (in_font("c", "Symbol") + in_font("\uf0a3\uf061", "Symbol") + formatted("c", ""), "χ≤αc"),
        (symbols("Wingdings", "F04A") + symbols("Symbol", "no") + formatted("a", ""), "a"),
        (in_font("ﭽ", "QCF_BSML") + in_font("ﭢ ﭣ", "QCF_P001") + in_font("ﭼ", "QCF_BSML"), "﴿_ _﴾"),
        (in_font("ﱃ نص", "QCF2002"), "_ نص"),
        (symbols("HQPB1", "F0C9", "F04F") + in_font("ó¡0", "HQPB2"), "_____"),
        (formatted("a", "<w:vanish/>") + formatted("b", '<w:vanish w:val="0"/>'), "b"),
    ],
)
def test_word_text_is_read_as_it_shows(runs, text):
    assert read(word_file(runs), "a.docx") == [("body", text.replace("_", GLYPH))]


def test_text_that_a_style_hides_is_left_out_with_a_note():
    file = docx.Document()
    file.styles.add_style("Secret", WD_STYLE_TYPE.CHARACTER).font.hidden = True
    file.styles.add_style("Aside", WD_STYLE_TYPE.CHARACTER).base_style = file.styles["Secret"]
    file.add_paragraph("الصبر ضياء.").add_run(" مسودة", "Aside")
    file.save(saved := io.BytesIO())
    document = parse_document(saved.getvalue(), "a.docx")
    assert [paragraph.text for paragraph in document.paragraphs] == ["الصبر ضياء."]
    assert document.notes == ("لم يُقرأ النص المخفي.",)


def test_a_deleted_paragraph_mark_joins_its_paragraphs():
    mark = "<w:pPr><w:rPr><w:del/></w:rPr></w:pPr>"
    parts = ["t(28)=", "2.20,", "p=.04.", "Last."]
    marks = [mark, mark, "", mark]
    content = word_file(*(m + formatted(part, "") for m, part in zip(marks, parts, strict=True)))
    assert read(content, "a.docx") == [("body", "t(28)=2.20,p=.04."), ("body", "Last.")]


@pytest.mark.parametrize("turn", ["0 1 -1 0 600 0", "0 -1 1 0 0 800", "-1 0 0 -1 600 800"])
def test_a_sideways_page_is_read_and_a_stamp_up_the_margin_is_not(turn):
    lines = f"BT /F 10 Tf 50 500 Td ({FULL_LINE}) Tj 0 -12 Td (the page.) Tj ET"
    stamp = f"q {turn} cm BT /F 10 Tf 50 20 Td (arXiv) Tj ET Q"
    for drawing in (f"{turn} cm {lines}", f"{stamp} {lines}"):
        assert read(pdf(drawing.encode()), "a.pdf") == [("body", f"{FULL_LINE} the page.")]


def test_word_tables_and_called_footnotes_are_read():
    file = docx.Document()
    call = parse_xml(f'<w:r {nsdecls("w")}><w:footnoteReference w:id="2"/></w:r>')
    file.add_paragraph("It rose.")._p.append(call)
    file.add_table(1, 2).cell(0, 1).text = "2.20"
    notes = "".join(
        f'<w:footnote w:id="{id}"><w:p><w:r><w:t>Note {id}.</w:t></w:r></w:p></w:footnote>'
        for id in (1, 2)
    )
    xml = f"<w:footnotes {nsdecls('w')}>{notes}</w:footnotes>".encode()
    part = Part(PackURI("/word/footnotes.xml"), CONTENT_TYPE.WML_FOOTNOTES, xml, file.part.package)
    file.part.relate_to(part, RELATIONSHIP_TYPE.FOOTNOTES)
    file.save(saved := io.BytesIO())
    body, cell, note = parse_document(saved.getvalue(), "a.docx").paragraphs
    assert body.calls == ((8, note.note),)
    assert (cell.cell, cell.text, note.text) == ((0, 0, 1), "2.20", "Note 2.")


def test_markdown_gives_roles_ids_and_notes():
    text = "# A Title\n\n##\u00a02. Methods\n\nWe *asked*.[^a] See vol. 2 too.\n\n[^a]: A note."
    *_, body, note = parse_document(text.encode(), "a.md").paragraphs
    assert (body.id, body.role, body.calls) == ("p_003", "methods", ((9, "a"),))
    assert [(s.id, s.text) for s in body.sentences] == [
        ("p_003_s_001", "We asked."),
        ("p_003_s_002", "See vol. 2 too."),
    ]
    assert (note.kind, note.note) == ("footnote", "a")


@pytest.mark.parametrize("gap", ["\t", " | ", "    "])
def test_plain_text_is_unwrapped_and_its_tables_are_parted(gap):
    rows = "\n".join(gap.join(row) for row in [("Scale", "t", "p"), ("Hope", "2.2", ".04")])
    found = read(f"Results\r\n\r\n{FULL_LINE}\r\nthe page.\r\n\r\n{rows}".encode(), "a.txt")
    assert found[:2] == [("heading", "Results"), ("body", f"{FULL_LINE} the page.")]
    assert found[2:] == [("table", cell) for cell in ("Scale", "t", "p", "Hope", "2.2", ".04")]


@given(st.text("ab Tصبرَ.؟\n#|>[^]:1𝑡", max_size=60), st.sampled_from(["a.md", "a.txt"]))
def test_sentences_stand_at_their_offsets(text, name):
    for paragraph in parse_document(f"Go.\n\n{text}".encode("utf-8-sig"), name).paragraphs:
        for sentence in paragraph.sentences:
            assert paragraph.text[sentence.start : sentence.end] == sentence.text != ""
