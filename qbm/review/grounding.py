"""From a draft to a finding. Offsets are computed here; words that are not there get none."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from qbm.review.document import Document, Paragraph, Sentence
from qbm.review.findings import Agent, Category, Finding, ProposedEdit, Severity, TextAnchor
from qbm.text.arabic import Normalized, fold


@dataclass(frozen=True)
class Quote:
    """Words that are said to be in the manuscript. The paragraph is only a hint."""

    text: str
    paragraph_id: str | None = None


@dataclass(frozen=True)
class Edit:
    where: TextAnchor | Quote
    new_text: str
    rationale: str


@dataclass(frozen=True, kw_only=True)
class Draft:
    """A finding that is not yet grounded."""

    category: Category
    severity: Severity
    title: str
    description: str
    quotes: tuple[TextAnchor | Quote, ...]
    confidence: float
    edit: Edit | None = None
    metadata: Mapping[str, Any] = field(default_factory=dict)


def anchor(paragraph: Paragraph, start: int = 0, end: int | None = None) -> TextAnchor:
    end = len(paragraph.text) if end is None else end
    return TextAnchor(
        paragraph_id=paragraph.id,
        sentence_id=paragraph.sentence_at(start).id,
        quoted_text=paragraph.text[start:end],
        start_char=start,
        end_char=end,
    )


def within(sentence: Sentence, start: int = 0, end: int | None = None) -> TextAnchor:
    """The anchor of a sentence, or of a span of its own text."""
    words = sentence.text[start:end]
    return TextAnchor(
        paragraph_id=sentence.paragraph_id,
        sentence_id=sentence.id,
        quoted_text=words,
        start_char=sentence.start + start,
        end_char=sentence.start + start + len(words),
    )


class Grounder:
    def __init__(self, document: Document) -> None:
        self._document = document

    def ground(self, agent: Agent, draft: Draft) -> Finding | None:
        """The finding, unless it quotes nothing, or anything that is not in the manuscript."""
        located = [self.locate(quote) for quote in draft.quotes]
        anchors = [found for found in located if found]
        if not anchors or len(anchors) < len(located):
            return None
        return Finding(
            agent=agent,
            category=draft.category,
            severity=draft.severity,
            title=draft.title,
            description=draft.description,
            anchors=tuple(dict.fromkeys(anchors)),
            confidence=draft.confidence,
            proposed_edit=self._edit(draft.edit) if draft.edit else None,
            metadata=dict(draft.metadata),
        )

    def locate(self, quote: TextAnchor | Quote) -> TextAnchor | None:
        """Where the words stand, as typed or else with other vowels, case or punctuation."""
        document = self._document
        hinted = (
            [document.paragraph(quote.paragraph_id)] if quote.paragraph_id in document.order else []
        )
        if isinstance(quote, TextAnchor):
            found = anchor(hinted[0], quote.start_char, quote.end_char) if hinted else None
            return found if found and found.quoted_text == quote.quoted_text != "" else None
        words, folded = quote.text.strip(), fold(quote.text)
        if not folded:
            return None
        for paragraph in (*hinted, *document.paragraphs):
            normalized = self._normalized[paragraph.id]
            if folded in normalized.text and (spans := normalized.find(words)):
                start = paragraph.text.find(words, max(spans[0][0] - len(words), 0))
                span = (start, start + len(words)) if start >= 0 else spans[0]
                return anchor(paragraph, *span)
        return None

    def _edit(self, edit: Edit) -> ProposedEdit | None:
        where = self.locate(edit.where)
        if not where or where.quoted_text == edit.new_text:
            return None
        return ProposedEdit(
            type="replace" if edit.new_text else "delete",
            anchor=where,
            new_text=edit.new_text,
            rationale=edit.rationale,
        )

    @cached_property
    def _normalized(self) -> dict[str, Normalized]:
        return {paragraph.id: Normalized(paragraph.text) for paragraph in self._document.paragraphs}
