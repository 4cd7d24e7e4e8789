"""The manuscript as one self-contained page, each finding beside the words that it is about."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from qbm.review.document import Document, Paragraph
from qbm.review.findings import SEVERITIES, Finding, ProposedEdit, Report, TextAnchor
from qbm.review.output import remarks
from qbm.review.output.changes import changes
from qbm.review.output.direction import stretches
from qbm.review.output.layout import Passage, note_numbers, passages
from qbm.text.arabic import is_arabic

_TEMPLATES = Environment(
    loader=FileSystemLoader(Path(__file__).parent),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
)


class Stretch(NamedTuple):
    """Words under the same findings, the gravest first, and the notes called after them."""

    text: str
    findings: list[Finding]
    calls: list[str]


def page(report: Report, document: Document) -> str:
    marks: dict[str, list[tuple[TextAnchor, Finding]]] = defaultdict(list)
    for finding in report.findings:
        for where in finding.anchors:
            marks[where.paragraph_id].append((where, finding))

    def beside(passage: Passage) -> Iterator[Finding]:
        for paragraph in passage.paragraphs:
            here = sorted(marks[paragraph.id], key=lambda mark: mark[0].start_char)
            yield from (finding for where, finding in here if where is finding.anchors[0])

    return _TEMPLATES.get_template("page.html.jinja").render(
        report=report,
        groups={s: [f for f in report.findings if f.severity == s] for s in SEVERITIES},
        passages=[(passage, list(beside(passage))) for passage in passages(document)],
        marked=lambda paragraph: _marked(paragraph, marks[paragraph.id]),
        note_numbers=note_numbers(document),
        direction="rtl" if document.arabic else "ltr",
        remarks=remarks,
        stretches=stretches,
        is_arabic=is_arabic,
        redlined=_redlined,
    )


def _marked(paragraph: Paragraph, marks: Sequence[tuple[TextAnchor, Finding]]) -> Iterator[Stretch]:
    cuts = {len(paragraph.text), *(call.offset for call in paragraph.calls)}
    cuts.update(offset for where, _ in marks for offset in (where.start_char, where.end_char))
    for start, end in pairwise([0, *sorted(cuts)]):
        over = [finding for where, finding in marks if where.start_char <= start < where.end_char]
        calls = [call.note for call in paragraph.calls if call.offset == end]
        yield Stretch(paragraph.text[start:end], over, calls)


def _redlined(edit: ProposedEdit) -> Iterator[tuple[str, str, str]]:
    """The edit's words, as what is kept, then what is struck out, then what is put in."""
    old, at = edit.anchor.quoted_text, 0
    for change in changes(edit):
        start, end = change.start - edit.anchor.start_char, change.end - edit.anchor.start_char
        yield old[at:start], old[start:end], change.text
        at = end
    yield old[at:], "", ""
