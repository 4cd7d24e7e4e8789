"""From a file to a document."""

from pathlib import Path, PurePath

from qbm.errors import InvalidInputError
from qbm.review.document import Block, Document, Format
from qbm.review.structure import assemble
from qbm.user_files import MAX_FILE_BYTES, decode, read_bytes

MAX_CHARACTERS = 2_000_000
MAX_PARAGRAPHS = 50_000
_FORMATS: dict[str, Format] = {
    ".docx": "docx",
    ".pdf": "pdf",
    ".md": "markdown",
    ".markdown": "markdown",
    ".txt": "text",
    ".text": "text",
    "": "text",
}
_OLD_OFFICE_FILE = bytes.fromhex("d0cf11e0")


def read_document(path: Path) -> Document:
    return parse_document(read_bytes(path), path.name)


def parse_document(content: bytes, name: str) -> Document:
    """The document in a file's bytes. The name's ending gives its format."""
    format = _FORMATS.get(PurePath(name).suffix.lower())
    if not format:
        raise InvalidInputError(f"Cannot review {name}. Save it as .docx, .pdf, .md or .txt.")
    if len(content) > MAX_FILE_BYTES:
        raise InvalidInputError(f"{name} is over the limit of {MAX_FILE_BYTES:,} bytes.")
    if not content:
        raise InvalidInputError(f"{name} is empty.")
    if content.startswith(_OLD_OFFICE_FILE):
        raise InvalidInputError(
            f"{name} is encrypted with a password, or is an old .doc file. "
            "Save it as .docx with no password."
        )
    blocks, notes = _blocks(content, name, format)
    if not blocks:
        raise InvalidInputError(f"{name} holds no text.")
    check_length(sum(len(block.text) for block in blocks), name)
    if len(blocks) > MAX_PARAGRAPHS:
        raise InvalidInputError(f"{name} is over the limit of {MAX_PARAGRAPHS:,} paragraphs.")
    return Document(name, format, assemble(blocks), tuple(notes))


def check_length(characters: int, name: str) -> None:
    if characters > MAX_CHARACTERS:
        raise InvalidInputError(f"{name} is over the limit of {MAX_CHARACTERS:,} characters.")


def _blocks(content: bytes, name: str, format: Format) -> tuple[list[Block], list[str]]:
    # Each reader's library is slow to import.
    if format == "docx":
        from qbm.review.readers.docx import read_docx

        return read_docx(content, name), []
    if format == "pdf":
        from qbm.review.readers.pdf import read_pdf

        return read_pdf(content, name)
    from qbm.review.readers.text import read_markdown, read_plain

    text = "\n".join(decode(content, name).splitlines()).replace("\u00a0", " ")
    check_length(len(text), name)
    if "\0" in text:
        raise InvalidInputError(f"{name} is not text. Save it as .docx, .pdf, .md or .txt.")
    return (read_markdown if format == "markdown" else read_plain)(text), []
