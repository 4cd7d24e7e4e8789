"""The stored form of a person's verdicts. Later releases must go on reading it."""

from collections.abc import Iterable, Sequence
from itertools import accumulate
from typing import Literal

from qbm.graph.claim import Claim, ClaimType
from qbm.graph.intake.claims import Reading
from qbm.graph.model import Frozen
from qbm.hashing import content_hash
from qbm.settings import Settings
from qbm_loaders.curation.journal import Journal

FORMAT_VERSION = 1

Action = Literal["accept", "add", "reject", "dismiss", "undo"]
"""``dismiss`` is the rejection of an imported claim, which leaves the graph as it is."""


class Verdict(Frozen):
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
    origin: str | None = None
    """The imported claim or the hypothesis that it settles."""
    undoes: str | None = None
    note: str = ""

    @property
    def claim(self) -> Claim:
        return Claim(self.source, self.relation, self.target)


def ledger(settings: Settings) -> Journal[Verdict]:
    return Journal(settings.home / "verdicts.jsonl", Verdict, FORMAT_VERSION)


def standing(verdicts: Sequence[Verdict]) -> list[Verdict]:
    """Those that have not been undone, oldest first."""
    undone = {verdict.undoes for verdict in verdicts}
    return [v for v in verdicts if v.action != "undo" and v.id not in undone]


def in_force(settings: Settings) -> list[Verdict]:
    """The verdicts that shape the graph."""
    return [v for v in standing(ledger(settings).read().records) if v.action != "dismiss"]


def digests(verdicts: Iterable[Verdict]) -> list[str]:
    """Of none of them, of the first, of the first two, and so on."""

    def chained(digest: str, verdict: Verdict) -> str:
        return content_hash([digest, verdict.model_dump()])

    return list(accumulate(verdicts, chained, initial=""))
