"""What a text claims about behaviours, with each claim's verdict and what that rests on."""

from bisect import bisect_left
from collections.abc import Sequence
from functools import partial

from pydantic import Field

from qbm.cancellation import watched
from qbm.graph.judgement import Support, judge
from qbm.graph.model import EvidenceRef, Frozen
from qbm.graph.snapshot import Snapshot
from qbm.graph.wording import deciding_verses, places, reasons, stated
from qbm.language.assertions import Assertion, read_assertions
from qbm.messages import say
from qbm.registry.relations import EdgeType, relation_in_words
from qbm.registry.sources import QURAN
from qbm.verifier.own_words import own_words
from qbm.verifier.quotations import Quotation, find_quotations
from qbm.verifier.references import Reference

MAX_EVIDENCE = 5


class CheckedClaim(Frozen):
    """One relation that a text asserts. A list of subjects or objects gives one for each pair."""

    char_start: int
    char_end: int
    text: str
    verdict: Support
    explanation: str
    source: str
    edge_type: EdgeType
    target: str
    negated: bool = Field(False, description="The text says that the relation does not hold.")
    verse_keys: tuple[str, ...] = Field(
        (), description="The verses that decide it: a commentator's only if no verse does."
    )
    commented_on: tuple[str, ...] = Field((), description="Where a commentator says it.")
    evidence: tuple[EvidenceRef, ...] = Field((), description="The best five, cited ones first.")
    conditional: bool = Field(False, description="All the evidence names a further condition.")
    commentary_only: bool = Field(False, description="No verse is known to state it.")
    cited_verse_keys: tuple[str, ...] = Field((), description="What the text cites for it.")
    citation_supports: bool | None = Field(
        None, description="Whether a cited verse is among the evidence of a supported claim."
    )
    unrelated_verse_keys: tuple[str, ...] = Field(
        (), description="Cited for a supported claim, and linked to neither of its ends."
    )


def find_claims(
    snapshot: Snapshot,
    text: str,
    references: Sequence[Reference],
    quotations: Sequence[Quotation] | None = None,
) -> list[CheckedClaim]:
    """The writer's own claims, in order. Pass the quotations if they are already found."""
    if quotations is None:
        quotations = find_quotations(snapshot.index, text)
    claims = []
    for sentence, assertions in watched(read_assertions(own_words(text, references, quotations))):
        # A claim has the verses cited from it up to the next. The first has its sentence's opening.
        starts = sorted({assertion.start for assertion in assertions})
        bounds = [sentence.start, *starts[1:], sentence.stop]
        firsts = [bisect_left(references, at, key=lambda r: r.char_start) for at in bounds]
        for assertion in watched(assertions):
            at = bisect_left(starts, assertion.start)
            cited = (key for r in references[firsts[at] : firsts[at + 1]] for key in r.verse_keys)
            claims.append(_checked(snapshot, text, assertion, list(dict.fromkeys(cited))))
    return claims


def _checked(snapshot: Snapshot, text: str, claim: Assertion, cited: list[str]) -> CheckedClaim:
    judgement, wanted = judge(snapshot, claim), set(cited)
    found = sorted(
        ((edge, ref) for edge in judgement.edges for ref in edge.evidence_refs),
        key=lambda pair: (wanted.isdisjoint(pair[1].verse_keys), pair[1].source != QURAN),
    )
    refs = [ref for _, ref in found]
    keys = {key for ref in refs for key in ref.verse_keys}
    deciding = refs if judgement.verdict != "unsupported" else []
    conditional = bool(refs) and all(ref.conditional for ref in refs)
    commentary_only = bool(refs) and all(ref.source != QURAN for ref in refs)
    supports = not wanted.isdisjoint(keys) if cited and judgement.verdict == "supported" else None
    if found:
        notes = [stated(found[0][0], refs[:1])]
    else:
        relation = relation_in_words(judgement.source, claim.edge_type, judgement.target)
        notes = [say("claim-unstated", relation=relation)]
    notes += [say("claim-conditional")] * conditional
    notes += [say("claim-commentary-only")] * commentary_only + reasons(judgement)
    if supports is False:
        notes.append(say("claim-not-cited", places=places(cited)))
    return CheckedClaim(
        char_start=claim.start,
        char_end=claim.end,
        text=text[claim.start : claim.end],
        verdict=judgement.verdict,
        explanation=" ".join(notes),
        source=judgement.source,
        edge_type=claim.edge_type,
        target=judgement.target,
        negated=claim.negated,
        verse_keys=tuple(deciding_verses(deciding)),
        commented_on=tuple(deciding_verses([ref for ref in deciding if ref.source != QURAN])),
        evidence=tuple(refs[:MAX_EVIDENCE]),
        conditional=conditional,
        commentary_only=commentary_only,
        cited_verse_keys=tuple(cited),
        citation_supports=supports,
        unrelated_verse_keys=_unrelated(snapshot, cited, claim) if supports is False else (),
    )


def _unrelated(snapshot: Snapshot, cited: Sequence[str], claim: Assertion) -> tuple[str, ...]:
    def linked(end: str) -> frozenset[str]:
        edges = snapshot.edges_from(end) + snapshot.edges_to(end)
        mentioned = frozenset(mention.verse_key for mention in snapshot.mentions_of(end))
        return mentioned.union(*(edge.verse_keys for edge in edges))

    ends = claim.sources + claim.targets
    known = [snapshot.memo(("verses_of", end), partial(linked, end)) for end in ends]
    return tuple(key for key in cited if not any(key in verses for verses in known))
