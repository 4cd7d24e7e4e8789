"""What a Word file's formatting says of its text: its kind, its letters, and whether it shows."""

import re
from functools import cache
from typing import Any

from docx.oxml.ns import qn

from qbm.review.document import Kind
from qbm.verifier.quotations.glyphs import GLYPH, MUSHAF_FONT

Element = Any
"""An lxml element."""
Look = dict[str, str]
"""A run's fonts, by their attributes, and its ``hidden`` switch."""

_VALUE, _FORMAT, _FONTS, _VANISH = map(qn, ("w:val", "w:rPr", "w:rFonts", "w:vanish"))
_LATIN_FONTS = qn("w:ascii"), qn("w:hAnsi")
_DEEPEST_STYLE = 20
_KINDS: dict[str, Kind] = {
    "^title": "title",
    "^heading": "heading",
    "quot|block text": "quote",
    "caption|^toc|^subtitle|bibliography|table of": "caption",
    "^list": "list",
    "code|preformatted": "code",
}
# Adobe's Symbol encoding, from codes 0x20 and 0xA0. Word may add 0xF000 to each.
_SYMBOL_ROWS = {
    0x20: " !∀#∃%&∋()*+,−./0123456789:;<=>?≅ΑΒΧΔΕΦΓΗΙϑΚΛΜΝΟΠΘΡΣΤΥςΩΞΨΖ[∴]⊥_"
    "‾αβχδεφγηιϕκλμνοπθρστυϖωξψζ{|}∼",
    0xA0: " ϒ′≤⁄∞ƒ♣♦♥♠↔←↑→↓°±″≥×∝∂•÷≠≡≈…⏐⎯↵ℵℑℜ℘⊗⊕∅∩∪⊃⊇⊄⊂⊆∈∉∠∇®©™∏√·¬∧∨⇔⇐⇑⇒⇓◊⟨®©™∑",
}
_SYMBOL = {
    base + code: letter
    for first, row in _SYMBOL_ROWS.items()
    for code, letter in enumerate(row, first)
    for base in (0, 0xF000)
}
_MUSHAF_BRACKETS = str.maketrans("ﭽﮋﱡﭼﮊﱠ", "﴿﴿﴿﴾﴾﴾")
_PAGE_CODE = re.compile("[\ufb50-\ufd3d\ue000-\uf8ff]")
_BYTE_CODE = re.compile("[!-\u02ff\u2013-\u2122\uf021-\uf0ff]")


class Styles:
    def __init__(self, definitions: Element) -> None:
        self._styles = {style.get(qn("w:styleId")): style for style in definitions}
        self._look_of = cache(self._inherited)

    def kind(self, paragraph: Element) -> tuple[Kind, int]:
        """With its level, if it is a heading."""
        style = self._styles.get(_value(paragraph, "w:pPr", "w:pStyle") or "")
        name = _value(style, "w:name") or ""
        kind = next((k for words, k in _KINDS.items() if re.search(words, name, re.I)), None)
        outline = _value(paragraph, "w:pPr", "w:outlineLvl")
        outline = outline or _value(style, "w:pPr", "w:outlineLvl")
        if kind in (None, "heading") and outline in tuple("012345678"):
            return "heading", int(str(outline)) + 1
        if not kind and _value(paragraph, "w:pPr", "w:numPr", "w:numId") not in (None, "0"):
            return "list", 0
        return kind or "body", 0

    def look(self, element: Element, around: Look) -> Look:
        """That of a paragraph or a run: its own over its style's, over that of what is around."""
        style = _value(element, "w:pPr", "w:pStyle") or _value(element, "w:rPr", "w:rStyle")
        return around | self._look_of(style) | _own_look(element)

    def _inherited(self, style_id: str | None, depth: int = 0) -> Look:
        if not style_id or style_id not in self._styles or depth > _DEEPEST_STYLE:
            return {}
        style = self._styles[style_id]
        return self._inherited(_value(style, "w:basedOn"), depth + 1) | _own_look(style)


def is_hidden(look: Look) -> bool:
    return look.get("hidden") in ("1", "true", "on")


def has_own_codes(font: str) -> bool:
    """Whether letters would be drawn as something else."""
    return font == "Symbol" or bool(MUSHAF_FONT.search(font))


def letters(codes: str, look: Look) -> str:
    """What the codes stand for, one for one."""
    if "Symbol" in map(look.get, _LATIN_FONTS):
        return codes.translate(_SYMBOL)
    fonts = " ".join(look.values()).upper()
    if not MUSHAF_FONT.search(fonts):
        return codes
    if "BSML" in fonts or "QCF2000" in fonts:
        codes = codes.translate(_MUSHAF_BRACKETS)
    return (_BYTE_CODE if "HQPB" in fonts else _PAGE_CODE).sub(GLYPH, codes)


def symbol(node: Element) -> str:
    """The letter of a ``w:sym``. The pictures of other fonts have none."""
    font, code = node.get(qn("w:font"), ""), node.get(qn("w:char"), "")
    known = has_own_codes(font) and re.fullmatch("(?i)[0-9a-cef]?[0-9a-f]{2,3}", code)
    return letters(chr(int(code, 16)), {_LATIN_FONTS[0]: font}) if known else ""


def _own_look(element: Element) -> Look:
    look: Look = {}
    for setting in element.iterfind(f"{_FORMAT}/*"):
        if setting.tag == _FONTS:
            look.update(setting.attrib)
        elif setting.tag == _VANISH:
            look["hidden"] = setting.get(_VALUE, "1")
    return look


def _value(element: Element | None, *path: str) -> str | None:
    found = None if element is None else element.find("/".join(map(qn, path)))
    return None if found is None else found.get(_VALUE)
