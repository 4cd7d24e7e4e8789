import pytest

from qbm.review.findings import (
    ContextSnapshot,
    Finding,
    Manuscript,
    ProposedEdit,
    Report,
    ReviewConfig,
)
from qbm.review.grounding import anchor


def finding(number, paragraph, start, end, new_text, **given):
    where = anchor(paragraph, start, end)
    edit = None if new_text is None else ProposedEdit(anchor=where, new_text=new_text, rationale="")
    return Finding(
        id=f"f_{number:03}",
        agent="clarity_inspector",
        category="clarity_sentence",
        severity="minor",
        anchors=(where,),
        confidence=0.9,
        proposed_edit=edit,
        **{"title": "A fault", "description": "Why."} | given,
    )


@pytest.fixture(scope="session")
def report_on():
    """A report with a finding for each (paragraph, start, end, new text or None)."""

    def report_on(document, spans, **given):
        size = {"pages": 1, "paragraphs": len(document.paragraphs), "words": document.words}
        return Report(
            manuscript=Manuscript(name=document.name, format=document.format, title=None, **size),
            config=ReviewConfig(),
            context=ContextSnapshot(),
            findings=tuple(finding(n, *span, **given) for n, span in enumerate(spans, 1)),
        )

    return report_on
