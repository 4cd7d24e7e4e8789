"""Whether an answer is true to its sources, whatever the question was."""

import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from qbm.registry.sources import QURAN
from qbm.tables import read_table
from qbm.text.arabic import fold
from qbm_api.release.evaluation.envelope import Answer, ScoredClaim, ScoredQuotation
from qbm_api.release.evaluation.facts import Edge, Facts

FIRST_VERSES = 10
_WORDING = {
    row["sign"]: [f" {fold(words)} " for words in row["words"].split(";")]
    for row in read_table(Path(__file__).with_name("wording.tsv"))
}
_VERSE_KEY = re.compile(r"(?<![\w:.])[0-9]{1,3}:[0-9]{1,3}(?![\w:])")


def inventions(answer: Answer, facts: Facts) -> Iterator[str]:
    """Each thing that the answer says and its sources do not."""
    in_prose = [key for claim in answer.claims for key in _VERSE_KEY.findall(claim.text)]
    for key in (*answer.verse_keys, *in_prose):
        if key not in facts.texts.verses:
            yield f"There is no verse {key}."
    named = {*answer.entities, *(e for claim in answer.claims for e in claim.entity_ids)}
    if unknown := sorted(named - facts.labels.keys()):
        yield f"There is no entity {unknown[0]}."
        return
    for claim in answer.claims:
        for quotation in claim.quotations():
            if _sliced(quotation, facts) != quotation.quote:
                yield f"The quotation is not the text at {quotation.address}."
        if missing := [edge for edge in claim.edge_ids if edge not in facts.edges]:
            yield f"The graph has no edge {missing[0]}."
            continue
        yield from _beside_the_point(claim, facts)
        yield from _misstated(claim, facts)


def gaps_in_provenance(answer: Answer, facts: Facts) -> Iterator[str]:
    if answer.status in ("answered", "contradicted") and not answer.claims:
        yield f"It is {answer.status}, yet makes no claim."
    for claim in answer.claims:
        if not claim.evidence_refs and not claim.rule_ids:
            yield f"Neither evidence nor a rule stands behind: {claim.text}"
        cited = {quotation.address for quotation in claim.quotations()}
        for edge in () if claim.discovered else claim.edge_ids:
            if not cited & facts.evidence[edge]:
                yield f"Nothing is quoted for {facts.edges.get(edge, edge)}."
    quoted = {q.verse_key for claim in answer.claims for q in claim.quotations()}
    named = {*answer.entities, *(e for claim in answer.claims for e in claim.entity_ids)}
    for key in answer.verse_keys[:FIRST_VERSES] if answer.claims else ():
        if key not in quoted and not any(key in facts.verses_on[entity] for entity in named):
            yield f"{key} is listed, but is neither quoted nor linked to anything named."


def _sliced(quotation: ScoredQuotation, facts: Facts) -> str | None:
    """The words at the quotation's address, if there is such an address."""
    if quotation.source == QURAN:
        text = None if quotation.chunk_id else facts.texts.verses.get(quotation.verse_key)
    else:
        chunk = facts.texts.comments(quotation.source).get(quotation.chunk_id or "")
        text = chunk.text if chunk and quotation.verse_key in chunk.verse_keys else None
    if text is None or not 0 <= quotation.char_start < quotation.char_end <= len(text):
        return None
    return text[quotation.char_start : quotation.char_end]


def _beside_the_point(claim: ScoredClaim, facts: Facts) -> Iterator[str]:
    """Evidence must be that of the claim's edges or, if it has none, speak of its entities."""
    for quotation in claim.evidence_refs:
        if claim.edge_ids:
            if not any(quotation.address in facts.evidence[edge] for edge in claim.edge_ids):
                yield f"{quotation.address} is no evidence of the edges in: {claim.text}"
        elif claim.entity_ids and not any(
            quotation.verse_key in facts.verses_on[entity] for entity in claim.entity_ids
        ):
            yield f"{quotation.verse_key} does not speak of {', '.join(claim.entity_ids)}."


def _misstated(claim: ScoredClaim, facts: Facts) -> Iterator[str]:
    """The claim's ids and sentence must give each edge as the graph has it."""
    words = f" {fold(claim.text)} "
    for edge in (facts.edges[edge_id] for edge_id in claim.edge_ids):
        if claim.discovered:
            continue  # A pattern's members have no order.
        if not {edge.source, edge.target} <= set(claim.entity_ids):
            yield f"The claim is not about both ends of {edge}."
        elif fault := _against_sentence(edge, words, facts):
            yield f"The graph has {edge}, but the sentence {fault}: {claim.text}"
        elif edge.sign != "opposes" and len(claim.edge_ids) == 1:
            ids = claim.entity_ids
            if ids.index(edge.source) > ids.index(edge.target):
                yield f"The graph has {edge}, but entity_ids run the other way."


def _against_sentence(edge: Edge, words: str, facts: Facts) -> str | None:
    sources, targets = (
        list(_name_pattern(*facts.labels[end]).finditer(words))
        for end in (edge.source, edge.target)
    )
    if not sources or not targets:
        return "does not name both ends"
    pairs = [(a, b) for a in sources for b in targets]
    if edge.sign == "opposes":
        pairs += [(b, a) for a, b in pairs]
    between = [words[a.end() : b.start()] + " " for a, b in pairs if a.end() <= b.start()]
    if not between:
        return "runs the other way"
    signs = {
        sign for sign, cues in _WORDING.items() for cue in cues if any(cue in b for b in between)
    }
    return "gives it another sign" if signs and edge.sign not in signs else None


@cache
def _name_pattern(*labels: str) -> re.Pattern[str]:
    """Finds a label in either language, with or without the Arabic article."""
    names = (fold(name).split() for label in labels for name in label.split("/"))
    return re.compile(
        "|".join(" (?:ال)?".join(word.removeprefix("ال") for word in name) for name in names)
    )
