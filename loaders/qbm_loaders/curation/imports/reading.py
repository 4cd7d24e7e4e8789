"""Tells a file's kind from its content, and reads its rows."""

import json
from pathlib import PurePath

from qbm.errors import ContractError, InvalidInputError
from qbm.graph.intake.shapes import Claims, read_graph
from qbm.user_files import decode
from qbm_loaders.curation.imports.sheets import read_separated, read_workbook

MAX_ROWS = 100_000
_MAX_LINES = 2**20 + MAX_ROWS
"""Excel may save all its empty rows, and a cell may hold several lines."""
_ZIP, _OLD_OFFICE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"


def read_claims(content: bytes, name: str) -> Claims:
    if content.startswith(_OLD_OFFICE):
        raise InvalidInputError(f"{name} is an old .xls file, or has a password. Save it as .xlsx.")
    if not content.strip():
        raise InvalidInputError(f"{name} is empty.")
    claims = (read_workbook if content.startswith(_ZIP) else _read_text)(content, name)
    if len(claims.rows) + len(claims.mentions) > MAX_ROWS:
        raise InvalidInputError(f"{name} is over the limit of {MAX_ROWS:,} rows.")
    return claims


def _read_text(content: bytes, name: str) -> Claims:
    text = decode(content, name).lstrip("\ufeff \t\r\n")
    kind = PurePath(name).suffix.lower()
    if kind == ".json" or (kind not in (".csv", ".tsv") and text.startswith(("{", "["))):
        return _read_json(text, name)
    if text.startswith("<"):
        raise InvalidInputError(f"{name} is XML or HTML. QBM imports JSON, CSV and XLSX.")
    if text.count("\n") > _MAX_LINES:
        raise InvalidInputError(f"{name} is over the limit of {MAX_ROWS:,} rows.")
    return read_separated(content, name)


def _read_json(text: str, name: str) -> Claims:
    try:
        return read_graph(json.loads(text))
    except ContractError as error:
        raise InvalidInputError(f"{name}: {error}") from error
    except (ValueError, RecursionError) as error:
        raise InvalidInputError(f"{name} is not valid JSON: {error}.") from error
