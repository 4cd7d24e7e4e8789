"""The Quran as a process holds it: read and indexed once, however often the claims change."""

from collections.abc import Callable, Hashable
from functools import cached_property
from typing import Any, TypeVar, cast

from qbm.text.index import QuranIndex
from qbm.text.verse import Verse

T = TypeVar("T")


class Memoising:
    """Something that never changes, so that what is worked out from it can be kept with it."""

    def __init__(self) -> None:
        self._memo: dict[Hashable, Any] = {}

    def memo(self, key: Hashable, make: Callable[[], T]) -> T:
        """Work something out once. Keys must come from a bounded set."""
        if key not in self._memo:
            self._memo[key] = make()
        return cast("T", self._memo[key])


class Quran(Memoising):
    """It outlives snapshots, so nothing in its memo may refer to one."""

    def __init__(self, verses: dict[str, Verse]) -> None:
        super().__init__()
        self.verses = verses

    @cached_property
    def index(self) -> QuranIndex:
        return QuranIndex(self.verses.values())
