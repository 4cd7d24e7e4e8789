"""Locates a file's claims in the corpus, and keeps them waiting. It never writes to the graph."""

from collections import Counter
from datetime import UTC, datetime

from qbm.graph.intake.assessment import STATUSES, Assessment, WrittenClaim, assess, best
from qbm.graph.intake.claims import held_of, pieces_of, same_words
from qbm.graph.intake.corpus import Corpus
from qbm.graph.intake.locating import MAX_QUOTE_LENGTH, place_of
from qbm.graph.intake.shapes import Claims
from qbm.graph.reply import Page, Reply, reply
from qbm.graph.snapshot import Snapshot
from qbm.hashing import stable_id
from qbm.registry.names import MAX_NAME_LENGTH
from qbm.settings import Settings
from qbm.text.arabic import fold
from qbm.text.reference import VerseRef
from qbm_loaders.curation.imports.report import (
    ClaimState,
    ImportReport,
    ListedClaim,
    ReportedEvidence,
    ReportedRow,
)
from qbm_loaders.curation.imports.store import ImportedClaim, import_store
from qbm_loaders.curation.ledger import ledger, standing

_KEPT = ("located", "unquoted", "ambiguous")


class Importer:
    """Works on one build, and on the verdicts that stood when it was made."""

    def __init__(self, settings: Settings, snapshot: Snapshot) -> None:
        self._snapshot = snapshot
        self._store = import_store(settings)
        self._corpus = Corpus.of(snapshot)
        verdicts = standing(ledger(settings).read().records)
        self._settled = {verdict.origin: verdict for verdict in verdicts if verdict.origin}

    def add(self, claims: Claims, name: str) -> ImportReport:
        """Importing the same claim again, from any file, adds nothing."""
        waiting: dict[str, ImportedClaim] = {}
        rows, mentions = (
            [self._report(row, name, waiting) for row in part]
            for part in (claims.rows, claims.mentions)
        )
        with self._store.lock:
            stored, warnings = self._store.read()
            known = {claim.id for claim in stored}
            if new := [claim for claim in waiting.values() if claim.id not in known]:
                self._store.append(new)
        counts = Counter(row.status for row in rows + mentions)
        return ImportReport(
            file=name,
            shape=claims.shape,
            build_hash=self._snapshot.build.hash,
            counts={status: counts[status] for status in STATUSES if counts[status]},
            added=len(new),
            notes=claims.notes + warnings,
            rows=rows,
            mentions=mentions,
        )

    def claims(self, page: Page, state: ClaimState | None = None) -> Reply[list[ListedClaim]]:
        """In the order in which they were imported."""
        stored, warnings = self._store.read()
        states = ((claim, self._state(claim)) for claim in stored)
        found = [(claim, now) for claim, now in states if state in (None, now)]
        shown = [
            ListedClaim(**dict(claim), state=now, verdict_id=verdict.id if verdict else None)
            for claim, now in page.of(found)
            for verdict in [self._settled.get(claim.id)]
        ]
        return reply(self._snapshot, shown, limitations=page.cut(len(found), "claims") + warnings)

    def _report(
        self, row: WrittenClaim, name: str, waiting: dict[str, ImportedClaim]
    ) -> ReportedRow:
        findings, evidence = assess(self._corpus, row), []
        for found in findings:
            claim = self._claim(found, row, name)
            state = self._state(claim) if claim else None
            if claim and state == "waiting":
                waiting.setdefault(claim.id, claim)
            evidence.append(
                ReportedEvidence(
                    status=found.status,
                    reason=found.reason,
                    citations=found.pieces,
                    claim_id=claim.id if claim and state != "in_graph" else None,
                    state=state,
                )
            )
        main = best(findings)
        written = (text[:MAX_NAME_LENGTH] for text in (row.source, row.relation, row.target))
        source, relation, target = main.claim or written
        return ReportedRow(
            row=row.number,
            sheet=row.sheet,
            status=main.status,
            reason=main.reason,
            source=source,
            relation=relation,
            target=target,
            evidence=evidence,
        )

    def _claim(self, found: Assessment, row: WrittenClaim, name: str) -> ImportedClaim | None:
        if found.claim is None or found.status not in _KEPT:
            return None
        words = tuple(map(self._corpus.anchor, found.pieces))
        verses = place_of(found.pieces) if words else str(found.verses or "")
        # By its first and last character, so that another chunking gives the same id.
        address = (words[0].address[:3], words[-1].address[1::2]) if words else None
        evidence = address or (found.text, verses, fold(found.cited.quote))
        return ImportedClaim(
            id=stable_id("import", *found.claim, *evidence),
            at=datetime.now(UTC).isoformat(timespec="seconds"),
            file=name,
            sheet=row.sheet,
            row=row.number,
            **found.claim._asdict(),
            text=found.text,
            verses=verses,
            quote=found.cited.quote[:MAX_QUOTE_LENGTH],
            words=words,
            jointly_with=found.cited.jointly_with,
            stance=found.cited.stance,
            when=found.cited.when,
            whom=found.cited.whom,
            role=found.cited.role,
        )

    def _state(self, claim: ImportedClaim) -> ClaimState:
        if verdict := self._settled.get(claim.id):
            return "accepted" if verdict.action in ("accept", "add") else "rejected"
        held = held_of(self._snapshot.graph, claim.claim)
        if claim.words:
            return "in_graph" if same_words(self._corpus, held, claim.words) else "waiting"
        cited = {p.verse_key for s in held if s.source == claim.text for p in pieces_of(s)}
        there = cited.intersection(VerseRef.parse(claim.verses)) if claim.verses else held
        return "in_graph" if there else "waiting"
