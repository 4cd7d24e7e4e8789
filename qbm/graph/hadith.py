"""The hadith of the six books, and the one way to read them from Neo4j. QBM grades none itself."""

import re
from collections.abc import Sequence

from pydantic import Field

from qbm.graph.integrity import ChangedGraphError
from qbm.graph.model import Frozen
from qbm.graph.store import GraphStore, Row
from qbm.hashing import content_hash
from qbm.messages import current_language, listed
from qbm.registry.sources import SOURCES
from qbm.text.arabic import fold

_WEAK = re.compile(
    r"da\W?i+f|weak|ma[uw]d|fabricat|munkar|shadh|ضعيف|موضوع|منكر|شاذ", re.IGNORECASE
)


class Hadith(Frozen):
    id: str = Field(description="The book, the chapter and a place in it. No standard number.")
    source: str
    text: str = Field(description="With its chain of narrators.")
    english: str = ""
    chapter_ar: str = ""
    chapter_en: str = ""
    section_ar: str = ""
    section_en: str = ""
    grade_ar: str = Field("", description="As the digital text records it. It names no grader.")
    grade_en: str = ""

    @property
    def label(self) -> str:
        """Its book, chapter and section, in the current language."""
        return listed(
            filter(None, (SOURCES[self.source].name, *map(self._own, ("chapter", "section"))))
        )

    @property
    def grade(self) -> str:
        return self._own("grade")

    @property
    def weak(self) -> bool:
        """Whether the recorded grade is weak, or worse."""
        return bool(_WEAK.search(f"{self.grade_en} {self.grade_ar}"))

    def _own(self, name: str) -> str:
        codes = ("ar", "en") if current_language() == "ar" else ("en", "ar")
        return " ".join(
            next(filter(None, (getattr(self, f"{name}_{c}") for c in codes)), "").split()
        )


def hadith_properties(hadith: Hadith) -> Row:
    row = hadith.model_dump()
    searched = fold(f"{hadith.text} {hadith.english}")
    return row | {"text_hash": content_hash(row)[:16], "search_text": searched}


def hadith_by_id(store: GraphStore, hadith_id: str) -> Hadith | None:
    return next((_unedited(row["item"]) for row in store.read("read/hadith", id=hadith_id)), None)


def search_hadith(
    store: GraphStore, query: str, books: Sequence[str], limit: int, offset: int = 0
) -> list[Hadith]:
    """Best first, for a query in Lucene's syntax."""
    rows = store.read("read/search_hadith", query=query, books=books, limit=limit, offset=offset)
    return [_unedited(row["item"]) for row in rows]


def _unedited(row: Row) -> Hadith:
    own = {name: row.get(name) for name in Hadith.model_fields}
    if content_hash(own)[:16] != row.get("text_hash"):
        raise ChangedGraphError
    return Hadith.model_validate(own)
