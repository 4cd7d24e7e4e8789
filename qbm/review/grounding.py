"""Anchors in a manuscript. Offsets are computed here; words that are not there get none."""

from qbm.review.document import Document, Paragraph
from qbm.review.findings import TextAnchor
from qbm.text.arabic import Normalized, fold


def anchor(paragraph: Paragraph, start: int = 0, end: int | None = None) -> TextAnchor:
    end = len(paragraph.text) if end is None else end
    return TextAnchor(
        paragraph_id=paragraph.id,
        sentence_id=paragraph.sentence_at(start).id,
        quoted_text=paragraph.text[start:end],
        start_char=start,
        end_char=end,
    )


class Locator:
    def __init__(self, document: Document) -> None:
        self._texts = {p.id: (p, Normalized(p.text)) for p in document.paragraphs}

    def locate(self, quoted: str, hint: str = "") -> TextAnchor | None:
        """Where words stand, as typed or with other vowels, case or punctuation.

        The paragraph whose id is the ``hint`` is tried first.
        """
        words, folded = quoted.strip(), fold(quoted)
        hinted = [self._texts[hint]] if hint in self._texts else []
        for paragraph, normalized in (*hinted, *self._texts.values()):
            if folded in normalized.text and (spans := normalized.find(words)):
                start = paragraph.text.find(words, max(spans[0][0] - len(words), 0))
                return anchor(paragraph, *((start, start + len(words)) if start >= 0 else spans[0]))
        return None
