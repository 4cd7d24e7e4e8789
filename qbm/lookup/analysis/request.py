"""From what a user types (a query, a file or a recipe, and ``name=value``) to Cypher to run."""

import json
import os
import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any, BinaryIO

from qbm.errors import InvalidInputError, NotFoundError
from qbm.lookup.analysis.cookbook import Recipe, find_recipe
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
        raise NotFoundError(f"There is no file {given}.")
    return query, {name: parse_value(text) for name, text in _by_name(assignments, query).items()}


def read_query(file: BinaryIO) -> str:
    content = file.read(MAX_QUERY_BYTES + 1)
    if len(content) > MAX_QUERY_BYTES:
        raise InvalidInputError(f"A query may have at most {MAX_QUERY_BYTES:,} bytes.")
    try:
        return content.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        raise InvalidInputError("The query is not in UTF-8. Save it as UTF-8.") from error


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
            raise InvalidInputError(f"Write a parameter as name=value, not as {assignment}.")
        if name not in used:
            raise InvalidInputError(
                f"The query has no parameter ${name}. It has: {', '.join(used) or 'none'}. "
                "In a shell, single quotes keep a query's $ signs."
            )
        typed[name] = text
    return typed


def _recipe_value(recipe: Recipe, name: str, text: str) -> Any:
    """A value of its default's kind. A misspelt one is an error, not an empty result."""
    default = recipe.defaults[name]
    if isinstance(default, int):
        if not text.strip().isdecimal() or len(text) > 9:
            raise InvalidInputError(f"{name} must be a whole number, such as {default}.")
        return int(text)
    if default in entities():
        return resolve(text).id
    if name == "verse":
        key, *more = VerseRef.parse(text)
        if more:
            raise InvalidInputError(f"{name} must be one verse, such as {default}.")
        return key
    if name == "words":
        if not (words := fold(text)):
            raise InvalidInputError(f"{name} must hold a word, such as {default}.")
        return words
    return text
