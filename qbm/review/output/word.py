"""The manuscript in Word: a comment for each finding, and tracked changes for edits."""

from collections.abc import Iterator
from datetime import UTC, datetime
from itertools import count

from docx.document import Document as WordFile
from docx.opc.part import XmlPart
from docx.oxml import OxmlElement
from docx.oxml.ns import qn

from qbm.messages import listed, say
from qbm.review.document import Document
from qbm.review.findings import (
    DOUBTFUL,
    Finding,
    ProposedEdit,
    Report,
    TextAnchor,
    finding_number,
    neighbours,
)
from qbm.review.grounding import anchor
from qbm.review.output import remarks
from qbm.review.output.changes import Change, changes
from qbm.review.output.markup import Markup, Reviser
from qbm.review.output.new_word import new_docx
from qbm.review.output.runs import write
from qbm.review.readers.docx import WordParagraph, WordText
from qbm.review.readers.word_package import open_docx, saved
from qbm.review.readers.word_styles import Element
from qbm.text.arabic import is_arabic

AUTHOR = "QBM"
_ID, _RUN = qn("w:id"), qn("w:r")
_CALLS = (
    "(.//w:footnoteReference | .//w:endnoteReference)[not(ancestor::w:del or ancestor::w:moveFrom)]"
)
_LONGEST_QUOTE = 80
_OTHER_PLACES = 5


def commented_docx(report: Report, document: Document, content: bytes) -> bytes:
    original = content if document.format == "docx" else None
    file, paragraphs = _own(document, original) if original else new_docx(document)
    marking = _Marking(file, document, paragraphs)
    tracked, untracked = _choose_edits(report, marking)
    if general := [*remarks.failures(report), *report.limitations]:
        marking.comment(
            anchor(document.opening),
            [say("review-incomplete" if report.failed_agents else "review-about"), *general],
        )
    for finding in report.findings:
        marking.comment(finding.anchors[0], list(_lines(finding, untracked.get(finding.id))))
    for markup, change in reversed(tracked):
        markup.track(change)
    return saved(file, original)


def _own(document: Document, content: bytes) -> tuple[WordFile, dict[str, WordParagraph]]:
    file = open_docx(content, document.name)
    read = WordText(file).paragraphs
    return file, {paragraph.id: read[paragraph.position] for paragraph in document.paragraphs}


class _Marking:
    """Finds an anchor's words in the file. An earlier QBM may have read its paragraph otherwise."""

    def __init__(
        self, file: WordFile, document: Document, paragraphs: dict[str, WordParagraph]
    ) -> None:
        self._file, self._document, self._paragraphs = file, document, paragraphs
        now = datetime.now(UTC).strftime("%Y-%m-%dT%H:%M:%SZ")
        self._reviser = Reviser(AUTHOR, now, _free_ids(file))
        self._markups = {p: Markup(p, self._reviser) for p in paragraphs.values()}
        self._calls = {
            f"{call.tag.rpartition('}')[2].removesuffix('Reference')} {call.get(_ID)}": call
            for call in reversed(file.element.xpath(_CALLS))
        }

    def changes(self, edit: ProposedEdit) -> list[tuple[Markup, Change]] | None:
        """None if they cannot all be tracked."""
        if (start := self._start(edit.anchor)) is None:
            return None
        markup, found = (
            self._markups[self._paragraphs[edit.anchor.paragraph_id]],
            changes(edit, start),
        )
        return [(markup, change) for change in found] if all(map(markup.can_track, found)) else None

    def comment(self, where: TextAnchor, lines: list[str]) -> None:
        paragraph, start = self._paragraphs[where.paragraph_id], self._start(where)
        if not paragraph.text:
            return  # It is all hidden.
        stand_in, markup = self._stand_in(paragraph), self._markups[paragraph]
        if stand_in is not None or start is None:
            lines.insert(1, _quoted(where))
        self._file.comments._comments_elm.append(comment := _comment(self._reviser, lines))
        if stand_in is not None:
            markup.surround(stand_in, stand_in, comment.id)
        elif start is None:
            markup.comment(0, len(paragraph.text), comment.id)
        else:
            markup.comment(start, start + len(where.quoted_text), comment.id)

    def _start(self, where: TextAnchor) -> int | None:
        then = self._document.paragraph(where.paragraph_id).text
        now, words = self._paragraphs[where.paragraph_id].text, where.quoted_text
        if len(now) == len(then) and now.startswith(words, where.start_char):
            return where.start_char
        return now.index(words) if now.count(words) == then.count(words) == 1 else None

    def _stand_in(self, paragraph: WordParagraph) -> Element | None:
        """The call of the note, or the text box, that a paragraph lies in. It takes the comments.

        LibreOffice cannot open a file that has a comment inside a footnote.
        """
        node: Element = self._calls.get(paragraph.note or "", paragraph.element)
        above = (node, *node.iterancestors())
        return next((e for e in above[::-1] if getattr(e.getparent(), "tag", "") == _RUN), None)


