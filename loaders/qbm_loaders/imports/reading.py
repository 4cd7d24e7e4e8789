"""Tells a file's kind from its content, and reads its rows."""

import json

from qbm.errors import ContractError, InvalidInputError
from qbm.intake.shapes import Claims, read_graph
from qbm.user_files import decode
from qbm_loaders.imports.sheets import read_separated, read_workbook

MAX_ROWS = 100_000
_ZIP, _OLD_OFFICE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"


def read_claims(content: bytes, name: str) -> Claims:
    if content.startswith(_OLD_OFFICE):
        raise InvalidInputError(f"{name} is an old .xls file, or has a password. Save it as .xlsx.")
    if not content.strip():
        raise InvalidInputError(f"{name} is empty.")
    if content.startswith(_ZIP):
        claims = read_workbook(content, name)
    elif (text := decode(content, name).lstrip("\ufeff \t\r\n")).startswith(("{", "[")):
        claims = _read_json(text, name)
    elif text.count("\n") > 10 * MAX_ROWS:
        raise InvalidInputError(f"{name} is over the limit of {MAX_ROWS:,} rows.")
    else:
        claims = read_separated(content, name)
    if len(claims.rows) + len(claims.mentions) > MAX_ROWS:
        raise InvalidInputError(f"{name} is over the limit of {MAX_ROWS:,} rows.")
    return claims


def _read_json(text: str, name: str) -> Claims:
    try:
        return read_graph(json.loads(text))
    except ContractError as error:
        raise InvalidInputError(f"{name}: {error}") from error
    except (ValueError, RecursionError) as error:
        raise InvalidInputError(f"{name} is not valid JSON: {error}.") from error
