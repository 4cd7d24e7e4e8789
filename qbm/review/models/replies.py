"""The form in which a model answers, and how its answer becomes findings. It gives no offsets."""

import re
from collections.abc import Sequence
from contextlib import suppress
from functools import cache
from typing import Any, Literal, get_args

from pydantic import BaseModel, Field, OnErrorOmit, TypeAdapter, create_model
from pydantic_core import from_json

from qbm.review.document import Document
from qbm.review.findings import (
    AGENT_OF,
    Category,
    ContextSnapshot,
    Finding,
    Severity,
    TextAnchor,
    proposal,
)
from qbm.review.grounding import Locator
from qbm.review.tasks import Contribution
from qbm.review.wording import words

MAX_FINDINGS = 15
_MAX_STATEMENTS = 7
_MAX_KEYWORDS = 12
_LONGEST_TITLE = 150
_LONGEST_TEXT = 2000


def _at_most(**bounds: int) -> Any:
    """Bounds that stop a server's grammar from looping. A reply past them is not refused."""
    return Field(json_schema_extra=dict(bounds))


class Remark(BaseModel):
    paragraph_id: str = _at_most(maxLength=10)
    quoted_text: str = Field(description="Words of that paragraph, copied exactly.")
    category: Category
    severity: Severity
    title: str = _at_most(maxLength=_LONGEST_TITLE)
    description: str
    new_text: str | None = Field(None, description="What should stand in place of quoted_text.")
    rationale: str | None = Field(None, description="Why new_text is better.")
    confidence: float = Field(description="From 0 to 1.")


class SourcedRemark(Remark):
    sources: list[str] = Field(description="The addresses of the search results that show it.")


class Remarks(BaseModel):
    findings: list[Remark]


class ContextRemarks(Remarks):
    main_claims: list[str]
    stated_scope: list[str]
    stated_limitations: list[str]
    methodology_summary: str
    domain_keywords: list[str]


@cache
def reply_form(
    categories: tuple[Category, ...], base: type[Remarks] = Remarks, remark: type[Remark] = Remark
) -> type[Remarks]:
    """The form of a reply whose findings keep to these categories."""
    category: Any = Literal[categories]
    own: Any = create_model("Remark", __base__=remark, category=category)
    return create_model(
        "Review", __base__=base, findings=(list[own], _at_most(maxItems=MAX_FINDINGS))
    )


def salvaged(form: type[Remarks], texts: Sequence[str]) -> Remarks | None:
    """The whole findings of the best of some replies that were cut off, or partly malformed."""
    (remark,) = get_args(form.model_fields["findings"].annotation)
    lenient = TypeAdapter(dict[str, OnErrorOmit[list[OnErrorOmit[remark]]]])  # type: ignore[valid-type]
    best: list[Remark] = []
    for text in texts:
        with suppress(ValueError):
            fields = lenient.validate_python(from_json(text, allow_partial=True))
            best = max(best, fields.get("findings", []), key=len)
    return Remarks(findings=best) if best else None


def grounded(read: Sequence[Finding | None]) -> Contribution:
    return Contribution(list(filter(None, read)), ungrounded=read.count(None))


@cache
def _protected(kind: str) -> re.Pattern[str]:
    return re.compile("|".join(words("protected")[kind]))


class Interpreter:
    """Trusts nothing in a reply that the manuscript can settle."""

    def __init__(self, document: Document) -> None:
        self._document, self.locate = document, Locator(document).locate

    def finding(self, remark: Remark, **metadata: object) -> Finding | None:
        """None if it quotes words, a verse or a verse's number that the manuscript lacks."""
        where = self.locate(remark.quoted_text, remark.paragraph_id)
        said = f"{remark.title}\n{remark.description}\n{remark.rationale or ''}"
        if not where or not all(map(self.locate, _protected("scripture").findall(said))):
            return None
        # Models give "" for "no edit" too often for it to mean a deletion.
        new, why = (remark.new_text or "").strip(), (remark.rationale or "")[:_LONGEST_TEXT]
        edits = new not in ("", where.quoted_text) and self._keeps_quotations(where, new)
        share = remark.confidence / 100 if remark.confidence > 1 else remark.confidence
        return Finding(
            agent=AGENT_OF[remark.category],
            category=remark.category,
            severity=remark.severity,
            title=remark.title[:_LONGEST_TITLE],
            description=remark.description[:_LONGEST_TEXT],
            anchors=(where,),
            confidence=share if 0 <= share <= 1 else 0,
            proposed_edit=proposal(where, new, why) if edits else None,
            metadata=metadata,
        )

    def context(self, reply: ContextRemarks, extracted: ContextSnapshot) -> ContextSnapshot:
        """Statements are kept only in the manuscript's own words. Else the checks' ones stand."""
        update = {
            "main_claims": self._quoted(reply.main_claims)[:_MAX_STATEMENTS],
            "stated_scope": self._quoted(reply.stated_scope)[:_MAX_STATEMENTS],
            "stated_limitations": tuple(
                dict.fromkeys(extracted.stated_limitations + self._quoted(reply.stated_limitations))
            ),
            "domain_keywords": self._quoted(reply.domain_keywords)[:_MAX_KEYWORDS],
            "methodology_summary": reply.methodology_summary[:_LONGEST_TEXT],
        }
        return extracted.model_copy(update={name: said for name, said in update.items() if said})

    def _quoted(self, statements: list[str]) -> tuple[str, ...]:
        return tuple(dict.fromkeys(at.quoted_text for at in map(self.locate, statements) if at))

    def _keeps_quotations(self, where: TextAnchor, new_text: str) -> bool:
        """A model may reword the author, but not change or add a quotation, reference or figure."""
        paragraph = self._document.paragraph(where.paragraph_id)
        edited = paragraph.text[: where.start_char] + new_text + paragraph.text[where.end_char :]
        before, after = (sorted(_protected("fixed").findall(t)) for t in (paragraph.text, edited))
        return before == after and paragraph.kind != "quote"
