"""The manuscript in Word: a comment for each finding, and a tracked change for each edit."""

import io
from collections import defaultdict
from collections.abc import Iterator, Sequence
from datetime import UTC, datetime
from itertools import count

from docx.document import Document as WordFile
from docx.opc.part import XmlPart
from docx.oxml import OxmlElement
from docx.oxml.ns import qn

from qbm.errors import InvalidInputError
from qbm.review.document import Document
from qbm.review.findings import Finding, ProposedEdit, Report, TextAnchor
from qbm.review.grounding import anchor
from qbm.review.output import remarks
from qbm.review.output.changes import changes
from qbm.review.output.markup import Markup, Reviser
from qbm.review.output.new_word import new_docx
from qbm.review.output.runs import write
from qbm.review.readers.docx import Element, WordParagraph, open_docx, walk
from qbm.text.arabic import is_arabic

AUTHOR = "QBM"
_ID, _RUN = qn("w:id"), qn("w:r")
_LONGEST_QUOTE = 80
_OTHER_PLACES = 5


def commented_docx(report: Report, document: Document, content: bytes) -> bytes:
    file, paragraphs = _own(document, content) if document.format == "docx" else _new(document)
    now = datetime.now(UTC).strftime("%Y-%m-%dT%H:%M:%SZ")
    reviser = Reviser(AUTHOR, now, _free_ids(file))
    markups = {id: Markup(paragraph, reviser) for id, paragraph in paragraphs.items()}
    tracked, untracked = _choose_edits(report.findings, markups)
    comments = [(f.anchors[0], list(_lines(f, untracked.get(f.id)))) for f in report.findings]
    if general := [*remarks.failures(report), *report.limitations]:
        comments.insert(0, (anchor(document.opening), ["About this review", *general]))
    for where, lines in comments:
        stand_in = _stand_in(file, paragraphs[where.paragraph_id])
        if stand_in is not None:
            lines.insert(1, _quoted(where))
        file.comments._comments_elm.append(comment := _comment(reviser, lines))
        if stand_in is None:
            markups[where.paragraph_id].comment(where.start_char, where.end_char, comment.id)
        else:
            markups[where.paragraph_id].surround(stand_in, stand_in, comment.id)
    for edit in sorted(tracked, key=lambda edit: edit.anchor.start_char, reverse=True):
        for change in reversed(changes(edit)):
            markups[edit.anchor.paragraph_id].track(change)
    file.save(saved := io.BytesIO())
    return saved.getvalue()


def _own(document: Document, content: bytes) -> tuple[WordFile, dict[str, WordParagraph]]:
    file = open_docx(content, document.name)
    walked = dict(enumerate(walk(file)))
    if any(
        p.position not in walked or walked[p.position].text != p.text for p in document.paragraphs
    ):
        raise InvalidInputError(f"{document.name} no longer reads as it did. Review it again.")
    return file, {paragraph.id: walked[paragraph.position] for paragraph in document.paragraphs}


def _new(document: Document) -> tuple[WordFile, dict[str, WordParagraph]]:
    file, elements = new_docx(document)
    walked = {paragraph.element: paragraph for paragraph in walk(file)}
    return file, {id: walked[element] for id, element in elements.items()}


def _free_ids(file: WordFile) -> Iterator[int]:
    """Comments, revisions and bookmarks share one range of ids."""
    parts = [part.element for part in file.part.package.parts if isinstance(part, XmlPart)]
    used = {element.get(_ID) for part in parts for element in part.iter("{*}*")}
    return (number for number in count(1) if str(number) not in used)


def _stand_in(file: WordFile, paragraph: WordParagraph) -> Element | None:
    """The call of the note, or the text box, that a paragraph lies in. It takes the comments.

    LibreOffice cannot open a file that has a comment inside a footnote.
    """
    node = paragraph.element
    if paragraph.note:
        kind, number = paragraph.note.split()
        calls = f".//w:{kind}Reference[not(ancestor::w:del or ancestor::w:moveFrom)]"
        node = next((c for c in file.element.xpath(calls) if c.get(_ID) == number), node)
    in_runs = [
        e for e in (node, *node.iterancestors()) if getattr(e.getparent(), "tag", "") == _RUN
    ]
    return in_runs[-1] if in_runs else None


def _choose_edits(
    findings: Sequence[Finding], markups: dict[str, Markup]
) -> tuple[list[ProposedEdit], dict[str, str]]:
    """The edits to track, and for each finding whose edit is left out, the reason.

    Of edits that overlap, an accepted one is taken, and otherwise the first in the report.
    """
    taken: dict[str, list[tuple[TextAnchor, str]]] = defaultdict(list)
    tracked, untracked = [], {}
    for finding in sorted(findings, key=lambda f: f.metadata.get("decision") != "accepted"):
        if not (edit := finding.proposed_edit):
            continue
        place = edit.anchor.paragraph_id
        if rivals := [id for other, id in taken[place] if other.overlaps(edit.anchor)]:
            untracked[finding.id] = f"it overlaps the change of {rivals[0]}"
        elif not all(map(markups[place].can_track, changes(edit))):
            untracked[finding.id] = "it lies in an equation"
        else:
            taken[place].append((edit.anchor, finding.id))
            tracked.append(edit)
    return tracked, untracked


def _lines(finding: Finding, untracked: str | None) -> Iterator[str]:
    yield f"{remarks.severity(finding)}: {finding.title}"
    yield finding.description
    if (edit := finding.proposed_edit) and untracked:
        wording = f"“{edit.new_text}”" if edit.new_text else "nothing"
        yield f"Replace {_quoted(edit.anchor)} with {wording}. It is not tracked, as {untracked}."
    elif rationale := remarks.rationale(finding):
        yield rationale
    if others := finding.anchors[1 : 1 + _OTHER_PLACES]:
        yield f"See also: {'; '.join(map(_quoted, others))}"
    if sources := remarks.sources(finding):
        yield f"Sources: {'; '.join(sources)}"
    if note := finding.metadata.get("note"):
        yield f"Your note: {note}"
    yield f"{finding.id}, {remarks.origin(finding)}"


def _quoted(where: TextAnchor) -> str:
    words = where.quoted_text
    return f"“{words[:_LONGEST_QUOTE]}{'…' if len(words) > _LONGEST_QUOTE else ''}”"


def _comment(reviser: Reviser, lines: Sequence[str]) -> Element:
    """Made here, since python-docx's own way takes longer with each comment in the file."""
    comment = reviser.signed("w:comment")
    comment.set(qn("w:initials"), AUTHOR)
    for line in lines:
        comment.append(paragraph := OxmlElement("w:p"))
        write(paragraph, line, rtl=is_arabic(next(filter(str.isalpha, line), "")))
    comment[0].r_lst[0].addprevious(mark := OxmlElement("w:r"))
    mark.append(OxmlElement("w:annotationRef"))
    return comment
