"""New runs of text for a Word file."""

import re
from copy import deepcopy

from docx.oxml import OxmlElement
from docx.oxml.ns import qn

from qbm.review.readers.word_styles import Element, has_own_codes
from qbm.text.direction import stretches

_NOT_IN_XML = re.compile("[\x00-\x08\x0b-\x1f\ud800-\udfff\ufffe\uffff]")
_HISTORY = tuple(map(qn, ("w:rPrChange", "w:ins", "w:del", "w:moveFrom", "w:moveTo")))
_RTL = f"{qn('w:rPr')}/{qn('w:rtl')}"


def runs(text: str, like: Element | None = None, *, rtl: bool = False) -> list[Element]:
    """The text formatted ``like`` another run, with a run for each change of direction."""
    if like is not None and (mark := like.find(_RTL)) is not None:
        rtl = mark.val
    made = []
    for part, right_to_left in stretches(_NOT_IN_XML.sub(" ", text), rtl):
        run: Element = OxmlElement("w:r")
        if like is not None and like.rPr is not None:
            run.get_or_add_rPr().extend(deepcopy(p) for p in like.rPr if _suits(p))
        if right_to_left or run.find(_RTL) is not None:
            run.get_or_add_rPr().get_or_add_rtl().val = right_to_left
        run.text = part
        made.append(run)
    return made


def _suits(setting: Element) -> bool:
    """Whether new words may have it too."""
    return setting.tag not in _HISTORY and not any(map(has_own_codes, setting.values()))


def write(paragraph: Element, text: str, *, rtl: bool) -> None:
    """Fill a new paragraph, whose style is already set."""
    if rtl:
        paragraph.get_or_add_pPr().append(OxmlElement("w:bidi"))
    paragraph.extend(runs(text, rtl=rtl))
