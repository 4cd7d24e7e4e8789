"""A report as a file: JSON, a page, or Word with comments and tracked changes."""

from typing import Literal

from qbm.messages import speaking
from qbm.review.document import Document
from qbm.review.findings import Report

ExportFormat = Literal["docx", "html", "json"]
MEDIA_TYPES: dict[ExportFormat, str] = {
    "docx": "application/vnd.openxmlformats-officedocument.wordprocessingml.document",
    "html": "text/html; charset=utf-8",
    "json": "application/json",
}


def export(format: ExportFormat, report: Report, document: Document, content: bytes) -> bytes:
    """``content`` is the file from which the document was read."""
    with speaking(document.language):
        # Each writer's library is slow to import.
        if format == "docx":
            from qbm.review.output.word import commented_docx

            return commented_docx(report, document, content)
        if format == "html":
            from qbm.review.output.page import page

            return page(report, document).encode()
    return report.model_dump_json(indent=2).encode() + b"\n"
