"""Opens and saves a Word file, in the usual form of the standard or in its Strict one."""

import io
import re
from zipfile import ZIP_DEFLATED, ZipFile

import docx
from docx.document import Document as WordFile
from docx.opc.constants import CONTENT_TYPE
from docx.opc.part import PartFactory, XmlPart

from qbm.errors import InvalidInputError
from qbm.messages import say

MAX_UNPACKED_BYTES = 200_000_000
MAX_XML_BYTES = 40_000_000

_XML = (".xml", ".rels")
# The two forms differ in their namespaces, and python-docx knows only the usual ones.
_AREA = rb"(wordprocessingml|officeDocument|drawingml|schemaLibrary)"
_STRICT = re.compile(rb"(=[\"']http://)purl\.oclc\.org/ooxml/%b/" % _AREA)
_USUAL = re.compile(rb"(=[\"']http://)schemas\.openxmlformats\.org/%b/2006/" % _AREA)

# python-docx would keep notes as bytes, which can be neither walked nor edited.
PartFactory.part_type_for.setdefault(CONTENT_TYPE.WML_FOOTNOTES, XmlPart)
PartFactory.part_type_for.setdefault(CONTENT_TYPE.WML_ENDNOTES, XmlPart)


def open_docx(content: bytes, name: str) -> WordFile:
    try:
        members = ZipFile(io.BytesIO(content)).infolist()
        xml = sum(member.file_size for member in members if member.filename.endswith(_XML))
        if xml <= MAX_XML_BYTES and sum(m.file_size for m in members) <= MAX_UNPACKED_BYTES:
            if _is_strict(content):
                content = _renamed(content, _STRICT, rb"\1schemas.openxmlformats.org/\2/2006/")
            return docx.Document(io.BytesIO(content))
    except Exception as error:  # zipfile, zlib, lxml and python-docx each have their own.
        raise InvalidInputError(say("manuscript-corrupt-docx", name=name)) from error
    raise InvalidInputError(
        say("manuscript-swollen-docx", name=name, limit=MAX_UNPACKED_BYTES, xml=MAX_XML_BYTES)
    )


def saved(file: WordFile, original: bytes | None) -> bytes:
    """In the form that the original had."""
    file.save(buffer := io.BytesIO())
    if original and _is_strict(original):
        return _renamed(buffer.getvalue(), _USUAL, rb"\1purl.oclc.org/ooxml/\2/")
    return buffer.getvalue()


def _is_strict(content: bytes) -> bool:
    return bool(_STRICT.search(ZipFile(io.BytesIO(content)).read("_rels/.rels")))


def _renamed(content: bytes, namespaces: re.Pattern[bytes], new: bytes) -> bytes:
    old = ZipFile(io.BytesIO(content))
    with ZipFile(buffer := io.BytesIO(), "w", ZIP_DEFLATED) as package:
        for name in old.namelist():
            part = old.read(name)
            package.writestr(name, namespaces.sub(new, part) if name.endswith(_XML) else part)
    return buffer.getvalue()
