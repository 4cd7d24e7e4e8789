"""The envelope in which every answer comes."""

from collections.abc import Iterable, Sequence
from typing import Annotated, Generic, TypeVar

from pydantic import Field

from qbm.graph.build import Build
from qbm.graph.model import Citation, Frozen
from qbm.graph.snapshot import Snapshot
from qbm.registry.sources import QURAN
from qbm.settings import DatasetMode

T = TypeVar("T")

DOSSIER_VERSION = "1.0.0"
MAX_LIMIT = 1000
MAX_OFFSET = 1_000_000
MODEL_LABELLED_NOTE = "Links and relations are model-labelled. No scholar has reviewed them."


class Provenance(Frozen):
    build_hash: str
    dataset_mode: DatasetMode
    dossier_version: str = DOSSIER_VERSION
    dossier_hash: str | None = None
    sources: list[str] = Field(description="Those quoted. /api/sources has credits and licences.")
    evidence_chunks_used: list[str]
    derivation_rules_triggered: list[str]
    confidence_score: float | None = None
    reviewed_by: list[str] = Field([], description="Who reviewed the links and evidence cited.")


class Reply(Frozen, Generic[T]):
    behavior_id: Annotated[str | None, Field(exclude_if=lambda value: value is None)] = None
    answer: T
    provenance: Provenance
    limitations: list[str]


def labelling_note(build: Build) -> str:
    if not build.curators:
        return MODEL_LABELLED_NOTE
    return (
        "Links and relations are model-labelled, except where reviewed_by names a person. "
        f"/api/verdicts lists the corrections of {', '.join(build.curators)}."
    )


def reply(
    snapshot: Snapshot,
    answer: T,
    *,
    cited: Iterable[Citation] = (),
    rules: Iterable[str] = (),
    limitations: Iterable[str] = (),
    behavior_id: str | None = None,
    dossier_hash: str | None = None,
    confidence: float | None = None,
) -> Reply[T]:
    """Wrap an answer. The rules of what is cited are added, and so are the build's limitations."""
    cited, build = list(cited), snapshot.build
    fired = {*rules, *filter(None, (getattr(citation, "rule_id", None) for citation in cited))}
    notes = list(limitations)
    if fired:
        notes.append(labelling_note(build))
    if build.missing_sources:
        notes.append(f"This build lacks these commentaries: {', '.join(build.missing_sources)}.")
    provenance = Provenance(
        build_hash=build.hash,
        dataset_mode=build.dataset_mode,
        dossier_hash=dossier_hash,
        sources=sorted({c.source for c in cited}, key=lambda source: (source != QURAN, source)),
        evidence_chunks_used=list(dict.fromkeys(citation.place for citation in cited)),
        derivation_rules_triggered=sorted(fired),
        confidence_score=confidence,
        reviewed_by=sorted({by for c in cited if (by := getattr(c, "reviewed_by", None))}),
    )
    return Reply(behavior_id=behavior_id, answer=answer, provenance=provenance, limitations=notes)


class Page(Frozen):
    """A window on a list that can grow."""

    limit: int = Field(50, ge=1, le=MAX_LIMIT)
    offset: int = Field(0, ge=0, le=MAX_OFFSET)

    def of(self, items: Sequence[T]) -> list[T]:
        return list(items[self.offset : self.offset + self.limit])

    def cut(self, total: int, what: str) -> list[str]:
        """The limitation to report, if the window leaves any of ``total`` items out."""
        shown = len(self.of(range(total)))
        if shown == total:
            return []
        return [f"{shown} of {total} {what} are shown. Use limit and offset for the others."]
