"""Long lists, a page at a time."""

from math import ceil
from typing import Annotated, NamedTuple

from fastapi import Depends, Query

from qbm.graph.reply import MAX_OFFSET, Page

PAGE_SIZE = 20


class Leaf(NamedTuple):
    """One page of a list, counted from 1."""

    number: int

    @property
    def window(self) -> Page:
        return Page(limit=PAGE_SIZE, offset=(self.number - 1) * PAGE_SIZE)

    def last(self, total: int) -> int:
        return max(ceil(total / PAGE_SIZE), 1)


async def _leaf(page: Annotated[int, Query(ge=1, le=MAX_OFFSET // PAGE_SIZE)] = 1) -> Leaf:
    return Leaf(page)


CurrentLeaf = Annotated[Leaf, Depends(_leaf)]
