"""Users' files of answers: one in a text file, or one to a row of a table or JSON Lines file."""

import json
import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from qbm.errors import InvalidInputError
from qbm.text.arabic import fold
from qbm.user_files import Columns, TableRow, read_rows, read_text
from qbm.verifier.verification import MAX_TEXT_LENGTH, check_length

MAX_TEXT_BYTES = 4 * MAX_TEXT_LENGTH + 4
_TABLES = (".csv", ".tsv", ".xlsx")
_JSON_LINES = (".jsonl", ".ndjson")
_COLUMNS = {"text": ("answer", "response", "output", "النص", "الإجابة", "الجواب"), "id": ()}


class Answer(NamedTuple):
    name: str
    text: str


def read_answers(path: Path) -> list[Answer]:
    if path.suffix.lower() in (".docx", ".doc", ".pdf"):
        raise InvalidInputError(f"{path} is a document. Save it as text, or use `qbm review`.")
    if path.suffix.lower() in (".json", ".xls", ".ods"):
        raise InvalidInputError(f"{path} cannot be read. Save it as JSONL, CSV or XLSX.")
    if path.suffix.lower() in _TABLES + _JSON_LINES:
        answers = [
            Answer(f"{path}#{row.cells['id'] or row.number}", row.cells["text"])
            for row in read_records(path, _COLUMNS, ["text"])
        ]
    else:
        answers = [Answer(str(path), read_text(path, MAX_TEXT_BYTES))]
    for answer in answers:
        check_length(answer.text, answer.name)
    return answers


def read_examples(path: Path) -> list[str]:
    """Few-shot answers. In a text file, a line of three hyphens parts them."""
    texts = (answer.text for answer in read_answers(path))
    return [part for text in texts for part in re.split(r"(?m)^---\s*$", text) if part.strip()]


def read_records(path: Path, columns: Columns, required: Sequence[str]) -> list[TableRow]:
    if path.suffix.lower() in _JSON_LINES:
        rows = list(_json_lines(path, columns, required))
    else:
        rows = read_rows(path, columns, required)
    if not rows:
        raise InvalidInputError(f"{path} has no answers.")
    return rows


def _json_lines(path: Path, columns: Columns, required: Sequence[str]) -> Iterator[TableRow]:
    names = {fold(other): name for name, others in columns.items() for other in (name, *others)}
    for number, line in enumerate(re.split(r"\r\n?|\n", read_text(path)), 1):
        if not line.strip():
            continue
        place = f"{path}, line {number}"
        try:
            record = json.loads(line)
            json.dumps(record, ensure_ascii=False).encode()
        except (ValueError, RecursionError) as error:
            raise InvalidInputError(f"{place} is not valid JSON: {error}.") from error
        cells: dict[str, str] = {}
        for key, value in record.items() if isinstance(record, dict) else ():
            name = names.get(fold(key))
            if name is None or value is None:
                continue
            if name in cells:
                raise InvalidInputError(f"{place}: two fields stand for {name}.")
            if name in required and not isinstance(value, str):
                raise InvalidInputError(f"{place}: {key} must be a string.")
            cells[name] = " ".join(map(str, value)) if isinstance(value, list) else str(value)
        if missing := [name for name in required if name not in cells]:
            raise InvalidInputError(f"{place} has no field {missing[0]}.")
        yield TableRow(number, dict.fromkeys(columns, "") | cells)
