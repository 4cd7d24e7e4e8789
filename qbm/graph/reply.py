"""The envelope in which every answer comes."""

from collections.abc import Iterable, Sequence
from typing import Annotated, Generic, TypeVar

from pydantic import Field

from qbm.graph.build import Build
from qbm.graph.model import Citation, Frozen
from qbm.graph.snapshot import Snapshot
from qbm.messages import listed, say
from qbm.registry.sources import QURAN, SOURCES
from qbm.settings import DatasetMode

T = TypeVar("T")

DOSSIER_VERSION = "1.0.0"
MAX_LIMIT = 1000
MAX_OFFSET = 1_000_000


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
    if build.curators:
        return say("reply-corrected", curators=listed(build.curators))
    return say("reply-model-labelled")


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
    only_texts: bool = False,
) -> Reply[T]:
    """Wrap an answer. The rules of what is cited are added, and so are the build's limitations.

    Even an empty answer rests on the model's labels, unless it holds ``only_texts``.
    """
    cited, build = list(cited), snapshot.build
    fired = {*rules, *filter(None, (getattr(citation, "rule_id", None) for citation in cited))}
    notes = list(limitations)
    if not only_texts:
        notes.append(labelling_note(build))
    if build.loading:
        notes.append(say("reply-loading", sources=listed(SOURCES[s].name for s in build.loading)))
    if missing := listed(SOURCES[s].name for s in build.missing_sources if s not in build.loading):
        notes.append(say("reply-missing-sources", sources=missing))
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
        return [] if shown == total else [say("reply-cut", shown=shown, total=total, what=what)]
