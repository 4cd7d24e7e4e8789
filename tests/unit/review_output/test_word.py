"""Comments and tracked changes in the author's own file."""

import io
import re
import shutil
import subprocess
from functools import cache
from itertools import count, pairwise
from xml.sax.saxutils import escape
from zipfile import ZipFile

import docx
import pytest
from docx.opc.constants import CONTENT_TYPE, RELATIONSHIP_TYPE
from docx.opc.packuri import PackURI
from docx.opc.part import XmlPart
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls, qn
from hypothesis import given, settings
from hypothesis import strategies as st
from lxml import etree

from qbm.review.decisions import Decision, decided
from qbm.review.output import export
from qbm.review.readers import parse_document

NAMES = nsdecls("w", "m")
STORIES = ("word/document.xml", "word/footnotes.xml")
BY_ANN = 'w:id="{id}" w:author="Ann"'
FORMATS = ["", "<w:b/>", "<w:i/><w:rtl/>", f"<w:b/><w:rPrChange {BY_ANN}><w:rPr/></w:rPrChange>"]
WRAPPERS = [
    "{}",
    f"<w:ins {BY_ANN}>{{}}</w:ins>",
    '<w:hyperlink w:anchor="top">{}</w:hyperlink>',
    f'<w:hyperlink w:anchor="top"><w:ins {BY_ANN}>{{}}</w:ins></w:hyperlink>',
    "<w:sdt><w:sdtContent>{}</w:sdtContent></w:sdt>",
    f"{{}}<w:del {BY_ANN}><w:r><w:delText>gone</w:delText></w:r></w:del>",
    '<w:bookmarkStart w:id="{id}" w:name="mark"/>{}',
]
CALL = '<w:footnoteReference w:id="2"/>'
SEPARATORS = "".join(
    f'<w:footnote w:type="{kind}" w:id="{id}"><w:p><w:r><w:{kind}/></w:r></w:p></w:footnote>'
    for id, kind in enumerate(["separator", "continuationSeparator"])
)


def run(text, format="", then=""):
    words = f'<w:t xml:space="preserve">{escape(text)}</w:t>'
    return f"<w:r>{format and f'<w:rPr>{format}</w:rPr>'}{words}{then}</w:r>"


@cache
def blank():
    """Without the template's styles, which would be most of what there is to parse and save."""
    file = docx.Document()
    file.styles.element.clear()
    for id, link in list(file.part.rels.items()):
        if not link.reltype.endswith("styles"):
            del file.part.rels[id]
    file.save(saved := io.BytesIO())
    return saved.getvalue()


def word_file(body, cell="", note=""):
    ids = count(3)

    def parsed(xml):
        first, *rest = xml.split("{id}")
        return parse_xml(first + "".join(f"{next(ids)}{part}" for part in rest))

    file = docx.Document(io.BytesIO(blank()))
    for xml in (
        f"<w:p {NAMES}>{body}<w:r>{CALL}</w:r></w:p>",
        f"<w:tbl {NAMES}><w:tr><w:tc><w:p>{cell}</w:p></w:tc></w:tr></w:tbl>",
    ):
        file.element.body.sectPr.addprevious(parsed(xml))
    notes = f'{SEPARATORS}<w:footnote w:id="2"><w:p>{note}</w:p></w:footnote>'
    root = parsed(f"<w:footnotes {NAMES}>{notes}</w:footnotes>")
    uri, package = PackURI("/word/footnotes.xml"), file.part.package
    part = XmlPart(uri, CONTENT_TYPE.WML_FOOTNOTES, root, package)
    file.part.relate_to(part, RELATIONSHIP_TYPE.FOOTNOTES)
    file.save(saved := io.BytesIO())
    return saved.getvalue()


def parts(content, names=STORIES):
    archive = ZipFile(io.BytesIO(content))
    return [etree.fromstring(archive.read(name)) for name in names if name in archive.namelist()]


def name(element):
    return etree.QName(element).localname


def is_ours(element):
    return element.get(qn("w:author")) == "QBM"


def rejected(content):
    """Each character or other leaf, with its formatting and all that encloses it."""
    leaves = []
    for node in (node for root in parts(content) for node in root.iter()):
        above = list(node.iterancestors())
        inserted = any(is_ours(a) and name(a) == "ins" for a in above)
        if len(node) or inserted or name(node).startswith("comment"):
            continue
        if "rPr" not in map(name, [node, *above]):
            path = [(name(a), a.get(qn("w:author"))) for a in above if not is_ours(a)]
            format = [name(p) for rpr in above[0].findall(qn("w:rPr")) for p in rpr.iter()]
            leaves += [(char, format, path) for char in node.text or [name(node)]]
    return leaves


def texts(content):
    return [paragraph.text for paragraph in parse_document(content, "x.docx").paragraphs]


