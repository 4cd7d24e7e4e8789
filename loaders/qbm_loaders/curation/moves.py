"""Carries a correction along with evidence that a later release has moved onto another claim."""

from collections.abc import Iterator
from functools import cache

from qbm.graph.claim import LINK, Claim
from qbm.graph.intake.claims import Reading
from qbm.graph.intake.corpus import Anchor
from qbm.registry.sources import QURAN
from qbm_loaders.corpus.quran import read_quran
from qbm_loaders.ledger.address import Address, CommentSpan
from qbm_loaders.ledger.verdicts import MentionVerdict, RelationVerdict


def followed(claim: Claim, readings: tuple[Reading, ...]) -> Iterator[tuple[Claim, list[Reading]]]:
    """Each claim that now has some of these words, and those words. No words stand for all."""
    moved, stays = _moves().get(claim, ({}, True))
    staying = list(readings)
    for new, addresses in moved.items():
        places = [Reading(words=_anchors(address), rule_id="") for address in addresses]
        own = [reading for reading in readings if any(_overlap(reading, p) for p in places)]
        staying = [reading for reading in staying if reading not in own]
        if own or not readings:
            # What was a condition, as "the drink being wine", is now the claim's own subject.
            yield new, [each.model_copy(update={"jointly_with": None}) for each in own] or places
    if staying or (stays and not readings):
        yield claim, staying


def _overlap(one: Reading, other: Reading) -> bool:
    return any(a.overlaps(b) for a in one.words for b in other.words)


@cache
def _moves() -> dict[Claim, tuple[dict[Claim, list[Address]], bool]]:
    """For each claim that has lost evidence, where that went, and whether any is left."""
    rows: list[MentionVerdict | RelationVerdict] = [*MentionVerdict.read(), *RelationVerdict.read()]
    kept = {row.claim for row in rows if row.verdict in ("direct", "indirect", "stated")}
    moves: dict[Claim, dict[Claim, list[Address]]] = {}
    for row in rows:
        if row.moved_to:
            ends = row.moved_to.split() + [LINK, row.claim.target] * (row.claim.relation == LINK)
            new = Claim._make(ends).canonical
            moves.setdefault(row.claim, {}).setdefault(new, []).append(row.address)
    return {claim: (moved, claim in kept) for claim, moved in moves.items()}


def _anchors(address: Address) -> tuple[Anchor, ...]:
    if isinstance(address, CommentSpan):
        source, key, start, end, _ = address
        span = {"char_start": start, "char_end": end}
        return (Anchor(source=source, verse_key=key, entry_key=key, quote="", **span),)
    return tuple(
        Anchor(source=QURAN, verse_key=v.key, char_start=a, char_end=b, quote=v.text[a:b])
        for v, a, b in address.offsets(read_quran())
    )
