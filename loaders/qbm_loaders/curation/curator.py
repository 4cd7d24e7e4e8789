"""Records, lists and undoes verdicts, and brings the served graph in line with them."""

from collections.abc import Iterable, Sequence
from typing import Literal, get_args

from pydantic import Field

from qbm.engine import BehaviorMasteryEngine
from qbm.errors import InvalidInputError, NotFoundError, QbmError
from qbm.graph.amendments import part_of
from qbm.graph.claim import Claim
from qbm.graph.intake.corpus import Corpus
from qbm.graph.model import GraphV3
from qbm.graph.reply import Page, Reply, reply
from qbm.graph.snapshot import Snapshot
from qbm.graph.syncing import retirement_notes
from qbm.graph.vocabulary import Role
from qbm.hashing import stable_id
from qbm.messages import say
from qbm.settings import Settings
from qbm_loaders.build.amending import amend, applied, own_corrections, read_amendments
from qbm_loaders.curation.applying import corrected
from qbm_loaders.curation.drafting import Drafter, signed
from qbm_loaders.curation.imports.store import read_imported
from qbm_loaders.curation.journal import Contents
from qbm_loaders.curation.ledger import Correction, as_they_apply, in_force, ledger, standing, twins
from qbm_loaders.curation.request import Signature, VerdictRequest
from qbm_loaders.curation.rows import rows_of
from qbm_loaders.ledger.verdicts import Verdict

VerdictState = Literal["applied", "lapsed", "pending", "undone"]


class ListedVerdict(Correction):
    state: VerdictState
    reason: str = Field("", description="Why it is not applied.")
    edge_id: str | None = Field(None, description="The relation, if the graph now holds it.")
    holds: bool = Field(
        False, description="The graph now holds the link or relation, by any words."
    )


class Curator:
    def __init__(self, settings: Settings, engine: BehaviorMasteryEngine) -> None:
        self._settings = settings
        self._engine = engine
        self._journal = ledger(settings)

    def record(self, requests: Sequence[VerdictRequest]) -> Reply[list[ListedVerdict]]:
        """Record all of them or, if one is refused, none. A repeat gives the one that stands."""
        named = any(request.id.startswith("import_") for request in requests)
        imported = read_imported(self._settings) if named else {}
        # Held until the graph has changed, so that a repeat in another process meets both.
        with self._journal.lock:
            records = self._journal.read().records
            drafter = Drafter(self._engine.snapshot(), imported, standing(records))
            found = {each.id: each for each in map(drafter.correction, requests)}
            known = {record.id for record in records}
            return self._take_effect(
                [each for each in found.values() if each.id not in known], found, drafter.notes
            )

    def undo(self, ids: Sequence[str], signature: Signature) -> Reply[list[ListedVerdict]]:
        """Its twins are undone with it. The ledger keeps both the verdict and its undoing."""
        with self._journal.lock:
            records = self._journal.read().records
            live, undone = standing(records), dict[str, Claim]()
            undoers = {record.undoes: record.by for record in records}
            for verdict in (_find(records, verdict_id) for verdict_id in ids):
                if verdict.id not in undoers:
                    at = live.index(verdict)
                    for side in (live[at::-1], live[at:]):
                        undone |= {
                            t.id: t.claim for t in twins(verdict, side) if t.repeats(verdict)
                        }
                elif undoers[verdict.id] != signature.by:
                    raise InvalidInputError(
                        say("correction-undone-already", by=undoers[verdict.id])
                    )
            undoings = [signed(signature, "undo", c, undoes=id_) for id_, c in undone.items()]
            return self._take_effect(undoings, dict.fromkeys([*ids, *undone]))

    def verdicts(
        self, page: Page, state: VerdictState | None = None, *, dismissals: bool = False
    ) -> Reply[list[ListedVerdict]]:
        """Newest first. A dismissal names an imported claim, which is not public."""
        listing = _Listing(self._engine.snapshot(), self._journal.read())
        hidden = ("undo",) if dismissals else ("undo", "dismiss")
        found = [
            verdict
            for verdict in reversed(listing.records)
            if verdict.action not in hidden and state in (None, listing.state(verdict))
        ]
        return listing.reply(page.of(found), page.cut(len(found), "verdicts"))

    def count(self) -> int:
        """How many ``verdicts`` lists in all."""
        return sum(r.action not in ("undo", "dismiss") for r in self._journal.read().records)

    def verdicts_on(self, edge_id: str) -> Reply[list[ListedVerdict]]:
        """Those on a relation or counsel, newest first. The graph need not hold it any more."""
        listing = _Listing(self._engine.snapshot(), self._journal.read())
        judging = (r for r in reversed(listing.records) if r.action not in ("undo", "dismiss"))
        return listing.reply([each for each in judging if edge_id in _ids(each)])

    def verdict(self, verdict_id: str) -> Reply[list[ListedVerdict]]:
        listing = _Listing(self._engine.snapshot(), self._journal.read())
        return listing.reply(
            [_find([r for r in listing.records if r.action != "dismiss"], verdict_id)]
        )

    def rows(self) -> list[Verdict]:
        """The effect of all that are in force, as rows of the shipped ledgers."""
        snapshot, corrections = amend(self._engine, self._settings), in_force(self._settings)
        corpus, amendments = Corpus.of(snapshot), read_amendments(snapshot.store, corrections)
        return [
            row for each in amendments for row in rows_of(each, corrections[each.claim], corpus)
        ]

    def _take_effect(
        self, new: Sequence[Correction], ids: Iterable[str], notes: Sequence[str] = ()
    ) -> Reply[list[ListedVerdict]]:
        own_corrections(self._engine.store, self._settings)
        self._journal.append(new)
        try:
            snapshot = amend(self._engine, self._settings)
        except QbmError as error:
            raise QbmError(f"{error} {say('correction-pending')}") from error
        listing = _Listing(snapshot, self._journal.read())
        by_id = {record.id: record for record in listing.records}
        return listing.reply(
            [by_id[verdict_id] for verdict_id in ids], [*notes, *retirement_notes(snapshot.store)]
        )


