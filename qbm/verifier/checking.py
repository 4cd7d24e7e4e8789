"""Every check of a text, for the verifier and the manuscript review alike."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from qbm.cancellation import watched
from qbm.graph.snapshot import Snapshot
from qbm.messages import say
from qbm.registry.sources import HADITH_BOOKS
from qbm.text.reference import VerseRef
from qbm.verifier.claims import CheckedClaim, find_claims
from qbm.verifier.clipping import with_warning
from qbm.verifier.facts import find_facts
from qbm.verifier.quotations import Quotation, find_quotations
from qbm.verifier.references import Reference, cited_verses, find_references
from qbm.verifier.sources.commentators import with_commentators
from qbm.verifier.sources.hadith import check_hadith
from qbm.verifier.sources.readings import in_a_reading
from qbm.verifier.sources.renderings import check_rendering, verse_passages

MOST_LOOKED_UP = 300
"""So many different renderings and hadith of one text are looked up. Later ones stay unchecked."""


class Findings(NamedTuple):
    quotations: list[Quotation]
    references: list[Reference]
    claims: list[CheckedClaim]
    limitations: list[str]


def check_text(snapshot: Snapshot, text: str) -> Findings:
    notes: list[str] = []
    found = with_commentators(snapshot, text, find_quotations(snapshot.index, text))
    quotations = list(_held_against_sources(snapshot, text, found, notes))
    references = find_references(text, quotations)
    claims = find_claims(snapshot, text, references, quotations)
    references = [*(_with_verses(snapshot, each) for each in references), *find_facts(text)]
    if any(quotation.kind == "hadith" for quotation in quotations):
        held = set(HADITH_BOOKS) & set(snapshot.build.texts)
        notes.append(say("reference-hadith-numbers" if held else "lookup-no-hadith-books"))
    return Findings(quotations, sorted(references, key=lambda r: r.char_start), claims, notes)


def _held_against_sources(
    snapshot: Snapshot, text: str, found: Sequence[Quotation], notes: list[str]
) -> Iterator[Quotation]:
    english = any(quotation.kind == "rendering" for quotation in found)
    cited, looked_up, floor = cited_verses(text, found) if english else {}, set[str](), 0
    for quotation in watched(found):
        if quotation.kind == "quran":
            yield with_warning(snapshot.index, text, in_a_reading(snapshot, quotation))
        elif quotation.kind == "commentary":
            yield quotation
        elif len(looked_up := looked_up | {quotation.text}) > MOST_LOOKED_UP:
            notes[:] = [say("reference-too-many", most=MOST_LOOKED_UP)]
            yield quotation
        elif quotation.kind == "hadith":
            yield check_hadith(snapshot, text, quotation, floor)
        else:
            yield check_rendering(snapshot, quotation, cited.get(quotation.char_start, []))
        floor = quotation.char_end


def _with_verses(snapshot: Snapshot, reference: Reference) -> Reference:
    """With the verse that should be cited, and the one that is."""
    places = (each.partition(", ")[0] for each in (reference.correction, reference.verses) if each)
    passages = (each for one in places for each in verse_passages(snapshot, VerseRef.parse(one)))
    return reference.model_copy(update={"passages": tuple(passages)})
