"""A study as a Word file, with its notes as real footnotes."""

from collections.abc import Sequence
from io import BytesIO
from typing import Any
from xml.sax.saxutils import escape

import docx
from docx.document import Document
from docx.enum.style import WD_STYLE_TYPE
from docx.opc.constants import CONTENT_TYPE, RELATIONSHIP_TYPE
from docx.opc.packuri import PackURI
from docx.opc.part import Part
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls
from docx.shared import Cm

from qbm.lookup.studies.outline import Block, Style
from qbm.messages import current_language
from qbm.text.direction import stretches

_W = nsdecls("w")
# Each style's name, its size in points for Latin and for Arabic, and the space above it.
_STYLES: dict[Style | str, tuple[str, int, int, int]] = {
    "title": ("Title", 20, 22, 0),
    "h1": ("Heading 1", 14, 15, 8),
    "h2": ("Heading 2", 12, 14, 6),
    "h3": ("Heading 3", 11, 13, 4),
    "text": ("Body Text", 11, 13, 2),
    "verse": ("Verse", 11, 13, 2),
    "translation": ("Quote", 10, 12, 0),
    "comment": ("Comment Quote", 11, 12, 0),
    "source": ("Bibliography", 9, 10, 0),
    "note": ("footnote text", 8, 9, 0),
}
_MARK = '<w:r><w:rPr><w:vertAlign w:val="superscript"/></w:rPr>{}</w:r>'
_SEPARATORS = "".join(
    f'<w:footnote w:type="{kind}" w:id="{number}"><w:p><w:r><w:{kind}/></w:r></w:p></w:footnote>'
    for number, kind in ((-1, "separator"), (0, "continuationSeparator"))
)


def as_word(blocks: Sequence[Block]) -> bytes:
    file, arabic, notes = docx.Document(), current_language() == "ar", list[str]()
    ids = _set_up(file, blocks[0].text)
    end: Any = file.element.body.sectPr
    for block, after in zip(blocks, (*blocks[1:], None), strict=True):
        rtl = arabic or block.style in ("verse", "comment")
        content = _runs(block.text, rtl)
        if block.note:
            number, mark = len(notes) + 1, _MARK.format("<w:footnoteRef/>")
            note = _paragraph(ids["note"], mark + _runs(f" {block.note}", arabic), arabic)
            notes.append(f'<w:footnote w:id="{number}">{note}</w:footnote>')
            content += _MARK.format(f'<w:footnoteReference w:id="{number}"/>')
        joined = block.text.endswith(":") or (after is not None and after.style == "translation")
        end.addprevious(parse_xml(_paragraph(ids[block.style], content, rtl, joined=joined)))
    xml = f"<w:footnotes {_W}>{_SEPARATORS}{''.join(notes)}</w:footnotes>".encode()
    part = Part(PackURI("/word/footnotes.xml"), CONTENT_TYPE.WML_FOOTNOTES, xml, file.part.package)
    file.part.relate_to(part, RELATIONSHIP_TYPE.FOOTNOTES)
    file.save(saved := BytesIO())
    return saved.getvalue()


def _set_up(file: Document, title: str) -> dict[str, str]:
    """The page and the styles. Returns each style's id."""
    file.core_properties.title, file.core_properties.author = title, "QBM"
    file.core_properties.comments = ""
    page, ids = file.sections[0], {}
    page.page_width, page.page_height = Cm(21), Cm(29.7)
    page.left_margin = page.right_margin = page.top_margin = page.bottom_margin = Cm(2)
    for key, (name, latin, arabic, above) in _STYLES.items():
        known = name in file.styles
        style = file.styles[name] if known else file.styles.add_style(name, WD_STYLE_TYPE.PARAGRAPH)
        layout = style.paragraph_format
        layout.space_before, layout.space_after, layout.line_spacing = above * 12700, 25400, 1
        if key in ("verse", "translation", "comment"):
            layout.left_indent = layout.right_indent = Cm(0.7)
        bold = "<w:b/><w:bCs/>" * (key == "title" or key.startswith("h"))
        style.element.remove(style.element.get_or_add_rPr())
        style.element.append(
            parse_xml(
                f'<w:rPr {_W}><w:rFonts w:ascii="Cambria" w:hAnsi="Cambria" w:cs="Amiri"/>{bold}'
                f'<w:sz w:val="{2 * latin}"/><w:szCs w:val="{2 * arabic}"/>'
                '<w:lang w:val="en-GB" w:bidi="ar-SA"/></w:rPr>'
            )
        )
        ids[key] = style.style_id
    return ids


def _paragraph(style: str, content: str, rtl: bool, *, joined: bool = False) -> str:
    """A ``joined`` paragraph stays on the page of the next."""
    layout = "<w:keepNext/>" * joined + "<w:bidi/>" * rtl
    return f'<w:p {_W}><w:pPr><w:pStyle w:val="{style}"/>{layout}</w:pPr>{content}</w:p>'


def _runs(text: str, rtl: bool) -> str:
    return "".join(
        f"<w:r>{'<w:rPr><w:rtl/></w:rPr>' * own}"
        f'<w:t xml:space="preserve">{escape(part)}</w:t></w:r>'
        for part, own in stretches(text, rtl)
    )
