"""Turns a request into a verdict that holds all that a later build needs to apply it."""

import secrets
from collections.abc import Mapping, Sequence
from datetime import UTC, datetime
from typing import Any

from qbm.errors import InvalidInputError, NotFoundError
from qbm.graph.claim import LINK, Claim
from qbm.graph.intake.claims import Reading, Support, pieces_of, reading_of, same_words
from qbm.graph.intake.corpus import Anchor, Corpus, chunk_place
from qbm.graph.intake.locating import locate
from qbm.graph.intake.names import text_named
from qbm.graph.snapshot import Snapshot
from qbm.registry.names import named
from qbm.text.reference import VerseRef
from qbm_loaders.curation.applying import CURATED_RULE
from qbm_loaders.curation.imports.store import ImportedClaim
from qbm_loaders.curation.ledger import Action, Verdict
from qbm_loaders.curation.request import Signature, VerdictRequest
from qbm_loaders.curation.subjects import Subject, held_claims, subject_of


def signed(signature: Signature, action: Action, claim: Claim, **fields: Any) -> Verdict:
    return Verdict(
        id=f"verdict_{secrets.token_hex(6)}",
        at=datetime.now(UTC).isoformat(timespec="seconds"),
        by=signature.by,
        note=signature.note,
        action=action,
        **claim._asdict(),
        **fields,
    )


class Drafter:
    """Checks requests against one build."""

    def __init__(
        self, snapshot: Snapshot, imported: Mapping[str, ImportedClaim], standing: Sequence[Verdict]
    ) -> None:
        self._snapshot = snapshot
        self._corpus = Corpus.stored(snapshot.store, snapshot.verses, snapshot.build.sources)
        self._imported = imported
        self._settled = {verdict.origin: verdict for verdict in standing if verdict.origin}

    def verdict(self, request: VerdictRequest) -> Verdict:
        subject = subject_of(self._snapshot, request, self._imported)
        claim, origin = subject.claim, request.id if subject.imported else subject.hypothesis
        if request.action == "reject" and subject.imported:
            earlier = self._settled.get(request.id)
            if earlier and earlier.action in ("accept", "add"):
                return signed(request, "reject", claim, readings=earlier.readings, origin=origin)
            return signed(request, "dismiss", claim, origin=origin)
        if request.action == "reject":
            part = subject.support or request.words or request.commentary
            whole = not (part or (request.verse and claim.relation != LINK))
            readings = [reading_of(self._corpus, s) for s in self._judged(request, subject)]
            return signed(request, "reject", claim, readings=() if whole else readings)
        readings = [_detailed(r, request, claim) for r in self._accepted(request, subject)]
        return signed(request, request.action, claim, readings=readings, origin=origin)

    def _accepted(self, request: VerdictRequest, subject: Subject) -> list[Reading]:
        imported = subject.imported
        if request.words or (imported and request.occurrence and imported.quote):
            return [self._quoted(request, subject)]
        if imported and imported.words:
            if not all(map(self._corpus.cite, imported.words)):
                raise InvalidInputError(f"Its words in {imported.text} are not in this build.")
            return [_new_reading(imported.words, imported)]
        if imported or request.action == "add":
            raise InvalidInputError(f"Quote the words that state {subject.claim}.")
        return [reading_of(self._corpus, support) for support in self._judged(request, subject)]

    def _quoted(self, request: VerdictRequest, subject: Subject) -> Reading:
        """If the graph cites these words already, its reading of them is the starting point."""
        words = self._locate(request, subject)
        held = same_words(self._corpus, held_claims(self._snapshot).get(subject.claim, []), words)
        if not held:
            return _new_reading(words, subject.imported)
        reading = reading_of(self._corpus, held[0])
        if reading.words == words or request.action == "accept":
            return reading
        return reading.model_copy(update={"words": words, "rule_id": CURATED_RULE})

    def _judged(self, request: VerdictRequest, subject: Subject) -> list[Support]:
        """What the graph holds of the claim, within the words, verses or commentary named."""
        held = held_claims(self._snapshot).get(subject.claim, [])
        if subject.support:
            return [subject.support]
        if not held:
            advice = " To add it, quote its words." * (request.action == "accept")
            raise NotFoundError(f"The graph does not hold {subject.claim}.{advice}")
        if request.words:
            held = same_words(self._corpus, held, self._locate(request, subject))
        elif request.verse or request.commentary:
            verses, text = _place(request, subject)
            held = [support for support in held if _within(support, request, verses, text)]
        if not held:
            raise NotFoundError(f"{subject.claim} has no evidence there.")
        return held

    def _locate(self, request: VerdictRequest, subject: Subject) -> tuple[Anchor, ...]:
        words = request.words or (subject.imported.quote if subject.imported else "")
        pieces = locate(self._corpus, words, *_place(request, subject), request.occurrence)
        return tuple(map(self._corpus.anchor, pieces))


def _place(request: VerdictRequest, subject: Subject) -> tuple[VerseRef | None, str]:
    """The verses and the text that the request names, or else that its subject stands in."""
    verse, text = "", ""
    if subject.claim.relation == LINK:
        if request.commentary or (request.verse and _key(request.verse) != subject.claim.target):
            raise InvalidInputError(f"This link is to the words of {subject.claim.target}.")
        verse = subject.claim.target
    elif subject.imported:
        verse, text = subject.imported.verses, subject.imported.text
    elif subject.support:
        keys = [piece.verse_key for piece in pieces_of(subject.support)]
        verse, text = f"{keys[0]}-{keys[-1].partition(':')[2]}", subject.support.source
    if chunk := chunk_place(request.commentary):
        text, verse = chunk
    elif request.commentary:
        text = request.commentary
    verse = request.verse or verse
    return VerseRef.parse(verse) if verse else None, text_named(text)


def _key(verse: str) -> str:
    return str(VerseRef.parse(verse))


def _within(support: Support, request: VerdictRequest, verses: VerseRef | None, text: str) -> bool:
    pieces = pieces_of(support)
    if chunk_place(request.commentary):
        return any(piece.chunk_id == request.commentary for piece in pieces)
    return support.source == text and (not verses or any(p.verse_key in verses for p in pieces))


def _new_reading(words: tuple[Anchor, ...], imported: ImportedClaim | None) -> Reading:
    details = imported.model_dump(include={"jointly_with", "stance"}) if imported else {}
    return Reading(words=words, rule_id=CURATED_RULE, **details)


def _detailed(reading: Reading, request: VerdictRequest, claim: Claim) -> Reading:
    details = request.model_dump(include={"stance", "relevance", "jointly_with"}, exclude_none=True)
    for name in details:
        if (name == "jointly_with") == (claim.relation == LINK):
            kind = "A link" if claim.relation == LINK else "A relation"
            raise InvalidInputError(f"{kind} has no {name}.")
    if conditions := request.jointly_with:
        details["jointly_with"] = tuple(next((e.id for e in named(c)), c) for c in conditions)
    return reading.model_copy(update=details)
