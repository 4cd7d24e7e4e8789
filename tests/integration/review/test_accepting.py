"""What is left of a manuscript when its author accepts every change in LibreOffice."""

import io
import shutil
import subprocess
from pathlib import Path

import docx
import pytest
from pydantic import TypeAdapter

from qbm.review.decisions import Decision, decided
from qbm.review.document import Document
from qbm.review.findings import Report
from qbm.review.output import export
from qbm.review.pipeline import review
from qbm.review.readers import parse_document

HERE = Path(__file__).parent
THANKS = "﴿لئن شكرتم لأزيدنكم ولئن كفرتم إن عذابي لشديد) [إبراهيم: ٧]. والشكر قرين الصبر."
PAPER = [
    "الصبر والشكر",
    f"وقال سبحانه: {THANKS}",
    "قال تعالى: ﴿إنّما يوفى الصابرون، ثوابهم بغير حساب [الزمر: ١٠]. وهذا وعد.",
    "وقال تعالى: ﴿إن الله مع الصابرين﴾ [البقرة: ١٥٥].",
    "والصبر في في البلاء.",
    "وبه تتم النعمة.",
]
RIGHT = [p.replace("ثوابهم", "أجرهم").replace("١٥٥", "١٥٣").replace("في في", "في") for p in PAPER]
ACCEPT_ALL = """<?xml version="1.0"?>
<script:module xmlns:script="http://openoffice.org/2000/script" script:name="Module1"
 script:language="StarBasic">
Sub AcceptAll(path As String)
  file = StarDesktop.loadComponentFromURL(ConvertToURL(path), "_blank", 0, Array())
  helper = createUnoService("com.sun.star.frame.DispatchHelper")
  frame = file.CurrentController.Frame
  helper.executeDispatch(frame, ".uno:AcceptAllTrackedChanges", "", 0, Array())
  Dim options(1) As New com.sun.star.beans.PropertyValue
  options(0).Name = "FilterName" : options(0).Value = "Text (encoded)"
  options(1).Name = "FilterOptions" : options(1).Value = "UTF8"
  file.storeToURL(ConvertToURL(path + ".txt"), options())
  file.close(True)
End Sub
</script:module>"""


@pytest.fixture(scope="module")
def accepted(tmp_path_factory):
    """The lines of a Word file, once LibreOffice has accepted all its changes."""
    if not shutil.which("soffice"):
        pytest.skip("needs LibreOffice")
    folder = tmp_path_factory.mktemp("office")
    office = ["soffice", f"-env:UserInstallation={folder.as_uri()}", "--headless"]
    subprocess.run([*office, "--terminate_after_init"], check=True, timeout=200)
    (folder / "user/basic/Standard/Module1.xba").write_text(ACCEPT_ALL)

    def accepted(content):
        (path := folder / "x.docx").write_bytes(content)
        macro = f'macro:///Standard.Module1.AcceptAll("{path}")'
        subprocess.run([*office, macro], check=True, timeout=200)
        return Path(f"{path}.txt").read_text("utf-8-sig").splitlines()

    return accepted


@pytest.fixture(scope="module")
def reviewed(snapshot):
    file = docx.Document()
    for text in PAPER:
        file.add_paragraph(text)
    file.save(saved := io.BytesIO())
    document = parse_document(saved.getvalue(), "paper.docx")
    return review(document, lambda: snapshot), document, saved.getvalue()


def test_accepting_all_mends_the_faults_and_nothing_else(accepted, reviewed):
    report, *manuscript = reviewed
    made = {
        f.id: Decision(status="accepted", new_text=None if f.proposed_edit else "صياغتي")
        for f in report.findings
    }
    assert "no_scope" in [f.metadata["check"] for f in report.findings]
    assert accepted(export("docx", decided(report, made), *manuscript)) == RIGHT


def test_with_nothing_decided_the_text_is_as_it_was(accepted, reviewed):
    report, *manuscript = reviewed
    assert accepted(export("docx", decided(report, {}), *manuscript)) == PAPER


def test_a_review_of_format_1_keeps_its_sound_edits_and_cuts_no_prose():
    """Its files were written by the release of that format, which read hidden text."""
    report = Report.model_validate_json((HERE / "format_1/report.json").read_bytes())
    document = TypeAdapter(Document).validate_json((HERE / "format_1/document.json").read_bytes())
    content = (HERE / "format_1/paper.docx").read_bytes()
    made = {
        f.id: Decision(status="accepted", new_text=None if f.proposed_edit else "صياغتي")
        for f in report.findings
    }
    marked = export("docx", decided(report, made), document, content)
    assert [p.text for p in parse_document(marked, "x.docx").paragraphs] == [
        "الصبر والشكر",
        f"وقال سبحانه: {THANKS}",
        "قال تعالى: ﴿إنما يوفى الصابرون أجرهم بغير حساب﴾ [الزمر: ١٠].",
        "وقال تعالى: ﴿إن الله مع الصابرين﴾ [البقرة: ١٥٣].",
        "والصبر في البلاء.",
        "وبه تتم النعمة.",
    ]
    assert len(docx.Document(io.BytesIO(marked)).comments) == len(report.findings)
