"""The stored form of a person's corrections. Later releases must go on reading it."""

from collections.abc import Iterator, Sequence
from typing import Literal

from pydantic import Field

from qbm.graph.claim import LINK, Claim, ClaimType
from qbm.graph.intake.claims import Reading
from qbm.graph.intake.corpus import Anchor
from qbm.graph.model import Frozen
from qbm.settings import Settings
from qbm_loaders.curation.journal import Journal
from qbm_loaders.curation.moves import followed
from qbm_loaders.ledger.verdicts import MentionRejection, RelationRejection

FORMAT_VERSION = 2
"""In format 1 a reading has every detail. Since then, one that is not given is left as it is."""

Action = Literal["accept", "add", "reject", "dismiss", "undo"]
"""``dismiss`` is the rejection of an imported claim, which leaves the graph as it is."""


class Correction(Frozen):
    """A signed decision on one claim. ``rows_of`` gives its effect as a ledger's verdicts."""

    format_version: int = FORMAT_VERSION
    id: str
    at: str
    by: str
    action: Action
    source: str
    relation: ClaimType
    target: str
    readings: tuple[Reading, ...] = ()
    """The words that are judged. A rejection without any is of the whole claim."""
    fault: MentionRejection | RelationRejection | None = None
    origin: str | None = None
    """The imported claim or the hypothesis that it settles."""
    undoes: str | None = None
    note: str = ""
    request_hash: str = Field("", description="Of the request, by which a repeat is known.")

    @property
    def claim(self) -> Claim:
        return Claim(self.source, self.relation, self.target)

    def repeats(self, other: "Correction") -> bool:
        """Whether it says nothing that the other does not. To add what is there is to accept it."""
        if self._decision() != other._decision():
            return False
        aside = {"words", "rule_id", "filed_under", "" if self.relation == LINK else "relevance"}
        return all(
            value in (None, getattr(theirs, name))
            for own, theirs in zip(self.readings, other.readings, strict=True)
            for name, value in own
            if name not in aside
        )

    @property
    def words(self) -> list[Anchor]:
        return [anchor for reading in self.readings for anchor in reading.words]

    def judges(self, words: Sequence[Anchor]) -> bool:
        """Whether it bears on any of these words of its claim. No words stand for all."""
        return not (self.words and words) or any(a.overlaps(b) for a in self.words for b in words)

    def _decision(self) -> tuple[object, ...]:
        words = [[anchor.address for anchor in reading.words] for reading in self.readings]
        return self.by, self.action.replace("add", "accept"), self.claim, words, self.origin


def ledger(settings: Settings) -> Journal[Correction]:
    return Journal(settings.home / "verdicts.jsonl", Correction, FORMAT_VERSION)


def standing(records: Sequence[Correction]) -> list[Correction]:
    """Those that have not been undone, oldest first."""
    undone = {record.undoes for record in records}
    return [each for each in records if each.action != "undo" and each.id not in undone]


def in_force(settings: Settings) -> dict[Claim, list[Correction]]:
    """The corrections that shape the graph, oldest first, by their claim."""
    found: dict[Claim, list[Correction]] = {}
    for correction in standing(ledger(settings).read().records):
        for now in as_they_apply(correction) if correction.action != "dismiss" else ():
            found.setdefault(now.claim, []).append(now)
    return found


def as_they_apply(correction: Correction) -> list[Correction]:
    """One of format 1 is older than the acts, onto which its evidence may have moved."""
    if correction.format_version > 1:
        return [correction]
    return [
        correction.model_copy(update=claim._asdict() | {"readings": tuple(readings)})
        for claim, readings in followed(correction.claim, correction.readings)
    ]


def twins(correction: Correction, others: Sequence[Correction]) -> Iterator[Correction]:
    """Those that it repeats, up to the first that decides on its words otherwise."""
    for other in (other for other in others if other.claim == correction.claim):
        if correction.repeats(other):
            yield other
        elif "dismiss" in (correction.action, other.action):
            if other.origin == correction.origin:
                return
        elif other.judges(correction.words):
            return
