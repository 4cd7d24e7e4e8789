"""Gives a reader's blocks their sections, sentences and ids."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache

from sentencex import get_sentence_boundaries

from qbm.review.document import Block, Paragraph, PlacedSentence, Role, Section
from qbm.review.wording import pattern, words
from qbm.text.arabic import fold, is_arabic

LIST_MARK = re.compile(r"\s*(?:[-*•▪◦–\uf0b7]|\(?\d{1,3}[.)-]|\[\d{1,3}\])\s")
_NOT_ROLES = ("numbering", "chapter", "caption")
_HEADING_WORDS = 14
_TITLE_WORDS = 30
_ENDING = re.compile(r"[.!?؟…][\"'”’»)\]﴾﴿\s]*$")
_ABBREVIATION = re.compile(
    r"(?:\b(?:vols?|pp?|nos?|vv?|eds?|trans|cf|[bdQ])|(?<!\S)[وأ]?[دصجط])\.$"
)
_RUN_IN = re.compile(r"([^:.—]{3,30})[:.—]\s*\S")


def ends_sentence(text: str) -> bool:
    return bool(_ENDING.search(text[-12:]))


def looks_like_heading(text: str) -> bool:
    text = text.strip()
    if len(text.split()) > _HEADING_WORDS:
        return False
    if role_of(text):
        return True
    opens_well = text[0].isalnum() and not text[0].islower()
    return opens_well and (text[-1].isalnum() or text[-1] in "?؟") and "=" not in text


def role_of(heading: str) -> Role | None:
    """The role that a heading names, as in "3. Results", but not "Results of sin"."""
    name = fold(heading)
    while (number := pattern("sections", "numbering").match(name)) and name[number.end() :]:
        name = name[number.end() + 1 :]
    return next((role for role, names in _role_names() if names.fullmatch(name)), None)


def assemble(blocks: Sequence[Block]) -> tuple[Section, ...]:
    groups: list[tuple[str, Role, list[Block]]] = []
    above: list[tuple[int, Role]] = []
    heading: Role = "front"
    for block in _classified(blocks):
        role, title = heading, ""
        if block.kind == "heading":
            level = block.level or (1 if role_of(block.text) else 2)
            above = [(depth, outer) for depth, outer in above if depth < level]
            role = heading = _role_under(block, above[-1][1] if above else "other")
            above.append((level, role))
            title = block.text.strip()
        elif block.kind == "footnote":
            role = "other"
        elif run_in := _RUN_IN.match(block.text):
            named = role_of(run_in[1])
            if named and named not in ("references", "back") and heading in ("front", "other"):
                role = named
        if title or not groups or role != groups[-1][1]:
            groups.append((title, role, []))
        groups[-1][2].append(block)
    sections: list[Section] = []
    number = 0
    for title, role, members in groups:
        id = f"sec_{len(sections) + 1:03}"
        paragraphs = (_paragraph(b, number + n, id, role) for n, b in enumerate(members, 1))
        sections.append(Section(id, title, role, tuple(paragraphs)))
        number += len(members)
    return tuple(sections)


@cache
def _role_names() -> list[tuple[Role, re.Pattern[str]]]:
    roles: list[Role] = [r for r in words("sections") if r not in _NOT_ROLES]  # type: ignore[misc]
    more = r"(?: (?:and |و)\S+(?: \S+){0,2})?"
    return [(role, re.compile(pattern("sections", role).pattern + more)) for role in roles]


def _role_under(heading: Block, outer: Role) -> Role:
    if named := role_of(heading.text):
        return named
    # Where levels are guessed, a chapter of the author's own may follow the introduction.
    if not heading.level and pattern("sections", "chapter").match(fold(heading.text)):
        return "other"
    inherits = heading.level or outer in ("methods", "results", "discussion", "references", "back")
    return outer if inherits else "other"


def _classified(blocks: Sequence[Block]) -> Iterator[Block]:
    """The blocks, with the title, headings and captions that the file does not mark as such."""
    marked = sum(block.kind == "heading" for block in blocks) > 1
    titled = any(block.kind == "title" for block in blocks)
    for at, block in enumerate(blocks):
        text = block.text.strip()
        short = len(text.split()) <= _TITLE_WORDS and len(blocks) > 1
        if block.kind not in ("body", "heading", "list"):
            yield block
        elif at == 0 and not titled and short and not role_of(text) and not text.endswith("."):
            yield replace(block, kind="title")
        elif block.kind == "heading":
            yield block
        elif pattern("sections", "caption").match(fold(text[:40])) and not ends_sentence(text):
            yield replace(block, kind="caption")
        elif looks_like_heading(text) and (role_of(text) or (not marked and _leads(blocks, at))):
            yield replace(block, kind="heading")
        else:
            yield replace(block, kind="list") if LIST_MARK.match(text) else block


def _leads(blocks: Sequence[Block], at: int) -> bool:
    """Whether running text follows, as it does a heading but not a name or an item of a list."""
    following = blocks[at + 1].text if at + 1 < len(blocks) else ""
    return len(following.split()) > _HEADING_WORDS


def _paragraph(block: Block, number: int, section_id: str, role: Role) -> Paragraph:
    id, arabic = f"p_{number:03}", is_arabic(block.text[:400])
    sentences = tuple(
        PlacedSentence(f"{id}_s_{n:03}", id, start, end, block.text[start:end])
        for n, (start, end) in enumerate(_sentence_spans(block.text, arabic), 1)
    )
    return Paragraph(
        **vars(block), id=id, section_id=section_id, role=role, arabic=arabic, sentences=sentences
    )


def _sentence_spans(text: str, arabic: bool) -> list[tuple[int, int]]:
    spans: list[tuple[int, int]] = []
    for found in get_sentence_boundaries("ar" if arabic else "en", text):
        piece = text[found["start_index"] : found["end_index"]]
        start = found["end_index"] - len(piece.lstrip())
        end = start + len(piece.strip())
        if start == end:
            continue
        if spans and _ABBREVIATION.search(text, max(spans[-1][1] - 8, 0), spans[-1][1]):
            start = spans.pop()[0]
        spans.append((start, end))
    return spans or [(0, len(text))]
