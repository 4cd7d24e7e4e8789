"""Every check of a text, for the verifier and the manuscript review alike."""

from typing import NamedTuple

from qbm.graph.snapshot import Snapshot
from qbm.verifier.claims import CheckedClaim, find_claims
from qbm.verifier.quotations import Quotation, find_quotations
from qbm.verifier.references import Reference, find_references


class Findings(NamedTuple):
    quotations: list[Quotation]
    references: list[Reference]
    claims: list[CheckedClaim]
    limitations: list[str]


def check_text(snapshot: Snapshot, text: str) -> Findings:
    limitations: list[str] = []
    quotations = find_quotations(snapshot.index, text)
    references = find_references(snapshot.index, text, quotations)
    claims = find_claims(snapshot, text, references, quotations)
    return Findings(quotations, references, claims, limitations)
