"""Imported claims. They wait in a file of their own, outside Neo4j."""

from qbm.graph.claim import Claim, ClaimType
from qbm.graph.intake.corpus import Anchor
from qbm.graph.model import Frozen
from qbm.graph.vocabulary import Role, Stance, When, Whom
from qbm.settings import Settings
from qbm_loaders.curation.journal import Journal

FORMAT_VERSION = 1


class ImportedClaim(Frozen):
    format_version: int = FORMAT_VERSION
    id: str
    at: str
    file: str
    sheet: str | None = None
    row: int
    source: str
    relation: ClaimType
    target: str
    text: str
    """``quran``, or the commentary."""
    verses: str = ""
    quote: str = ""
    """As the file has it."""
    words: tuple[Anchor, ...] = ()
    """Where it was located. Without these, whoever accepts the claim must quote them."""
    jointly_with: tuple[str, ...] = ()
    stance: Stance = "narrated"
    when: When | None = None
    whom: Whom | None = None
    role: Role | None = None

    @property
    def claim(self) -> Claim:
        return Claim(self.source, self.relation, self.target)


def import_store(settings: Settings) -> Journal[ImportedClaim]:
    return Journal(settings.home / "imports.jsonl", ImportedClaim, FORMAT_VERSION)


def read_imported(settings: Settings) -> dict[str, ImportedClaim]:
    return {claim.id: claim for claim in import_store(settings).read().records}
