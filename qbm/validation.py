"""What a validator refuses, said from the catalogue."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any

from pydantic import ValidationError

from qbm.errors import InvalidInputError
from qbm.messages import listed, say

_SHOWN = 5
_LONGEST_FIELD = 100
_PARTS_OF_A_REQUEST = ("body", "query", "path", "header")
# Each kind of fault, by how pydantic's names for it begin.
_KINDS = {
    "missing": ("missing", "string_too_short", "too_short"),
    "unknown": ("extra_forbidden",),
    "choice": ("literal_error", "enum"),
    "long": ("string_too_long",),
    "many": ("too_long",),
    "least": ("greater_than_equal",),
    "above": ("greater_than",),
    "most": ("less_than_equal",),
    "below": ("less_than",),
    "whole": ("int_",),
    "number": ("float_", "finite_"),
    "truth": ("bool_",),
    "text": ("string_type", "string_unicode"),
    "list": ("list_", "tuple_"),
    "object": ("model_", "dict_"),
    "json": ("json_",),
}

Fault = Mapping[str, Any]


def refusal(faults: Sequence[Fault], named: Callable[[str], str] = str) -> InvalidInputError:
    """``named`` gives what the user knows a field as: an option, say, or a variable."""
    said = dict.fromkeys(_said(fault, named) for fault in faults[:_SHOWN])
    return InvalidInputError(" ".join(said))


@contextmanager
def validating(named: Callable[[str], str] = str) -> Iterator[None]:
    try:
        yield
    except ValidationError as error:
        raise refusal(error.errors(), named) from error


def _said(fault: Fault, named: Callable[[str], str]) -> str:
    context, path = fault.get("ctx", {}), [part for part in fault["loc"] if isinstance(part, str)]
    if path and path[0] in _PARTS_OF_A_REQUEST and (len(path) > 1 or path == ["body"]):
        del path[0]
    field = named(".".join(path)[:_LONGEST_FIELD]) if path else say("invalid-input")
    if fault["type"] == "value_error":
        reason = str(context["error"]).rstrip(".") + "."
        return f"{field}: {reason}" if path else reason
    kind = next((k for k, names in _KINDS.items() if fault["type"].startswith(names)), "other")
    limit = next((context[k] for k in ("max_length", "ge", "gt", "le", "lt") if k in context), 0)
    choices = re.findall(r"'([^']*)'", context.get("expected", "")) or [context.get("expected", "")]
    return say(f"invalid-fault-{kind}", field=field, limit=limit, choices=listed(choices))
