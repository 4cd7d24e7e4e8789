"""Records, lists and undoes verdicts, and brings the served graph in line with them."""

from collections.abc import Sequence
from typing import Literal

from pydantic import Field

from qbm.engine import BehaviorMasteryEngine
from qbm.errors import InvalidInputError, NotFoundError, QbmError
from qbm.graph.claim import LINK
from qbm.graph.reply import Page, Reply, reply
from qbm.graph.snapshot import Snapshot
from qbm.hashing import stable_id
from qbm.settings import Settings
from qbm_loaders.build.builder import Builder
from qbm_loaders.curation.drafting import Drafter, signed
from qbm_loaders.curation.imports.store import read_imported
from qbm_loaders.curation.ledger import Verdict, digests, ledger, standing
from qbm_loaders.curation.request import Signature, VerdictRequest

VerdictState = Literal["applied", "lapsed", "pending", "undone"]
_PENDING = "It is saved, but not yet in the graph. `qbm build` applies it."


class ListedVerdict(Verdict):
    state: VerdictState
    reason: str = Field("", description="Why it is not applied.")
    edge_id: str | None = Field(None, description="The relation, if the graph now holds it.")


class Curator:
    def __init__(self, settings: Settings, engine: BehaviorMasteryEngine) -> None:
        self._settings = settings
        self._engine = engine

    def record(self, requests: Sequence[VerdictRequest]) -> Reply[list[ListedVerdict]]:
        """Record all of them or, if one is refused, none."""
        snapshot, journal = self._engine.snapshot(), ledger(self._settings)
        named = any(request.id.startswith("import_") for request in requests)
        imported = read_imported(self._settings) if named else {}
        drafter = Drafter(snapshot, imported, standing(journal.read().records))
        verdicts = [drafter.verdict(request) for request in requests]
        journal.append(verdicts)
        return self._take_effect(snapshot, [verdict.id for verdict in verdicts])

    def undo(self, ids: Sequence[str], signature: Signature) -> Reply[list[ListedVerdict]]:
        """The ledger keeps both the verdict and its undoing."""
        snapshot, journal = self._engine.snapshot(), ledger(self._settings)
        with journal.lock:
            records = journal.read().records
            verdicts = [_find(records, verdict_id) for verdict_id in dict.fromkeys(ids)]
            if undone := [v.id for v in verdicts if v not in standing(records)]:
                raise InvalidInputError(f"{undone[0]} has been undone already.")
            journal.append([signed(signature, "undo", v.claim, undoes=v.id) for v in verdicts])
        return self._take_effect(snapshot, ids)

    def verdicts(self, page: Page, state: VerdictState | None = None) -> Reply[list[ListedVerdict]]:
        """Newest first."""
        snapshot = self._engine.snapshot()
        records, warnings = ledger(self._settings).read()
        found = [v for v in reversed(_listed(snapshot, records)) if state in (None, v.state)]
        notes = page.cut(len(found), "verdicts") + warnings
        return reply(snapshot, page.of(found), limitations=notes)

    def verdict(self, verdict_id: str) -> Reply[ListedVerdict]:
        snapshot = self._engine.snapshot()
        records, warnings = ledger(self._settings).read()
        wanted = _find(records, verdict_id).id
        found = next(verdict for verdict in _listed(snapshot, records) if verdict.id == wanted)
        return reply(snapshot, found, limitations=warnings)

    def _take_effect(self, snapshot: Snapshot, ids: Sequence[str]) -> Reply[list[ListedVerdict]]:
        try:
            snapshot = Builder(self._settings, snapshot.build.sources).correct(self._engine)
        except QbmError as error:
            raise QbmError(f"{error} {_PENDING.replace('It', 'The verdict', 1)}") from error
        records, warnings = ledger(self._settings).read()
        found = [verdict for verdict in _listed(snapshot, records) if verdict.id in ids]
        return reply(snapshot, found, limitations=warnings)


def _find(records: Sequence[Verdict], verdict_id: str) -> Verdict:
    for verdict in records:
        if verdict.id == verdict_id and verdict.action != "undo":
            return verdict
    raise NotFoundError(f"There is no verdict {verdict_id[:100]!r}.")


def _listed(snapshot: Snapshot, records: Sequence[Verdict]) -> list[ListedVerdict]:
    states = _states(snapshot, records)
    listed = []
    for verdict in (verdict for verdict in records if verdict.action != "undo"):
        state, reason = states.get(verdict.id, ("applied", ""))
        edge = snapshot.edges.get(stable_id("edge", *verdict.claim))
        edge_id = edge.id if edge and verdict.relation != LINK else None
        listed.append(ListedVerdict(**dict(verdict), state=state, reason=reason, edge_id=edge_id))
    return listed


def _states(snapshot: Snapshot, records: Sequence[Verdict]) -> dict[str, tuple[VerdictState, str]]:
    """Of each verdict that is not simply applied."""
    build, shaping = snapshot.build, [v for v in standing(records) if v.action != "dismiss"]
    chain = digests(shaping)
    done = chain.index(build.verdicts_input) if build.verdicts_input in chain else 0
    states: dict[str, tuple[VerdictState, str]] = {}
    for verdict_id, _, reason in (line.partition(": ") for line in build.lapsed_verdicts):
        states[verdict_id] = "lapsed", reason
    for verdict in shaping[done:]:
        states[verdict.id] = "pending", _PENDING
    for undoing in records:
        if undoing.undoes:
            states[undoing.undoes] = (
                "undone",
                f"By {undoing.by}, at {undoing.at}. {undoing.note}".strip(),
            )
    return states
