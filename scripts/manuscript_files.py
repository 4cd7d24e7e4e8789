"""Saves a Markdown manuscript in the other formats that the review reads."""

import io
import re
import subprocess
from pathlib import Path

import docx
from docx.oxml import OxmlElement
from docx.text.paragraph import Paragraph

from qbm.review.document import Block
from qbm.review.readers.text import read_markdown
from qbm.text.arabic import is_arabic

_ARABIC_OR_NOT = re.compile(r"([\u0600-\u06ff\ufd3e\ufd3f][^A-Za-z]*|\b[tFrzp]\b)")


def as_text(markdown: str) -> str:
    text = ""
    for block in read_markdown(markdown):
        gap = "\n\n" if not block.cell or block.cell[1:] == (0, 0) else "\n\t"[block.cell[2] > 0]
        text += gap + block.text
    return text.lstrip() + "\n"


def as_docx(markdown: str) -> bytes:
    """Notes become plain paragraphs. Symbols are italic, and so in runs of their own."""
    file, blocks = docx.Document(), read_markdown(markdown)
    for block in blocks:
        if not (cell := block.cell):
            style = f"Heading {block.level}" if block.level else "Normal"
            _write(file.add_paragraph(style=style), block)
            continue
        if cell.row == cell.column == 0:
            last = max(b.cell for b in blocks if b.cell and b.cell.table == cell.table)
            table = file.add_table(last.row + 1, last.column + 1)
        _write(table.cell(cell.row, cell.column).paragraphs[0], block)
    file.save(saved := io.BytesIO())
    return saved.getvalue()


def as_pdfs(files: list[Path]) -> list[Path]:
    """Has LibreOffice print DOCX files of one folder."""
    folder = files[0].parent
    profile = f"-env:UserInstallation={(folder / 'office').absolute().as_uri()}"
    command = ["soffice", profile, "--headless", "--convert-to", "pdf", "--outdir", str(folder)]
    subprocess.run([*command, *map(str, files)], check=True, capture_output=True)
    return [file.with_suffix(".pdf") for file in files]


def _write(paragraph: Paragraph, block: Block) -> None:
    if re.match(r"[\W\d]*[ء-ي]", block.text):
        paragraph._p.get_or_add_pPr().append(OxmlElement("w:bidi"))
    for words in filter(None, _ARABIC_OR_NOT.split(block.text)):
        run = paragraph.add_run(words)
        run.italic = len(words) == 1 and words.isalpha()
        run.font.rtl = is_arabic(words)
