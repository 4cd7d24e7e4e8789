"""Reads Markdown and plain text."""

import re
from collections.abc import Iterator, Sequence
from itertools import count, groupby

from markdown_it import MarkdownIt
from markdown_it.token import Token

from qbm.review.document import Block, Cell, Kind, NoteCall
from qbm.review.structure import LIST_MARK, ends_sentence, looks_like_heading

WRAPPED_UNDER = 135
_FRONT_MATTER = re.compile(r"\A---\n(\w+:.*?)\n(?:---|\.\.\.)\n", re.DOTALL)
_NOTE = re.compile(r"\[\^([^\]\s]{1,30})\](:\s*)?")
_RULE = re.compile(r"[-=_+|: ]{4,}")
_CELL_BORDER = re.compile(r"[\t|]|(?<![.!?:;,؟ ]) {2,}")
_CONTAINERS: dict[str, Kind] = {"heading": "heading", "blockquote": "quote", "list_item": "list"}


def read_plain(text: str) -> list[Block]:
    lines = [line.strip() for line in text.split("\n")]
    lines = [line for line in lines if not _RULE.fullmatch(line)]
    return with_tables([Block(text=" ".join(lines[start:stop])) for start, stop in unwrap(lines)])


def with_tables(blocks: Sequence[Block]) -> list[Block]:
    """Makes a table of each run of blocks that tabs, bars or wide gaps part into cells."""
    read, tables = [], count()
    for tabular, group in groupby(blocks, key=lambda block: len(_cells(block.text)) > 1):
        rows = list(group)
        if not tabular or len(rows) < 2 or len(_cells(rows[0].text)) < 3:
            read += rows
            continue
        table = next(tables)
        read += [
            Block(text=text, kind="table", cell=Cell(table, row, column), page=block.page)
            for row, block in enumerate(rows)
            for column, text in enumerate(_cells(block.text))
            if text
        ]
    return read


def _cells(line: str) -> list[str]:
    return [cell.strip() for cell in _CELL_BORDER.split(line.strip("| "))]


def unwrap(lines: Sequence[str]) -> Iterator[tuple[int, int]]:
    """The range of lines of each paragraph. A line goes on in the next if it fills the width."""
    lengths = sorted(len(line) for line in lines if line)
    width = lengths[len(lengths) * 9 // 10] if lengths else 0
    spaced = sum(not line for line in lines) * 12 > len(lines)
    start = 0
    for at, (line, following) in enumerate(zip(lines, [*lines[1:], ""], strict=True)):
        if not line:
            start = at + 1
            continue
        room = len(line) + len(following.partition(" ")[0]) < 0.85 * width
        if not following or (LIST_MARK.match(following) and (room or ends_sentence(line))):
            ends = True
        elif len(_cells(line)) > 2 or len(_cells(following)) > 2:
            ends = bool(re.search(r"\d|\t", line + following)) or width >= WRAPPED_UNDER
        elif following[0].islower() and not ends_sentence(line):
            ends = False
        elif width >= WRAPPED_UNDER:
            ends = True
        elif ends_sentence(line):
            ends = room and not spaced
        else:
            ends = room and at == start and looks_like_heading(line)
        if ends:
            yield start, at + 1
            start = at + 1


def read_markdown(text: str) -> list[Block]:
    blocks = []
    if front := _FRONT_MATTER.match(text):
        text = text[front.end() :]
        if title := re.search(r"^title: *[\"']?(\w.*?)[\"']?$", front[1], re.MULTILINE):
            blocks.append(Block(text=title[1], kind="title"))
    # Each note is made a paragraph of its own, and kept from being read as a link's target.
    text = re.sub(r"^(?=\[\^[^\]\s]{1,30}\]:)", "\n\\\\", text, flags=re.MULTILINE)
    inside: list[Token] = []
    tables, cell = count(), Cell(0, 0, 0)
    for token in MarkdownIt().enable(["table", "strikethrough"]).parse(text):
        if token.nesting > 0:
            inside.append(token)
            if token.tag == "table":
                cell = Cell(next(tables), -1, -1)
            elif token.tag == "tr":
                cell = Cell(cell.table, cell.row + 1, -1)
            elif token.tag in ("th", "td"):
                cell = cell._replace(column=cell.column + 1)
        elif token.nesting < 0:
            inside.pop()
        elif token.type == "inline":
            blocks.append(_block(_words(token), inside, cell))
        elif token.type == "html_block":
            words = re.sub(r"(?s)<!--.*?(?:-->|\Z)|</?[a-zA-Z][^<>]*>", " ", token.content)
            blocks.append(Block(text=" ".join(words.split())))
        else:
            blocks.append(Block(text=token.content.strip(), kind="code"))
    return [block for block in blocks if block.text.strip()]


def _words(inline: Token) -> str:
    return "".join(
        " " if child.type.endswith("break") or child.content.startswith("<br") else child.content
        for child in inline.children or ()
        if child.type != "html_inline" or child.content.startswith("<br")
    )


def _block(text: str, inside: Sequence[Token], cell: Cell) -> Block:
    if (note := _NOTE.match(text)) and note[2]:
        return Block(text=text[note.end() :], kind="footnote", note=note[1])
    calls, removed = [], 0
    for call in _NOTE.finditer(text):
        calls.append(NoteCall(call.start() - removed, call[1]))
        removed += len(call[1]) + len("[^]")
    text = _NOTE.sub(r"\2", text)
    if inside[-1].tag in ("th", "td"):
        return Block(text=text, kind="table", cell=cell, calls=tuple(calls))
    kinds = (_CONTAINERS.get(token.type.removesuffix("_open")) for token in inside)
    kind = next(filter(None, kinds), None) or "body"
    level = int(inside[-1].tag[1]) if kind == "heading" else 0
    return Block(text=text, kind=kind, level=level, calls=tuple(calls))
