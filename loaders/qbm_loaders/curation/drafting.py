"""Turns a request into a correction that holds all that a later build needs to apply it."""

import secrets
from collections.abc import Mapping, Sequence
from datetime import UTC, datetime
from functools import partial
from typing import Any, get_args

from qbm.errors import InvalidInputError, NotFoundError
from qbm.graph.claim import COUNSEL, LINK, Claim
from qbm.graph.intake.claims import (
    Reading,
    Support,
    details_of,
    held_of,
    pieces_of,
    reading_of,
    same_words,
)
from qbm.graph.intake.corpus import Anchor, Corpus, chunk_place
from qbm.graph.intake.locating import locate
from qbm.graph.intake.names import text_named
from qbm.graph.intake.wording import claim_name, place_name, text_name
from qbm.graph.model import Mention
from qbm.graph.snapshot import Snapshot
from qbm.messages import listed, say, term
from qbm.registry.names import named
from qbm.registry.sources import QURAN
from qbm.text.reference import VerseRef
from qbm_loaders.curation.applying import CURATED_RULE
from qbm_loaders.curation.imports.store import ImportedClaim
from qbm_loaders.curation.ledger import Action, Correction, twins
from qbm_loaders.curation.request import Signature, VerdictRequest
from qbm_loaders.curation.subjects import Subject, subject_of
from qbm_loaders.ledger.verdicts import MentionRejection, RelationRejection

_DETAILS = Reading.model_fields.keys() & VerdictRequest.model_fields.keys() - {"words"}
"""What a request can say of how words are read."""
_HAS = {
    "link": {"stance", "relevance", "agent", "addressee"},
    "relation": {"jointly_with", "when", "whom"},
    "counsel": {"role", "whom"},
}


def signed(signature: Signature, action: Action, claim: Claim, **fields: Any) -> Correction:
    return Correction(
        id=f"verdict_{secrets.token_hex(6)}",
        at=datetime.now(UTC).isoformat(timespec="seconds"),
        by=signature.by,
        note=signature.note,
        action=action,
        **claim._asdict(),
        **fields,
    )


