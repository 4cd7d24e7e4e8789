"""Users' files of answers: one in a text file, or one to a row of a table or JSON Lines file."""

import re
from pathlib import PurePath
from typing import NamedTuple

from qbm.errors import InvalidInputError
from qbm.messages import say
from qbm.user_files import JSON_LINES, decode, read_rows
from qbm.verifier.verification import check_length

_TABLES = (".csv", ".tsv", ".xlsx", ".xlsm", ".xls", *JSON_LINES)
_COLUMNS = {"text": ("answer", "response", "output", "النص", "الإجابة", "الجواب"), "id": ()}


class NamedText(NamedTuple):
    name: str
    text: str


def read_answers(content: bytes, name: str) -> list[NamedText]:
    kind = PurePath(name).suffix.lower()
    if kind in (".docx", ".doc", ".odt", ".pdf", ".rtf"):
        raise InvalidInputError(say("file-is-document", name=name))
    if kind in (".json", ".ods"):
        raise InvalidInputError(say("file-is-other-table", name=name))
    if kind not in _TABLES:
        called = say("file-input") if name == "-" else name
        check_length(text := decode(content, called), called)
        return [NamedText(name, text)]
    answers = []
    for number, cells, _, sheet in read_rows(content, name, _COLUMNS, ["text"]):
        row = f"{name}#{f'{sheet}!' if sheet else ''}{cells['id'] or number}"
        check_length(cells["text"], row)
        answers.append(NamedText(row, cells["text"]))
    return answers


def read_examples(content: bytes, name: str) -> list[str]:
    """Few-shot answers. In a text file, a line of three hyphens parts them."""
    texts = (answer.text for answer in read_answers(content, name))
    return [part for text in texts for part in re.split(r"(?m)^---\s*$", text) if part.strip()]
