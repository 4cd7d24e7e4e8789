"""The one catalogue of what QBM says to people, by key, in Arabic and English.

Messages are written in Fluent. A key's first word names its file: ``review-wrong-reference`` stands
in ``ar/review.ftl`` and ``en/review.ftl``.
"""

import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Literal

if TYPE_CHECKING:
    from fluent.runtime import FluentBundle

Language = Literal["ar", "en"]
FOLDER = Path(__file__).parent

_spoken: ContextVar[Language] = ContextVar("language", default="en")


def current_language() -> Language:
    return _spoken.get()


@contextmanager
def speaking(language: Language) -> Iterator[None]:
    """Everything said within, errors included, is in this language. Outside, it is English."""
    token = _spoken.set(language)
    try:
        yield
    finally:
        _spoken.reset(token)


def say(key: str, /, **values: object) -> str:
    """A message in the current language. Numbers choose its plural forms."""
    bundle = _bundle(current_language(), key.partition("-")[0])
    arguments = {name: v if isinstance(v, int | float) else str(v) for name, v in values.items()}
    pattern = bundle.get_message(key).value
    assert pattern is not None
    text, errors = bundle.format_pattern(pattern, arguments)
    if errors:
        raise LookupError(f"{key}: {errors[0]}")
    return str(text)


def term(group: str, value: str) -> str:
    """What a value of a closed list, such as a stance, is called."""
    return say(f"term-{group}-{value}")


def listed(items: Iterable[str]) -> str:
    """Items with the current language's comma between them."""
    return say("common-comma").join(items)


@cache
def _bundle(language: Language, topic: str) -> "FluentBundle":
    # Imported here, since most commands say nothing and must start at once.
    from fluent.runtime import FluentBundle, FluentResource, resolver

    # Its guard against untrusted catalogues would refuse a long quotation as a value.
    resolver.MAX_PART_LENGTH = sys.maxsize
    bundle = FluentBundle([language], use_isolating=False)
    bundle.add_resource(FluentResource((FOLDER / language / f"{topic}.ftl").read_text("utf-8")))
    return bundle
