"""A study as Markdown, and as a page to print."""

import re
from collections.abc import Sequence
from pathlib import Path

from jinja2 import Template

from qbm.lookup.studies.outline import Block
from qbm.messages import current_language, say

_PREFIXES = {
    "title": "# ",
    "h1": "## ",
    "h2": "### ",
    "h3": "#### ",
    "verse": "> ",
    "translation": "> ",
    "comment": "> ",
    "source": "- ",
}
_MARKUP = re.compile(r"[*_`<\\]|\[(?=\^)|\](?=\()")


def as_markdown(blocks: Sequence[Block]) -> bytes:
    lines, notes = [], []
    for block in blocks:
        notes += [block.note] * bool(block.note)
        words = _MARKUP.sub(r"\\\g<0>", block.text)
        lines.append(_PREFIXES.get(block.style, "") + words + f"[^{len(notes)}]" * bool(block.note))
    lines.append("\n".join(f"[^{number}]: {note}" for number, note in enumerate(notes, 1)))
    return ("\n\n".join(lines) + "\n").encode()


def as_html(blocks: Sequence[Block]) -> bytes:
    source = Path(__file__).with_name("page.html.jinja").read_text(encoding="utf-8")
    page: Template = Template(source, autoescape=True, trim_blocks=True)
    return page.render(blocks=blocks, language=current_language(), say=say).encode()