class Drafter:
    """Checks requests against one build, and the corrections that stand."""

    def __init__(
        self,
        snapshot: Snapshot,
        imported: Mapping[str, ImportedClaim],
        standing: Sequence[Correction],
    ) -> None:
        self._snapshot = snapshot
        self._corpus = Corpus.of(snapshot)
        self._imported = imported
        self._latest = list(reversed(standing))
        self.notes: list[str] = []

    def correction(self, request: VerdictRequest) -> Correction:
        """A new one, unless the request repeats one that still has the last word: then that."""
        try:
            drafted = self._drafted(request)
        except NotFoundError:
            # What it names may be gone by the effect of this very request, sent before.
            for earlier in self._latest:
                if earlier.request_hash == request.hash and earlier in twins(earlier, self._latest):
                    return earlier
            raise
        for twin in twins(drafted, self._latest):
            if drafted.note in ("", twin.note) and drafted.fault in (None, twin.fault):
                return twin
        self._latest.insert(0, drafted)
        return drafted

    def _drafted(self, request: VerdictRequest) -> Correction:
        subject = subject_of(self._snapshot, request, self._imported)
        claim, origin = subject.claim, request.id if subject.imported else subject.hypothesis
        _check_details(request, claim)
        sign = partial(
            signed, request, origin=origin, fault=request.fault, request_hash=request.hash
        )
        if request.action == "reject" and subject.imported:
            earlier = next((each for each in self._latest if each.origin == request.id), None)
            if earlier and earlier.readings:
                return sign("reject", claim, readings=earlier.readings)
            return sign("dismiss", claim)
        if request.action == "reject":
            role = subject.role or request.role
            part = subject.support or role or request.words or request.commentary
            whole = not (part or (request.verse and claim.relation != LINK))
            readings = [reading_of(self._corpus, s) for s in self._judged(request, subject)]
            return sign("reject", claim, readings=() if whole else readings)
        return sign(request.action, claim, readings=self._accepted(request, subject))

    def _accepted(self, request: VerdictRequest, subject: Subject) -> list[Reading]:
        imported = subject.imported
        if request.words or (imported and request.occurrence and imported.quote):
            return [self._quoted(request, subject, self._locate(request, subject))]
        if imported and imported.words:
            if not all(map(self._corpus.cite, imported.words)):
                raise InvalidInputError(
                    say("correction-words-gone", source=text_name(imported.text))
                )
            return [self._quoted(request, subject, imported.words)]
        if imported or request.action == "add":
            raise InvalidInputError(say("correction-quote", claim=claim_name(subject.claim)))
        return [self._confirmed(support, request) for support in self._judged(request, subject)]

    def _confirmed(self, support: Support, request: VerdictRequest) -> Reading:
        return reading_of(self._corpus, support).model_copy(update=_details(request))

    def _quoted(
        self, request: VerdictRequest, subject: Subject, words: tuple[Anchor, ...]
    ) -> Reading:
        """If the graph cites any of these words already, its reading of them is kept."""
        held = same_words(self._corpus, held_of(self._snapshot.graph, subject.claim), words)
        details = _details(request)
        if imported := subject.imported:
            # A file that names no stance is read as "narrated", and that is not the person's word.
            details = imported.model_dump(include=_DETAILS, exclude_defaults=True) | details
        details = {"role": subject.role} | details if subject.role else details
        if not held and subject.claim.relation == COUNSEL and "role" not in details:
            raise InvalidInputError(say("correction-role-needed"))
        if not held:
            return Reading(words=words, rule_id=CURATED_RULE, **details)
        first = reading_of(self._corpus, held[0])
        if request.action == "accept" and request.words:
            words, held = first.words, held[:1]
        if isinstance(held[0], Mention):
            self._check_kept(held, details)
        kept = {"rule_id": first.rule_id, "filed_under": first.filed_under}
        own = kept if words == first.words else {"rule_id": CURATED_RULE}
        return Reading(words=words, **own | details)

    def _check_kept(self, replaced: Sequence[Support], details: Mapping[str, Any]) -> None:
        """No link's reading changes unless the person asks for it, and is told."""
        readings = [details_of(support) for support in replaced]
        compared = {name for each in readings for name in each} - {
            "commentary",
            "relevance",
            *details,
        }
        if any(each.get(name) != readings[0].get(name) for each in readings for name in compared):
            raise InvalidInputError(say("correction-read-differently"))
        new = details.get("stance")
        if new and (old := sorted({each["stance"] for each in readings} - {new})):
            was = listed(term("stance", stance) for stance in old)
            self.notes.append(say("correction-stance-changed", old=was, new=term("stance", new)))

    def _judged(self, request: VerdictRequest, subject: Subject) -> list[Support]:
        """What the graph holds of the claim, within the words, verses or commentary named."""
        held = held_of(self._snapshot.graph, subject.claim)
        if subject.support:
            return [subject.support]
        if role := subject.role or request.role:
            held = [support for support in held if getattr(support, "role", None) == role]
        if not held:
            about = {"claim": claim_name(subject.claim), "action": request.action}
            raise NotFoundError(say("correction-not-held", **about))
        if request.words:
            held = same_words(self._corpus, held, self._locate(request, subject))
        elif request.verse or request.commentary:
            verses, text = _place(request, subject)
            held = [support for support in held if _within(support, request, verses, text)]
        if not held:
            raise NotFoundError(
                say("correction-no-evidence-there", claim=claim_name(subject.claim))
            )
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
            raise InvalidInputError(
                say("correction-other-verse", verse=place_name(QURAN, subject.claim.target))
            )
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


def _check_details(request: VerdictRequest, claim: Claim) -> None:
    kind = "link" if claim.relation == LINK else "relation"
    kind = "counsel" if claim.relation == COUNSEL else kind
    if _details(request).keys() - _HAS[kind]:
        raise InvalidInputError(say(f"correction-{kind}-lacks"))
    faults = get_args(MentionRejection if claim.relation == LINK else RelationRejection)
    if request.fault and (request.action != "reject" or request.fault not in faults):
        raise InvalidInputError(say("correction-faults", faults=listed(faults)))


def _details(request: VerdictRequest) -> dict[str, Any]:
    details = request.model_dump(include=_DETAILS, exclude_none=True)
    if conditions := request.jointly_with:
        details["jointly_with"] = tuple(next((e.id for e in named(c)), c) for c in conditions)
    return details
