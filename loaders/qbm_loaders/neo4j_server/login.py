"""The local server's login: user ``neo4j``, with a generated password."""

import hashlib
import os
import secrets
from pathlib import Path

from qbm_loaders.neo4j_server import databases

USER = "neo4j"
HASH_ROUNDS = 1024


def read_password(file: Path) -> str:
    """The password in the file, or nothing if the file is missing or empty."""
    try:
        return file.read_text(encoding="utf-8-sig").strip()
    except FileNotFoundError:
        return ""


def prepare_login(file: Path, data: Path) -> None:
    """Make the password if there is none, and give it to the stopped server whose data is here.

    Neo4j takes a first password only while it creates its ``system`` database. So a lost password
    is replaced by setting aside that database, which holds the logins and nothing of the graph.
    """
    password = read_password(file)
    if not password:
        databases.set_aside(data, "system")
        password = secrets.token_hex(16)
        _write_private(file, password + "\n")
    _write_private(data / "dbms" / "auth.ini", _first_login(password))


def _first_login(password: str) -> str:
    """The line that ``neo4j-admin dbms set-initial-password`` writes.

    That command would show the password in the process list, and cost a start of Java.
    """
    salt = secrets.token_bytes(32)
    digest = salt + password.encode()
    for _ in range(HASH_ROUNDS):
        digest = hashlib.sha256(digest).digest()
    return f"{USER}:SHA-256,{digest.hex()},{salt.hex()},{HASH_ROUNDS}:\n"


def _write_private(file: Path, text: str) -> None:
    file.parent.mkdir(parents=True, exist_ok=True)
    file.unlink(missing_ok=True)
    with open(file, "xb", opener=lambda path, flags: os.open(path, flags, 0o600)) as stream:
        stream.write(text.encode())
