"""Tells a file's kind from its content, and reads its rows."""

import json
from pathlib import PurePath

from qbm.errors import ContractError, InvalidInputError
from qbm.graph.intake.shapes import Claims, read_graph
from qbm.messages import say
from qbm.user_files import OLD_OFFICE, ZIP, check_rows, decode
from qbm_loaders.curation.imports.sheets import read_spreadsheet


def read_claims(content: bytes, name: str) -> Claims:
    kind = PurePath(name).suffix.lower()
    if not content.strip():
        raise InvalidInputError(say("file-empty", name=name))
    if not content.startswith((ZIP, OLD_OFFICE)) and kind not in (".csv", ".tsv"):
        text = decode(content, name).lstrip("\ufeff \t\r\n")
        if kind == ".json" or text.startswith(("{", "[")):
            return _read_json(text, name)
        if text.startswith("<"):
            raise InvalidInputError(say("file-is-markup", name=name))
    return read_spreadsheet(content, name)


def _read_json(text: str, name: str) -> Claims:
    try:
        graph = json.loads(text)
    except json.JSONDecodeError as error:
        fault = say("file-not-json-at", name=name, line=error.lineno, column=error.colno)
        raise InvalidInputError(fault) from error
    except (ValueError, RecursionError) as error:
        raise InvalidInputError(say("file-not-json", name=name)) from error
    lists = map(graph.get, ("edges", "mentions")) if isinstance(graph, dict) else ()
    check_rows(sum(len(rows) for rows in lists if isinstance(rows, list)), name)
    try:
        return read_graph(graph)
    except ContractError as error:
        raise InvalidInputError(f"{name}: {error}") from error
