"""Long lists, a page at a time."""

from math import ceil
from typing import Annotated

from fastapi import Depends, Query

from qbm.graph.reply import MAX_OFFSET, Page

PAGE_SIZE = 20


class PastTheEndError(Exception):
    """The page that was asked for lies beyond the list's ``last``."""

    def __init__(self, last: int) -> None:
        self.last = last


class Leaf(Page):
    """One page of a list."""

    @property
    def number(self) -> int:
        return self.offset // PAGE_SIZE + 1

    def last(self, total: int) -> int:
        last = max(ceil(total / PAGE_SIZE), 1)
        if self.number > last:
            raise PastTheEndError(last)
        return last

    def cut(self, total: int, what: str) -> list[str]:
        """Its pager says what is left out."""
        return []


async def _leaf(page: Annotated[int, Query(ge=1, le=MAX_OFFSET // PAGE_SIZE)] = 1) -> Leaf:
    return Leaf(limit=PAGE_SIZE, offset=(page - 1) * PAGE_SIZE)


CurrentLeaf = Annotated[Leaf, Depends(_leaf)]