def commented(content):
    """The original words in each comment's range, in their order. † is a note's call alone."""
    ranges, open_ids, calls = {}, set(), set()
    for node in (node for root in parts(content) for node in root.iter()):
        id, ours = node.get(qn("w:id")), [name(a) for a in node.iterancestors() if is_ours(a)]
        if name(node) == "commentRangeStart":
            open_ids.add(id)
            ranges[int(id)] = ""
        elif name(node) == "footnoteReference":
            calls |= open_ids
        elif name(node) == "commentRangeEnd":
            open_ids.remove(id)
        elif ours != ["ins"] and (name(node) in ("t", "tab") or (ours and name(node) == "delText")):
            for id in open_ids:
                ranges[int(id)] += node.text or "\t"
    assert not open_ids
    return [ranges[id] or "†" * (str(id) in calls) for id in sorted(ranges)]


def comments(content):
    return [comment.text for comment in docx.Document(io.BytesIO(content)).comments]


words = st.lists(
    st.sampled_from(["a", "bc", " ", " ", "صَبْر", "،", "<&", "𝒳"]), min_size=1, max_size=5
)
runs = st.builds(
    run, words.map("".join), st.sampled_from(FORMATS), st.sampled_from(["", "", "<w:tab/>", CALL])
)
wrapped = st.builds(
    lambda wrapper, inside: wrapper.replace("{}", "".join(inside)),
    st.sampled_from(WRAPPERS),
    st.lists(runs, min_size=1, max_size=2),
)
paragraphs = st.lists(wrapped, min_size=1, max_size=3).map(lambda xml: "".join(xml) + run("."))


