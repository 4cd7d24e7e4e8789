"""The rubrics that count words: citations, anti-patterns, terminology and freshness."""

from bisect import bisect_left
from collections.abc import Mapping

from qbm.messages import say
from qbm.verifier.signals.layout import sections
from qbm.verifier.signals.model import Signal, Span, signal
from qbm.verifier.signals.terms import Uses
from qbm.verifier.signals.wording import Prose

_MOST_TERMS_FOR_SCORE = (0, 2, 5, 10, 15)
_NEAR = 120
_WORDS_OF_A_SECTION = 8


def url_citations(text: str, prose: Prose, cited: Mapping[Span, str]) -> Signal:
    """``cited`` has the address of each link and true verse reference."""
    if not cited:
        vague = prose.find("vague_source")
        notes = say("signals-vague-source" if vague else "signals-no-source")
        return signal(text, int(bool(vague)), vague, notes)
    in_context = {address for span, address in cited.items() if _has_context(prose.text, span)}
    score = 2 if not in_context else 3 if len(in_context) < 3 else 4
    starts = sorted(start for start, _ in cited)
    citing = [
        bisect_left(starts, start) < bisect_left(starts, end)
        for start, end in sections(text)
        if len(text[start:end].split()) >= _WORDS_OF_A_SECTION
    ]
    if score == 4 and len(citing) > 1 and all(citing):
        score = 5
    notes = say(
        "signals-sources", count=len(set(cited.values())), citing=sum(citing), of=len(citing)
    )
    return signal(text, score, cited, notes)


def _has_context(own: str, span: Span) -> bool:
    """Whether its line has a quotation, a link title or some words of the writer's."""
    before = own[max(span[0] - 10 * _NEAR, 0) : span[0]].rpartition("\n")[2]
    line = before + own[span[1] : span[1] + _NEAR].partition("\n")[0]
    words = sum(any(map(str.isalpha, word)) for word in line.split()[-_NEAR:])
    return words > 1 or "|" in line or before.endswith("](")


def anti_patterns(text: str, prose: Prose, terms: Uses) -> Signal:
    """A sentence counts once. Its term and its explanation may be in the next."""
    pitfalls = prose.find("pitfall")
    spans = pitfalls + prose.find("warning")
    if not spans:
        vague = prose.find("vague_mistake")
        notes = say("signals-vague-mistake" if vague else "signals-no-mistake")
        return signal(text, int(bool(vague)), vague, notes)
    warnings = prose.sentences(spans)
    specific, explained = (
        sum(not found.isdisjoint((number, number + 1)) for number in warnings)
        for found in (
            prose.sentences(span for uses in terms.values() for span in uses),
            prose.sentences(prose.find("explanation")),
        )
    )
    if specific >= 4:
        score = 5 if explained >= 4 else 4
    else:
        score = 3 if len(warnings) >= (2 if pitfalls else 3) else 2
    notes = say("signals-warnings", count=len(warnings), specific=specific, explained=explained)
    return signal(text, score, spans, notes)


def domain_terminology(text: str, terms: Uses) -> Signal:
    score = bisect_left(_MOST_TERMS_FOR_SCORE, len(terms))
    notes = say("signals-terms", count=len(terms))
    return signal(text, score, (uses[0] for uses in terms.values()), notes)


def freshness_awareness(text: str, prose: Prose) -> Signal:
    dates, versions, caveats, recency = map(prose.find, ("date", "version", "caveat", "recency"))
    exact = dates + versions
    anchored = prose.sentences(exact) & prose.sentences(prose.find("anchor") if exact else ())
    if not anchored:
        score = 2 if exact or caveats else int(bool(recency))
    elif dates and versions and caveats:
        score = 5
    else:
        score = 4 if len(anchored) > 1 or caveats else 3
    notes = say("signals-freshness", dates=len(dates), versions=len(versions), caveats=len(caveats))
    return signal(text, score, exact + caveats + recency, notes)
