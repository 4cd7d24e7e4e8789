"""Reads the text layer of a PDF."""

from qbm.review.document import Block


def read_pdf(content: bytes, name: str) -> tuple[list[Block], list[str]]:
    import io

    from pypdf import PdfReader

    from qbm.review.readers.text import read_plain

    return read_plain("\n".join(p.extract_text() for p in PdfReader(io.BytesIO(content)).pages)), []
