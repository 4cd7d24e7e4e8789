"""What becomes of each row of someone's graph: located in the corpus, or why not."""

from collections.abc import Iterator
from typing import Literal, NamedTuple, get_args

from qbm.errors import InvalidInputError, NotFoundError
from qbm.graph.claim import LINK, Claim
from qbm.graph.intake.claims import named_relation
from qbm.graph.intake.corpus import Corpus, chunk_place
from qbm.graph.intake.locating import (
    AmbiguousError,
    MissingSourceError,
    Statement,
    WordsNotFoundError,
    locate,
    occurrences,
    place_of,
)
from qbm.graph.intake.names import (
    UnsupportedRelationError,
    entity_id,
    relation_named,
    text_named,
)
from qbm.graph.intake.references import CellReference, read_references
from qbm.graph.intake.wording import place_name
from qbm.graph.vocabulary import Role, Stance, When, Whom
from qbm.messages import say
from qbm.registry.sources import QURAN
from qbm.text.reference import BadReferenceError, VerseRef

RowStatus = Literal[
    "located",
    "unquoted",
    "ambiguous",
    "source_missing",
    "not_found",
    "bad_reference",
    "unknown_entity",
    "unsupported",
    "invalid",
]
STATUSES: tuple[RowStatus, ...] = get_args(RowStatus)
"""Best first."""

_FAULTS: dict[type[Exception], RowStatus] = {
    AmbiguousError: "ambiguous",
    MissingSourceError: "source_missing",
    WordsNotFoundError: "not_found",
    BadReferenceError: "bad_reference",
    NotFoundError: "unknown_entity",
    UnsupportedRelationError: "unsupported",
}


class WrittenEvidence(NamedTuple):
    """A row's evidence as it is written."""

    verse: str = ""
    quote: str = ""
    text: str = ""
    """The name of a commentary, or the id of a chunk."""
    char_start: int | None = None
    jointly_with: tuple[str, ...] = ()
    stance: Stance = "narrated"
    when: When | None = None
    whom: Whom | None = None
    role: Role | None = None


class WrittenClaim(NamedTuple):
    """A claim as it is written."""

    number: int
    source: str = ""
    relation: str = ""
    target: str = ""
    evidence: tuple[WrittenEvidence, ...] = ()
    sheet: str | None = None
    fault: str = ""
    """Why it could not be read at all."""


class Assessment(NamedTuple):
    status: RowStatus
    reason: str
    cited: WrittenEvidence = WrittenEvidence()
    claim: Claim | None = None
    verses: VerseRef | None = None
    text: str = QURAN
    pieces: Statement = []


def assess(corpus: Corpus, row: WrittenClaim) -> list[Assessment]:
    """At least one finding for each evidence of a row, or one that says why it is no claim."""
    try:
        claim = _claim(row)
    except (InvalidInputError, NotFoundError) as error:
        return [Assessment(_FAULTS.get(type(error), "invalid"), str(error))]
    evidence = row.evidence or (WrittenEvidence(),)
    if claim.relation == LINK:
        evidence = tuple(cited._replace(verse=cited.verse or row.target) for cited in evidence)
    return [found for cited in evidence for found in _find(corpus, claim, cited)]


def best(findings: list[Assessment]) -> Assessment:
    return min(findings, key=lambda finding: STATUSES.index(finding.status))


def _claim(row: WrittenClaim) -> Claim:
    if row.fault:
        raise InvalidInputError(row.fault)
    if not row.source or not row.relation:
        raise InvalidInputError(say("intake-no-relation" if row.source else "intake-no-source"))
    if relation_named(row.relation).relation == LINK:
        return Claim(entity_id(row.source), LINK, "")
    if not row.target:
        raise InvalidInputError(say("intake-no-target"))
    return named_relation(row.source, row.relation, row.target)


def _find(corpus: Corpus, claim: Claim, cited: WrittenEvidence) -> Iterator[Assessment]:
    chunk = chunk_place(cited.text)
    verse = cited.verse or (chunk[1] if chunk else "")
    try:
        text = text_named(chunk[0] if chunk else cited.text)
    except InvalidInputError as error:
        yield Assessment("source_missing", str(error), cited, claim)
        return
    try:
        references = read_references(verse) if verse else [CellReference(None)]
    except InvalidInputError as error:
        yield Assessment("bad_reference", str(error), cited, claim)
        return
    for reference in references:
        found = Assessment("invalid", "", cited, claim, reference.written, text)
        try:
            found = _locate(corpus, found._replace(verses=_meant(corpus, found, reference)))
        except InvalidInputError as error:
            found = found._replace(status=_FAULTS.get(type(error), "invalid"), reason=str(error))
        if found.verses and found.verses != reference.written and reference.typed:
            note = say("intake-turned", verses=found.verses, cell=verse)
            found = found._replace(reason=f"{found.reason} {note}")
        yield _as_link(found) if claim.relation == LINK else found


def _meant(corpus: Corpus, found: Assessment, reference: CellReference) -> VerseRef | None:
    """Of the verses that may have been typed, the one that holds the words."""
    written, typed = reference
    either = say("intake-or").join(map(str, typed))
    if typed and (quote := found.cited.quote):
        options = filter(None, (written, *typed))
        holding = [v for v in options if occurrences(corpus, quote, v, found.text, excerpt=True)]
        if holding and (holding[0] == written or len(holding) == 1):
            return holding[0]
        if not holding and not written:
            raise WordsNotFoundError(say("locating-not-found", place=either))
    if written or len(typed) < 2:
        return written or next(iter(typed), None)
    raise BadReferenceError(say("intake-time", cell=found.cited.verse, verses=either))


def _locate(corpus: Corpus, found: Assessment) -> Assessment:
    quote, verses, text = found.cited.quote, found.verses, found.text
    if not quote:
        reason = say("intake-unquoted", verses=verses) if verses else say("intake-uncited")
        return found._replace(status="unquoted", reason=reason)
    try:
        pieces = locate(corpus, quote, verses, text, excerpt=True)
    except AmbiguousError:
        # QBM's own files say which occurrence they mean.
        options = occurrences(corpus, quote, verses, text, excerpt=True)
        at = [option for option in options if option[0].char_start == found.cited.char_start]
        if len(at) != 1:
            raise
        pieces = at[0]
    place = place_name(text, place_of(pieces))
    return found._replace(
        status="located", reason=say("intake-located", place=place), pieces=pieces
    )


def _as_link(found: Assessment) -> Assessment:
    keys = [piece.verse_key for piece in found.pieces] or list(found.verses or ())
    if found.claim and len(keys) == 1 and found.text == QURAN:
        return found._replace(claim=found.claim._replace(target=keys[0]))
    if found.status in ("located", "unquoted"):
        found = found._replace(status="invalid", reason=say("correction-one-verse"))
    return found._replace(claim=None)
