"""The manuscript as one self-contained page, each finding beside the words that it is about."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from qbm.messages import say
from qbm.review.document import Document, Paragraph
from qbm.review.findings import Finding, ProposedEdit, Report, TextAnchor, finding_number
from qbm.review.output import remarks
from qbm.review.output.changes import changes
from qbm.review.output.layout import passages
from qbm.text.arabic import is_arabic
from qbm.text.direction import stretches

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

    def beside(paragraphs: Sequence[Paragraph]) -> Iterator[Finding]:
        for paragraph in paragraphs:
            here = sorted(marks[paragraph.id], key=lambda mark: mark[0].start_char)
            yield from (finding for where, finding in here if where is finding.anchors[0])

    notes = [call.note for paragraph in document.paragraphs for call in paragraph.calls]
    notes += [paragraph.note for paragraph in document.paragraphs if paragraph.note]
    return _TEMPLATES.get_template("page.html.jinja").render(
        report=report,
        passages=[(some[0], rows, list(beside(some))) for some, rows in passages(document)],
        marked=lambda paragraph: _marked(paragraph, marks[paragraph.id]),
        note_numbers={note: number for number, note in enumerate(dict.fromkeys(notes), 1)},
        document=document,
        say=say,
        finding_number=finding_number,
        remarks=remarks,
        stretches=stretches,
        is_arabic=is_arabic,
        redlined=_redlined,
    )


def _marked(paragraph: Paragraph, marks: Sequence[tuple[TextAnchor, Finding]]) -> list[Stretch]:
    calls = defaultdict(list)
    for call in paragraph.calls:
        calls[call.offset].append(call.note)
    edges = {offset for where, _ in marks for offset in (where.start_char, where.end_char)}
    cuts = [0, *sorted({len(paragraph.text), *calls, *edges})]
    parts = [Stretch(paragraph.text[start:end], [], calls[end]) for start, end in pairwise(cuts)]
    for where, finding in marks:
        for part in parts[bisect_left(cuts, where.start_char) : bisect_left(cuts, where.end_char)]:
            part.findings.append(finding)
    return parts


def _redlined(edit: ProposedEdit) -> Iterator[tuple[str, str, str]]:
    """The edit's words, as what is kept, then what is struck out, then what is put in."""
    old, at = edit.anchor.quoted_text, 0
    for start, end, new in changes(edit, 0):
        yield old[at:start], old[start:end], new
        at = end
    yield old[at:], "", ""
