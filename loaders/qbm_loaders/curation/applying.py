"""Lays a person's corrections over what is shipped of a claim. A later one outranks an earlier."""

from collections.abc import Iterator, Sequence

from qbm.graph.claim import LINK
from qbm.graph.intake.claims import Reading, Support, graph_of, same_words, support_from, supports
from qbm.graph.intake.corpus import Corpus
from qbm.graph.intake.wording import place_name, text_name
from qbm.graph.model import GraphV3
from qbm.graph.normalize import in_order
from qbm.graph.vocabulary import RULES
from qbm.messages import say
from qbm.registry import entities
from qbm.registry.sources import QURAN
from qbm_loaders.curation.ledger import Correction

CURATED_RULE = "CURATED_QUOTATION"


def corrected(
    shipped: GraphV3, corrections: Sequence[Correction], corpus: Corpus
) -> tuple[GraphV3, dict[str, str]]:
    """What is then held of their one claim, and why any of them does not wholly apply, by id."""
    if not corrections:
        return shipped, {}
    claim, held, lapsed = corrections[0].claim, supports(shipped), {}
    ends = {claim.source} if claim.relation == LINK else {claim.source, claim.target}
    for correction in corrections:
        if ends - entities().keys():
            lapsed[correction.id] = say("correction-lapsed-entity")
        elif reasons := list(_apply(correction, held, corpus)):
            if (count := len(reasons)) < (total := len(correction.readings)):
                reasons.insert(0, say("correction-lapsed-part", count=count, total=total))
            lapsed[correction.id] = " ".join(dict.fromkeys(reasons))
    return in_order(graph_of({claim: held})), lapsed


def _apply(correction: Correction, held: list[Support], corpus: Corpus) -> Iterator[str]:
    """Changes what is held of the claim. Yields a reason for each part that cannot."""
    if correction.action == "reject" and not correction.readings:
        if not held:
            yield say("correction-lapsed-claim")
        held.clear()
    for reading in correction.readings:
        if not reading.words:
            yield say("locating-no-words")
        elif (source := reading.words[0].source) not in (QURAN, *corpus.commentaries):
            yield say("correction-lapsed-source", source=text_name(source))
        elif reason := _apply_reading(correction, reading, held, corpus):
            yield reason


def _apply_reading(
    correction: Correction, reading: Reading, held: list[Support], corpus: Corpus
) -> str | None:
    cited = [corpus.cite(anchor) for anchor in reading.words]
    pieces = [piece for found in cited for piece in found] if all(cited) else []
    if correction.action != "reject" and not pieces:
        first = reading.words[0]
        return say("correction-lapsed-words", place=place_name(first.source, first.verse_key))
    in_role = [each for each in held if reading.role in (None, getattr(each, "role", None))]
    outranked = same_words(corpus, in_role, [corpus.anchor(p) for p in pieces] or reading.words)
    held[:] = [support for support in held if support not in outranked]
    if correction.action == "reject":
        return None if outranked else say("correction-lapsed-uncited")
    if reading.rule_id not in RULES:
        reading = reading.model_copy(update={"rule_id": CURATED_RULE})
    held.append(support_from(correction.claim, dict(reading), pieces, correction.by, outranked))
    return None
