"""From a file to a document."""

from dataclasses import replace
from pathlib import Path, PurePath

from qbm.errors import InvalidInputError
from qbm.messages import say, speaking
from qbm.review.document import Block, Document, Format, Unread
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
        raise InvalidInputError(say("manuscript-format", name=name))
    if len(content) > MAX_FILE_BYTES:
        raise InvalidInputError(say("manuscript-over-bytes", name=name, limit=MAX_FILE_BYTES))
    if not content:
        raise InvalidInputError(say("manuscript-empty", name=name))
    if content.startswith(_OLD_OFFICE_FILE):
        raise InvalidInputError(say("manuscript-old-or-locked", name=name))
    blocks, unread = _blocks(content, name, format)
    if not blocks:
        raise InvalidInputError(say("manuscript-no-text", name=name))
    check_length(sum(len(block.text) for block in blocks), name)
    if len(blocks) > MAX_PARAGRAPHS:
        raise InvalidInputError(say("manuscript-over-paragraphs", name=name, limit=MAX_PARAGRAPHS))
    document = Document(name, format, assemble(blocks))
    with speaking(document.language):
        return replace(document, notes=(unread(),) if unread else ())


def check_length(characters: int, name: str) -> None:
    if characters > MAX_CHARACTERS:
        raise InvalidInputError(say("manuscript-over-characters", name=name, limit=MAX_CHARACTERS))


def _blocks(content: bytes, name: str, format: Format) -> tuple[list[Block], Unread]:
    # Each reader's library is slow to import.
    if format == "docx":
        from qbm.review.readers.docx import read_docx

        return read_docx(content, name)
    if format == "pdf":
        from qbm.review.readers.pdf import read_pdf

        return read_pdf(content, name)
    from qbm.review.readers.text import read_markdown, read_plain

    text = "\n".join(decode(content, name).splitlines()).replace("\u00a0", " ")
    check_length(len(text), name)
    return (read_markdown if format == "markdown" else read_plain)(text), None
