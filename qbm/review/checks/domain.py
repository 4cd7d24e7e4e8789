"""The Domain Validator's checks: the manuscript against the Quran and the graph."""

from collections.abc import Sequence

from qbm.graph.snapshot import Snapshot
from qbm.messages import listed, say
from qbm.review.checks.relations import contradicted, missed_relations
from qbm.review.checks.scripture import (
    caution,
    misattribution,
    misquotation,
    near,
    unmatched_rendering,
    wrong_reference,
)
from qbm.review.checks.stream import Stream
from qbm.review.document import Document
from qbm.review.tasks import Contribution
from qbm.verifier.checking import check_text
from qbm.verifier.quotations import Quotation
from qbm.verifier.quotations.glyphs import GLYPH
from qbm.verifier.references import Reference


def check_domain(snapshot: Snapshot, document: Document) -> Contribution:
    stream, from_pdf = Stream(document), document.format == "pdf"
    quotations, references, claims, notes = check_text(snapshot, stream.text)
    verses = [q for q in quotations if q.kind == "quran" and not _is_unread(q)]
    glyphs = list(filter(_is_unread, quotations))
    wrong = [reference for reference in references if reference.verdict == "incorrect"]
    unsure = (r for r in references if r.verdict == "unchecked" and r.verse_keys)
    others = [q for q in quotations if q.kind != "quran"]
    told = sorted([*glyphs, *(q for q in others if q.places)], key=lambda q: q.char_start)
    unmatched = [r for r in unsure if not near(told, r.char_start, r.char_end)]
    # Where a rendering is of another verse, it is the reference that is reported.
    mended = {reference.correction for reference in wrong}
    drafts = [
        *(misquotation(stream, q, from_pdf) for q in verses if q.verdict != "correct"),
        *(wrong_reference(stream, reference, quotations, from_pdf) for reference in wrong),
        *(unmatched_rendering(stream, reference) for reference in unmatched),
        *(misattribution(stream, q) for q in others if mended.isdisjoint(q.places)),
        *(caution(stream, quotation) for quotation in quotations if quotation.warning),
        *(contradicted(snapshot, stream, c) for c in claims if c.verdict == "contradicted"),
    ]
    cited = {key for verse in verses for key in verse.verse_keys}
    cited |= {key for reference in references for key in reference.verse_keys}
    drafts += missed_relations(snapshot, document, claims, cited)
    notes += [say("checks-pdf-quotations")] if from_pdf and verses else []
    for kind in ("rendering", "hadith", "commentary"):
        if count := sum(q.kind == kind and q.verdict == "unchecked" for q in others):
            notes.append(say(f"checks-unchecked-{kind}", count=count))
    if glyphs:
        places = [_whereabouts(stream, verse, references) for verse in glyphs]
        notes.append(say("checks-unchecked-glyphs", count=len(glyphs), places=listed(places)))
    return Contribution(
        list(filter(None, drafts)),
        checked={"quotations": len(verses), "references": len(references), "claims": len(claims)},
        limitations=notes,
    )


def _is_unread(found: Quotation) -> bool:
    return found.kind == "quran" and found.verdict == "unchecked" and not found.differences


def _whereabouts(stream: Stream, verse: Quotation, references: Sequence[Reference]) -> str:
    """Its paragraph, with the reference that follows it or else the words that lead up to it."""
    paragraph = stream.paragraph(verse.char_start)
    end = verse.char_end
    cited = [r.text for r in near(references, end, end) if r.char_start >= end]
    lead = stream.text[max(verse.char_start - 60, 0) : verse.char_start].rpartition("\n")[2]
    words = cited[0] if cited else " ".join(lead.rpartition(GLYPH)[2].strip(" ﴿﴾").split()[-4:])
    return f"{paragraph.place} ({words})" if words else paragraph.place
