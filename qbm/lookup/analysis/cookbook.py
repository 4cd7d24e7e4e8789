"""The cookbook: commented queries whose parameters have defaults.

A recipe is ``cookbook/NN_name.cypher``. Its opening comment holds a title, a description, and a
line such as ``// $entity = "BEH_EMO_PATIENCE"``, in JSON, for each parameter.
"""

import json
import re
from dataclasses import dataclass
from difflib import get_close_matches
from functools import cache
from itertools import takewhile
from typing import Any

from qbm.errors import NotFoundError
from qbm.messages import say
from qbm_cypher import names, statement

_DEFAULT = re.compile(r"\$(\w+) = (.+)")


@dataclass(frozen=True)
class Recipe:
    name: str
    title: str
    description: str
    defaults: dict[str, Any]
    query: str

    @property
    def standalone(self) -> str:
        """The query with its defaults written in, to paste into another client."""
        return re.sub(
            r"\$(\w+)", lambda m: json.dumps(self.defaults[m[1]], ensure_ascii=False), self.query
        )


@cache
def recipes() -> dict[str, Recipe]:
    """By name, easiest first."""
    return {recipe.name: recipe for recipe in map(_read, names("cookbook"))}


def find_recipe(name: str) -> Recipe:
    key = name.lower().replace("-", "_")
    if key not in recipes():
        raise NotFoundError(
            say("cypher-no-recipe", name=name),
            get_close_matches(key, recipes()),
        )
    return recipes()[key]


def _read(name: str) -> Recipe:
    lines = statement(name).splitlines()
    comment = [line[2:].strip() for line in takewhile(lambda line: line.startswith("//"), lines)]
    return Recipe(
        name=name.partition("_")[2],
        title=comment[0],
        description=" ".join(line for line in comment[1:] if not _DEFAULT.fullmatch(line)),
        defaults={m[1]: json.loads(m[2]) for m in map(_DEFAULT.fullmatch, comment) if m},
        query="\n".join(lines[len(comment) :]),
    )