def _free_ids(file: WordFile) -> Iterator[int]:
    """Comments, revisions and bookmarks share one range of ids."""
    parts = [part.element for part in file.part.package.parts if isinstance(part, XmlPart)]
    used = {element.get(_ID) for part in parts for element in part.iter("{*}*")}
    return (number for number in count(1) if str(number) not in used)


def _choose_edits(
    report: Report, marking: _Marking
) -> tuple[list[tuple[Markup, Change]], dict[str, str]]:
    """The changes to track, in order, and for each finding whose edit is left out, the reason.

    Where nobody was asked to decide, as from the command line, Word is where the author does so.
    """
    edits = {f.id: (f, f.proposed_edit) for f in report.findings if f.proposed_edit}
    rivals = neighbours({id: edit.anchor for id, (_, edit) in edits.items()})
    tracked: dict[str, list[tuple[Markup, Change]]] = {}
    untracked = {}
    for id, (finding, edit) in edits.items():
        decision = finding.metadata.get("decision")
        if decision == "pending" or (not decision and finding.confidence <= DOUBTFUL):
            untracked[id] = say("review-untracked-undecided")
        elif rival := next(filter(tracked.__contains__, rivals[id]), None):
            untracked[id] = say("review-untracked-overlap", other=finding_number(rival))
        elif (found := marking.changes(edit)) is None:
            untracked[id] = say("review-untracked-fixed")
        else:
            tracked[id] = found
    in_order = sorted(tracked, key=lambda id: edits[id][1].anchor.start_char)
    return [change for id in in_order for change in tracked[id]], untracked


def _lines(finding: Finding, untracked: str | None) -> Iterator[str]:
    yield f"{remarks.severity(finding.severity)}: {finding.title}"
    yield finding.description
    if (edit := finding.proposed_edit) and untracked:
        old, new = edit.anchor.quoted_text, edit.new_text
        yield f"{say(f'review-edit-{edit.type}', old=old, new=new)} {untracked}"
    if others := finding.anchors[1 : 1 + _OTHER_PLACES]:
        yield f"{say('review-see-also')}: {listed(map(_quoted, others))}"
    if sources := remarks.sources(finding):
        yield f"{say('review-sources')}: {listed(sources)}"
    yield from remarks.asides(finding)
    yield remarks.origin(finding)


def _quoted(where: TextAnchor) -> str:
    words = where.quoted_text
    return say("review-quoted", words=words[:_LONGEST_QUOTE] + "…" * (len(words) > _LONGEST_QUOTE))


def _comment(reviser: Reviser, lines: list[str]) -> Element:
    """Made here, since python-docx's own way takes longer with each comment in the file."""
    comment = reviser.signed("w:comment")
    comment.set(qn("w:initials"), AUTHOR)
    for line in lines:
        comment.append(paragraph := OxmlElement("w:p"))
        write(paragraph, line, rtl=is_arabic(next(filter(str.isalpha, line), "")))
    comment[0].r_lst[0].addprevious(mark := OxmlElement("w:r"))
    mark.append(OxmlElement("w:annotationRef"))
    return comment
