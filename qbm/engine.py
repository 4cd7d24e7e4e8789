"""QBM as a library."""

from threading import Lock
from typing import Self

from qbm.graph.build import ready_build
from qbm.graph.integrity import ChangedGraphError
from qbm.graph.reply import Reply
from qbm.graph.snapshot import Snapshot
from qbm.graph.store import GraphStore
from qbm.lookup.behaviors import dossier_of
from qbm.lookup.dossier import BehaviorDossier
from qbm.questions import explanation
from qbm.questions.ask import ask
from qbm.questions.model import MasteryAnswer
from qbm.settings import Settings


class BehaviorMasteryEngine:
    """Answers from the graph that Neo4j holds now. It may be shared between threads."""

    def __init__(self, store: GraphStore, helpline: str | None = None) -> None:
        self.store, self.helpline = store, helpline
        self._snapshot: Snapshot | None = None
        self._lock = Lock()

    @classmethod
    def connect(cls, settings: Settings | None = None) -> Self:
        """An engine on the server that the settings, or else the environment, select."""
        settings = settings or Settings()
        return cls(GraphStore.connect(settings), settings.helpline)

    def snapshot(self) -> Snapshot:
        """The current build. Neo4j is asked which that is each time, and read once for each."""
        build = ready_build(self.store)
        if (held := self._snapshot) and held.build == build:
            return held
        with self._lock:
            held = self._snapshot
            if not held or held.build != build:
                held = self._snapshot = (held and held.followed()) or self._read()
            return held

    def _read(self) -> Snapshot:
        build = ready_build(self.store)
        while True:
            try:
                return Snapshot.read(self.store, build, self._snapshot)
            except ChangedGraphError:
                if (newer := ready_build(self.store)) == build:
                    # A commit may have been landing: by now it has.
                    return Snapshot.read(self.store, build, self._snapshot)
                build = newer

    def reread(self) -> Snapshot:
        """Read the current build afresh, which finds any edit made since it was last read."""
        self._snapshot = Snapshot.read(self.store, ready_build(self.store))
        return self._snapshot

    def get_behavior_mastery(self, behavior_id: str) -> BehaviorDossier:
        """The dossier of a behaviour or any other entity, by its id or any of its names."""
        return dossier_of(self.snapshot(), behavior_id)

    def answer(self, query: str) -> Reply[MasteryAnswer]:
        """The reply to a question in Arabic or English, with its provenance and limitations."""
        return ask(self.snapshot(), query, self.helpline)

    def get_causal_neighborhood(self, behavior_id: str, depth: int = 2) -> explanation.SubGraph:
        """The causal relations within ``depth`` hops of a behaviour."""
        return explanation.causal_neighborhood(self.snapshot(), behavior_id, depth)

    def explain_relationship(self, from_id: str, to_id: str) -> explanation.RelationshipExplanation:
        """The stated relations, derived chains and shared verses of two entities."""
        return explanation.explain_relationship(self.snapshot(), from_id, to_id)

    def close(self) -> None:
        self.store.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()