def _ids(verdict: Correction) -> set[str]:
    claims = {verdict.claim, *(now.claim for now in as_they_apply(verdict))}
    counsel = {stable_id("counsel", *claim, role) for claim in claims for role in get_args(Role)}
    return counsel | {claim.edge_id for claim in claims}


def _find(records: Sequence[Correction], verdict_id: str) -> Correction:
    for verdict in records:
        if verdict.id == verdict_id and verdict.action != "undo":
            return verdict
    raise NotFoundError(say("correction-unknown-verdict", id=verdict_id[:100]))


class _Listing:
    """What has become of each of a ledger's corrections in one build."""

    def __init__(self, snapshot: Snapshot, contents: Contents[Correction]) -> None:
        self._snapshot = snapshot
        self.records, self._warnings = contents
        self._undoings = {record.undoes: record for record in self.records}
        self._applied = {id_ for ids in applied(snapshot.store).values() for id_ in ids}
        self._lapsed = {line.partition(":")[0] for line in snapshot.build.lapsed_verdicts}

    def state(self, verdict: Correction) -> VerdictState:
        if verdict.id in self._undoings:
            return "undone"
        if verdict.id in self._lapsed:
            return "lapsed"
        done = verdict.id in self._applied or verdict.action == "dismiss"
        return "applied" if done else "pending"

    def reply(
        self, verdicts: Sequence[Correction], notes: Sequence[str] = ()
    ) -> Reply[list[ListedVerdict]]:
        listed = [
            ListedVerdict(
                **dict(verdict),
                state=self.state(verdict),
                reason=self._reason(verdict),
                edge_id=self._edge_id(verdict),
                holds=any(part.statements or part.mentions for part in self._parts(verdict)),
            )
            for verdict in verdicts
        ]
        return reply(self._snapshot, listed, limitations=[*notes, *self._warnings])

    def _edge_id(self, verdict: Correction) -> str | None:
        return next((each.id for part in self._parts(verdict) for each in part.statements), None)

    def _parts(self, verdict: Correction) -> list[GraphV3]:
        return [part_of(self._snapshot.graph, now.claim) for now in as_they_apply(verdict)]

    def _reason(self, verdict: Correction) -> str:
        if undoing := self._undoings.get(verdict.id):
            said = say("correction-undone-by", by=undoing.by, at=undoing.at)
            return f"{said} {undoing.note}".strip()
        if verdict.id in self._lapsed:
            # Worked out again, to be said in the reader's language.
            live = [now for r in self.records if r.id in self._applied for now in as_they_apply(r)]
            claims = [now.claim for now in as_they_apply(verdict)]
            for amendment in read_amendments(self._snapshot.store, claims):
                own = [each for each in live if each.claim == amendment.claim]
                _, reasons = corrected(amendment.shipped, own, Corpus.of(self._snapshot))
                if verdict.id in reasons:
                    return reasons[verdict.id]
        return say("correction-pending") if self.state(verdict) == "pending" else ""
