"""From what a user types (a query, a file or a recipe, and ``name=value``) to Cypher to run."""

import json
import os
import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any, BinaryIO

from qbm.errors import InvalidInputError, NotFoundError
from qbm.lookup.analysis.cookbook import Recipe, find_recipe
from qbm.messages import listed, say
from qbm.registry import entities
from qbm.registry.names import resolve
from qbm.text.arabic import fold
from qbm.text.reference import VerseRef

MAX_QUERY_BYTES = 1_000_000


def prepare(given: str, assignments: Sequence[str] = ()) -> tuple[str, dict[str, Any]]:
    """The text and parameters of a recipe, of a file, or of a query."""
    query = given
    if os.path.isfile(given):  # noqa: PTH113 - Path.is_file raises on a query too long for a name.
        with Path(given).open("rb") as file:
            query = read_query(file)
    elif re.fullmatch(r"[\w-]+", given):
        recipe = find_recipe(given)
        typed = _by_name(assignments, recipe.query)
        return recipe.query, recipe.defaults | {
            name: _recipe_value(recipe, name, text) for name, text in typed.items()
        }
    elif re.fullmatch(r".*\.(cypher|cql)|[\w./\\:~-]+", given):
        raise NotFoundError(say("cypher-no-file", name=given))
    return query, {name: parse_value(text) for name, text in _by_name(assignments, query).items()}


def read_query(file: BinaryIO) -> str:
    content = file.read(MAX_QUERY_BYTES + 1)
    if len(content) > MAX_QUERY_BYTES:
        raise InvalidInputError(say("cypher-too-long", most=MAX_QUERY_BYTES))
    try:
        return content.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        raise InvalidInputError(say("cypher-not-utf8")) from error


def parse_value(text: str) -> Any:
    """JSON where it is JSON (5, true, ["2:153"], "5"), and otherwise the text itself (2:153)."""
    try:
        return json.loads(text, parse_constant=str)
    except (ValueError, RecursionError):
        return text


def _by_name(assignments: Sequence[str], query: str) -> dict[str, str]:
    used = sorted(set(re.findall(r"\$`?(\w+)", query)))
    typed = {}
    for assignment in assignments:
        name, equals, text = assignment.partition("=")
        name = name.strip().removeprefix("$")
        if not equals:
            raise InvalidInputError(say("cypher-assignment", given=assignment))
        if name not in used:
            known = listed(used) or say("cypher-none")
            raise InvalidInputError(say("cypher-no-parameter", name=name, known=known))
        typed[name] = text
    return typed


def _recipe_value(recipe: Recipe, name: str, text: str) -> Any:
    """A value of its default's kind. A misspelt one is an error, not an empty result."""
    default = recipe.defaults[name]
    if isinstance(default, int):
        if not text.strip().isdecimal() or len(text) > 9:
            raise InvalidInputError(say("cypher-needs-number", name=name, example=default))
        return int(text)
    if default in entities():
        return resolve(text).id
    if name == "verse":
        key, *more = VerseRef.parse(text)
        if more:
            raise InvalidInputError(say("cypher-needs-verse", name=name, example=default))
        return key
    if name == "words":
        if not (words := fold(text)):
            raise InvalidInputError(say("cypher-needs-word", name=name, example=default))
        return words
    return text
