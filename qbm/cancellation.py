"""Lets long work notice that it is no longer wanted, without handing an event to every function."""

from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from contextvars import ContextVar, copy_context
from threading import Event
from typing import TypeVar

T = TypeVar("T")
_signal: ContextVar[Event | None] = ContextVar("cancel", default=None)


class Stopped(BaseException):
    """No ``Exception``, so that code which survives failures lets it through."""


@contextmanager
def cancellable(cancel: Event) -> Iterator[None]:
    """Once the event is set, the work within raises ``Stopped`` at its next check."""
    token = _signal.set(cancel)
    try:
        yield
    finally:
        _signal.reset(token)


def stop_if_cancelled() -> None:
    if (cancel := _signal.get()) and cancel.is_set():
        raise Stopped


def watched(items: Iterable[T]) -> Iterator[T]:
    """The items, with a check before each."""
    for item in items:
        stop_if_cancelled()
        yield item


def threads(count: int) -> ThreadPoolExecutor:
    """A pool whose work is cancelled with its caller's, and speaks the same language."""
    inherited = list(copy_context().items())
    return ThreadPoolExecutor(count, initializer=lambda: [v.set(value) for v, value in inherited])
