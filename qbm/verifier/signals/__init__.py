"""The five signs that an answer drew on its context. They score manner, not truth."""

from bisect import bisect_left
from collections.abc import Callable, Sequence

from qbm.verifier.claims import CheckedClaim
from qbm.verifier.own_words import URL, own_words
from qbm.verifier.quotations import Quotation
from qbm.verifier.references import Reference
from qbm.verifier.signals import layout, rubrics
from qbm.verifier.signals.model import SIGNAL_NAMES, Signal, SignalName
from qbm.verifier.signals.terms import Glossary, Uses, registry_terms
from qbm.verifier.signals.wording import Prose

__all__ = ["SIGNAL_NAMES", "Glossary", "Signal", "SignalName", "score_signals"]

_BESIDE = 12


def score_signals(
    text: str,
    quotations: Sequence[Quotation] = (),
    references: Sequence[Reference] = (),
    claims: Sequence[CheckedClaim] = (),
    glossary: Callable[[Prose], Uses] | None = None,
    examples: Sequence[str] = (),
) -> dict[SignalName, Signal]:
    """A reference earns nothing if it is unchecked, at fault, or beside the point of its claim."""
    prose = Prose(own_words(text, references, quotations))
    terms = (glossary or registry_terms)(prose)
    misused = {k for c in claims if c.verdict == "contradicted" for k in c.cited_verse_keys}
    misused |= {k for q in quotations if q.verdict == "incorrect" for k in q.verse_keys}
    idle = {k for c in claims for k in c.unrelated_verse_keys}
    idle -= {k for c in claims for k in c.cited_verse_keys if k not in c.unrelated_verse_keys}
    cited = {url.span(): url[0] for url in URL.finditer(text)}
    in_links = {offset for span in cited for offset in range(*span)}
    cited |= {
        (found.char_start, found.char_end): " ".join(found.verse_keys)
        for found in references
        if found.verdict == "correct"
        and found.verse_keys
        and found.char_start not in in_links
        and misused.isdisjoint(found.verse_keys)
        and not (idle.issuperset(found.verse_keys) and not _given_for(quotations, found))
    }
    return {
        "url_citations": rubrics.url_citations(text, prose, cited),
        "anti_patterns": rubrics.anti_patterns(text, prose, terms),
        "domain_terminology": rubrics.domain_terminology(text, terms),
        "format_adherence": layout.format_adherence(text, sorted(cited), examples),
        "freshness_awareness": rubrics.freshness_awareness(text, prose),
    }


def _given_for(quotations: Sequence[Quotation], reference: Reference) -> bool:
    """Whether it stands beside a quotation, and so is not cited for a claim alone."""
    at = bisect_left(quotations, reference.char_start - _BESIDE, key=lambda q: q.char_end)
    return at < len(quotations) and quotations[at].char_start < reference.char_end + _BESIDE
