"""The Domain Validator's checks: the manuscript against the Quran and the graph."""

from collections.abc import Iterator, Sequence

from qbm.graph.snapshot import Snapshot
from qbm.messages import say
from qbm.review.checks.relations import contradicted, missed_relations
from qbm.review.checks.scripture import misquotation, unmatched_rendering, wrong_reference
from qbm.review.checks.stream import Stream
from qbm.review.checks.translations import misplaced
from qbm.review.document import Document
from qbm.review.tasks import Contribution
from qbm.verifier.claims import find_claims
from qbm.verifier.quotations import Quotation, find_quotations
from qbm.verifier.references import find_references


def check_domain(snapshot: Snapshot, document: Document) -> Contribution:
    stream, from_pdf = Stream(document), document.format == "pdf"
    quotations = find_quotations(snapshot.index, stream.text)
    references = find_references(snapshot.index, stream.text, quotations)
    claims = find_claims(snapshot, stream.text, references, quotations)
    verses = [quotation for quotation in quotations if quotation.kind == "quran"]
    wrong = [reference for reference in references if reference.verdict == "incorrect"]
    wrong += misplaced(snapshot, stream.text, quotations, references)
    settled = {reference.char_start for reference in wrong}
    unmatched = [
        r
        for r in references
        if r.verdict == "unchecked" and r.verse_keys and r.char_start not in settled
    ]
    drafts = [
        *(misquotation(stream, q, from_pdf) for q in verses if q.verdict == "incorrect"),
        *(wrong_reference(stream, reference, quotations, from_pdf) for reference in wrong),
        *(unmatched_rendering(stream, reference) for reference in unmatched),
        *(contradicted(snapshot, stream, c) for c in claims if c.verdict == "contradicted"),
    ]
    cited = {key for verse in verses for key in verse.verse_keys}
    cited |= {key for reference in references for key in reference.verse_keys}
    drafts += missed_relations(snapshot, document, claims, cited)
    return Contribution(
        list(filter(None, drafts)),
        checked={"quotations": len(verses), "references": len(references), "claims": len(claims)},
        limitations=list(_limitations(quotations, from_pdf and bool(verses))),
    )


def _limitations(quotations: Sequence[Quotation], garbled: bool) -> Iterator[str]:
    if garbled:
        yield say("checks-pdf-quotations")
    for kind in ("rendering", "hadith"):
        if count := sum(quotation.kind == kind for quotation in quotations):
            yield say(f"checks-unchecked-{kind}", count=count)
