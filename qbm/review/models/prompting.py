"""What a model is told, and apart from that, what it is given to read."""

import json
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from qbm.review.document import Paragraph
from qbm.review.models.replies import MAX_FINDINGS
from qbm.review.tasks import Task

_PROMPTS = Environment(
    loader=FileSystemLoader(Path(__file__).with_name("prompts")),
    undefined=StrictUndefined,
    trim_blocks=True,
)
_PARAGRAPH_OVERHEAD = 60


def instructions(prompt: str, task: Task, *, excerpt: bool = False) -> str:
    """No word of the manuscript, and none that a user typed, enters these."""
    return _PROMPTS.get_template(f"{prompt}.txt").render(
        most=MAX_FINDINGS,
        excerpt=excerpt,
        deep=task.config.tier == "deep",
        short=task.document.is_short,
        structured=task.document.is_structured,
    )


def material(task: Task, paragraphs: Iterable[Paragraph]) -> str:
    """As JSON, in which no text can close its own quotation and pose as something else."""
    given = {
        "field": task.config.domain_hint,
        "context": task.context.model_dump(exclude_defaults=True),
        "already_found": list(dict.fromkeys(finding.title for finding in task.earlier)),
        "paragraphs": [
            {"id": p.id, "kind": p.kind, "section": p.role, "text": p.text} for p in paragraphs
        ],
    }
    return json.dumps({key: value for key, value in given.items() if value}, ensure_ascii=False)


def fitted(paragraphs: Sequence[Paragraph], characters: int) -> Iterator[Sequence[Paragraph]]:
    """The paragraphs in as few stretches as the limit allows. None is ever cut."""
    start = size = 0
    for at, paragraph in enumerate(paragraphs):
        length = len(paragraph.text) + _PARAGRAPH_OVERHEAD
        if size and size + length > characters:
            yield paragraphs[start:at]
            start, size = at, 0
        size += length
    if size:
        yield paragraphs[start:]
