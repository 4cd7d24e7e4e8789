"""An entity's verses, sorted and filtered, with the counts of each filter."""

from collections import Counter
from collections.abc import Callable, Collection
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from qbm.graph.model import Frozen
from qbm.graph.reply import Page, Reply, reply
from qbm.graph.snapshot import Snapshot
from qbm.graph.vocabulary import Stance
from qbm.lookup.evidence import VerseEvidence, parts_in, verse_evidence
from qbm.registry.names import resolve
from qbm.registry.translations import translated
from qbm.text.reference import revelation_order, verse_order
from qbm.text.surahs import SURAHS

Order = Literal["rank", "quran", "revelation"]
Period = Literal["meccan", "medinan"]


def _as_typed(given: list[str]) -> list[str]:
    values = (value.strip().lower() for each in given for value in each.split(","))
    return list(filter(None, values))


AS_TYPED = BeforeValidator(_as_typed)
"""Several values of a query, in any case, repeated or with commas between them."""


class Selection(Frozen):
    """A verse must fit every filter that is given, in any one of its values."""

    order: Annotated[Order, BeforeValidator(lambda given: str(given).lower())] = "rank"
    stance: Annotated[list[Stance], AS_TYPED] = []
    period: Annotated[list[Period], AS_TYPED] = []
    doer: Annotated[list[str], AS_TYPED] = Field([], description="Agents, by id or name.")


class VerseList(Frozen):
    selection: Selection
    total: int
    counts: dict[str, dict[str, int]] = Field(
        description="For each filter, how many verses each value gives under the other filters."
    )
    verses: list[VerseEvidence]


def verse_list(
    snapshot: Snapshot, name: str, selection: Selection, page: Page | None = None
) -> Reply[VerseList]:
    entity = resolve(name)
    selection = selection.model_copy(update={"doer": [resolve(each).id for each in selection.doer]})
    every = verse_evidence(snapshot, entity.id)
    facets: dict[str, Callable[[VerseEvidence], Collection[str]]] = {
        "stance": lambda verse: verse.stances,
        "period": lambda verse: [period_of(snapshot, verse.verse_key)],
        "doer": _doers,
    }

    def fitting(but: str = "") -> list[VerseEvidence]:
        asked = [(of, {*getattr(selection, facet)}) for facet, of in facets.items() if facet != but]
        return [v for v in every if all(want & {*of(v)} for of, want in asked if want)]

    kept = fitting()
    if by := {"quran": verse_order, "revelation": revelation_order}.get(selection.order):
        kept.sort(key=lambda verse: by(verse.verse_key))
    counts = {
        facet: dict(Counter(value for v in fitting(facet) for value in of(v)).most_common())
        for facet, of in facets.items()
    }
    shown = page.of(kept) if page else kept
    return reply(
        snapshot,
        VerseList(selection=selection, total=len(kept), counts=counts, verses=shown),
        cited=(mention for verse in shown for mention in verse.mentions),
        limitations=page.cut(len(kept), "verses") if page else (),
        behavior_id=entity.id,
    )


def list_records(snapshot: Snapshot, found: VerseList) -> list[dict[str, object]]:
    return [
        verse_record(snapshot, verse.verse_key)
        | {"translation": translated(verse.verse_key)}
        | {"words": " | ".join(mention.quote for mention in verse.mentions)}
        | {"stances": " ".join(verse.stances), "doers": " ".join(_doers(verse))}
        | {"relevance": verse.relevance, "build_hash": snapshot.build.hash}
        for verse in found.verses
    ]


def verse_record(snapshot: Snapshot, key: str) -> dict[str, object]:
    """``revelation_order`` is its surah's place in the traditional order."""
    number, ayah = verse_order(key)
    surah = SURAHS[number]
    return {
        "verse_key": key,
        "surah": number,
        "ayah": ayah,
        "surah_ar": surah.name_ar,
        "surah_en": surah.name_en,
        "period": period_of(snapshot, key).title(),
        "revelation_order": surah.revealed,
        "text": snapshot.verses[key].text,
    }


def period_of(snapshot: Snapshot, key: str) -> Period:
    return "meccan" if snapshot.verses[key].meccan else "medinan"


def _doers(verse: VerseEvidence) -> list[str]:
    parts = (part for mention in verse.mentions for part in parts_in(mention))
    return list(dict.fromkeys(agent for agent, part in parts if part == "does"))
