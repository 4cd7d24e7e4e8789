"""Long lists, a page at a time."""

from math import ceil
from typing import Annotated

from fastapi import Depends, Query

from qbm.graph.reply import MAX_OFFSET, Page

PAGE_SIZE = 20


class Leaf(Page):
    """One page of a list."""

    @property
    def number(self) -> int:
        return self.offset // PAGE_SIZE + 1

    def last(self, total: int) -> int:
        return max(ceil(total / PAGE_SIZE), 1)

    def cut(self, total: int, what: str) -> list[str]:
        """Its pager says what is left out."""
        return []


async def _leaf(page: Annotated[int, Query(ge=1, le=MAX_OFFSET // PAGE_SIZE)] = 1) -> Leaf:
    return Leaf(limit=PAGE_SIZE, offset=(page - 1) * PAGE_SIZE)


CurrentLeaf = Annotated[Leaf, Depends(_leaf)]