@settings(max_examples=40)
@given(paragraphs, paragraphs, paragraphs, st.data())
def test_rejecting_gives_the_original_and_accepting_the_edits(report_on, body, cell, note, data):
    content = word_file(body, cell, note)
    document, spans, expected = parse_document(content, "x.docx"), [], []
    for paragraph in document.paragraphs:
        text = paragraph.text
        cuts = sorted(data.draw(st.sets(st.integers(0, len(text)), min_size=2, max_size=4)))
        edited = text[: cuts[0]]
        for start, end in pairwise(cuts):
            old, more = text[start:end], "".join(data.draw(words))
            new = data.draw(st.sampled_from([more, "", old + more, more + old, more + old + more]))
            spans.append((paragraph, start, end, new))
            edited += new
        spans.append((paragraph, cuts[0] // 2, cuts[-1], None))
        expected.append(edited + text[cuts[-1] :])
    marked = export("docx", report_on(document, spans), document, content)

    assert rejected(marked) == rejected(content)
    if any(map(str.strip, expected)):
        assert texts(marked) == [text for text in expected if text.strip()]
    assert commented(marked) == ["†" if p.note else p.text[start:end] for p, start, end, _ in spans]
    assert not any(name(node).startswith("comment") for node in parts(marked)[1].iter())
    nodes = [
        node for root in parts(marked, (*STORIES, "word/comments.xml")) for node in root.iter()
    ]
    ids = [node.get(qn("w:id")) for node in nodes if node.get(qn("w:author"))]
    assert len(ids) == len(set(ids))
    for node in nodes:
        above = [name(a) for a in node.iterancestors()]
        assert name(node) not in ("ins", "commentReference") or not {"ins", "del"} & set(above)
        assert name(node) not in ("t", "footnoteReference") or "del" not in above


@pytest.fixture
def edit(report_on):
    def edit(content, *changes, name="x.docx"):
        document = parse_document(content, name)
        spans = [
            (p, p.text.index(old), p.text.index(old) + len(old), new)
            for old, new in changes
            for p in document.paragraphs
            if old in p.text
        ]
        return export("docx", report_on(document, spans), document, content)

    return edit


def tracked(content, kind):
    """The text and formatting of each run that is inserted, or deleted."""
    return [
        ("".join(run.itertext()), [name(p) for p in run.iterfind("{*}rPr/*") if not p.attrib])
        for change in parts(content)[0].iter(qn(f"w:{kind}"))
        for run in change
    ]


def test_only_the_words_that_differ_change_and_they_keep_format_and_direction(edit):
    content = word_file(
        run("It ") + run("causes", "<w:b/>") + run(" joy: ") + run("مَعَ اللهِ", FORMATS[2])
    )
    marked = edit(content, ("It causes joy", "It brings فرح joy"), ("مَعَ اللهِ", "مِنَ اللهِ Q"))
    assert tracked(marked, "del") == [("causes", ["b"]), ("مَعَ", ["i", "rtl"])]
    assert tracked(marked, "ins") == [
        ("brings ", ["b"]),
        ("فرح", ["b", "rtl"]),
        ("مِنَ", ["i", "rtl"]),
        (" ", ["i", "rtl"]),
        ("Q", ["i"]),
    ]


def test_an_edit_that_overlaps_another_or_lies_in_an_equation_is_only_a_comment(edit):
    equation = "<m:oMath><m:r><m:t>p = .01</m:t></m:r></m:oMath>"
    content = word_file(run("One two three, ") + equation)
    marked = edit(content, ("One two", "1 2"), ("two three", "2 3"), (".01", ".10"))
    assert texts(marked) == ["1 2 three, p = .01"]
    assert "“2 3”" in comments(marked)[1] and "finding 1" in comments(marked)[1]
    assert "“.10”" in comments(marked)[2] and "equation" in comments(marked)[2]
    assert rejected(marked) == rejected(content)


def test_the_order_of_a_shadda_and_its_vowel_is_no_change(edit):
    typed, canonical = "إِن\u0651\u064e", "إِن\u064e\u0651"
    marked = edit(word_file(run(f"{typed} الله")), (f"{typed} الله", f"{canonical} ربك"))
    assert tracked(marked, "del") == [("الله", [])]


def test_a_comment_on_a_text_box_stands_outside_it_and_quotes_it(edit):
    box = f"<w:pict><w:txbxContent><w:p>{run('Boxed words.')}</w:p></w:txbxContent></w:pict>"
    marked = edit(word_file(run("Outside.", then=box)), ("Boxed", "Framed"))
    assert texts(marked) == ["Outside.", "Framed words."]
    assert parts(marked)[0].find(".//{*}txbxContent//{*}commentRangeStart") is None
    assert "“Boxed”" in comments(marked)[0]


@pytest.mark.skipif(not shutil.which("soffice"), reason="needs LibreOffice")
def test_libreoffice_reads_every_comment_and_change(edit, tmp_path):
    inserted = WRAPPERS[1].replace("{}", run("beta "))
    body = run("alpha ") + inserted + WRAPPERS[2].format(run("gamma link"))
    content = word_file(body, run("delta cell"), run("epsilon note"))
    old = ("alpha", "beta", "gamma", "delta", "epsilon")
    (tmp_path / "x.docx").write_bytes(edit(content, *((word, word.upper()) for word in old)))
    profile = f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}"
    command = ["soffice", profile, "--headless", "--convert-to", "fodt", "x.docx"]
    subprocess.run(command, cwd=tmp_path, check=True, capture_output=True, timeout=200)
    read = etree.parse(tmp_path / "x.fodt")
    assert len(read.findall(".//{*}annotation")) == len(old)
    ours = [mark.tail for mark in read.iter("{*}change-start")]
    assert {word.upper() for word in old} <= set(ours)


def test_a_strict_file_is_read_and_stays_strict(edit):
    usual = ZipFile(io.BytesIO(word_file(run("One two."), note=run("A note."))))
    with ZipFile(strict := io.BytesIO(), "w") as archive:
        for part in usual.namelist():
            names = rb"schemas.openxmlformats.org/(wordprocessingml|officeDocument)/2006"
            archive.writestr(part, re.sub(names, rb"purl.oclc.org/ooxml/\1", usual.read(part)))
    marked = edit(strict.getvalue(), ("two", "three"))
    assert texts(marked) == ["One three.", "A note."]
    roots = parts(marked, (*STORIES, "word/comments.xml"))
    assert ["purl.oclc.org" in root.tag for root in roots] == [True] * 3


def test_an_edit_spares_hidden_text_and_is_not_written_in_the_symbol_font(edit):
    symbol = run("c \uf03c a", '<w:rFonts w:ascii="Symbol"/>')
    content = word_file(run("One ") + run("secret ", "<w:vanish/>") + run("two ") + symbol)
    marked = edit(content, ("One two", "Three"), ("<", "below"))
    assert texts(marked) == ["Three χ below α"]
    assert rejected(marked) == rejected(content)
    assert "secret" not in str(tracked(marked, "del"))


def test_only_what_is_accepted_is_tracked_once_decisions_are_taken(report_on):
    content = word_file(run("One two three four."))
    document = parse_document(content, "x.docx")
    (paragraph,) = document.paragraphs
    spans = [(0, 3, "1"), (4, 7, "2"), (8, 13, "3"), (14, 18, None)]
    report = report_on(document, [(paragraph, *span) for span in spans])
    made = {
        "f_001": Decision(status="accepted"),
        "f_002": Decision(status="pending", new_text="II"),
        "f_004": Decision(status="accepted", new_text="IV"),
    }
    marked = export("docx", decided(report, made), document, content)
    assert texts(marked) == ["1 two three IV."]
    assert "“two” with “2”" in comments(marked)[1] and "Your wording: II" in comments(marked)[1]
    assert "“three” with “3”" in comments(marked)[2]


def test_a_reviewed_file_can_be_reviewed_again(edit):
    once = edit(word_file(run("One two three.")), ("two", "four five"))
    twice = edit(once, ("five three", "six"))
    assert texts(twice) == ["One four six."]
    assert len(comments(twice)) == 2


def test_another_format_gets_a_new_file(edit):
    text = "# Title\n\nالصبر خُلُق.\n\n| a | b |\n|---|---|\n| | cell |\n\nA bell\x07 rings."
    marked = edit(text.encode(), ("cell", "box"), ("rings", "tolls\x00"), name="x.md")
    assert texts(marked) == ["Title", "الصبر خُلُق.", "a", "b", "box", "A bell  tolls ."]
    file = docx.Document(io.BytesIO(marked))
    assert [len(row.cells) for row in file.tables[0].rows] == [2, 2]
    arabic = file.paragraphs[1]
    assert all(run.font.rtl for run in arabic.runs) and arabic._p.xpath("w:pPr/w:bidi")
