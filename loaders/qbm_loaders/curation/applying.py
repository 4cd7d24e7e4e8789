"""Lays a person's verdicts over a graph, in order, so that a later one outranks an earlier."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from qbm.graph.claim import LINK
from qbm.graph.intake.claims import (
    Reading,
    Support,
    by_claim,
    same_words,
    support_from,
    with_claims,
)
from qbm.graph.intake.corpus import Corpus
from qbm.graph.model import GraphV3, Mention
from qbm.graph.normalize import normalize_graph
from qbm.graph.vocabulary import RULES
from qbm.registry.sources import QURAN
from qbm_loaders.curation.ledger import Verdict

CURATED_RULE = "CURATED_QUOTATION"


class Corrected(NamedTuple):
    graph: GraphV3
    lapsed: tuple[str, ...]
    """``id: why``, for each verdict of which all or part does not apply to this build."""


def apply_verdicts(graph: GraphV3, verdicts: Sequence[Verdict], corpus: Corpus) -> Corrected:
    if not verdicts:
        return Corrected(graph, ())
    held, known = by_claim(graph), {node.id for node in graph.nodes}
    lapsed = []
    for verdict in verdicts:
        ends = {verdict.source} | ({verdict.target} if verdict.relation != LINK else set())
        if gone := sorted(ends - known):
            reasons = [f"{gone[0]} is no longer an entity."]
        else:
            reasons = list(_apply(verdict, held.setdefault(verdict.claim, []), corpus))
        if reasons:
            part = f"{len(reasons)} of its {len(verdict.readings)} quotations do not apply. "
            why = " ".join(dict.fromkeys(reasons))
            lapsed.append(f"{verdict.id}: {part * (len(reasons) < len(verdict.readings))}{why}")
    return Corrected(normalize_graph(with_claims(graph, held)), tuple(lapsed))


def _apply(verdict: Verdict, held: list[Support], corpus: Corpus) -> Iterator[str]:
    """Changes what is held of the verdict's claim. Yields a reason for each part that cannot."""
    if verdict.action == "reject" and not verdict.readings:
        if not held:
            yield "This build does not make the claim that it rejects."
        held.clear()
    for reading in verdict.readings:
        if not reading.words:
            yield "It quotes no words."
        elif (source := reading.words[0].source) not in (QURAN, *corpus.commentaries):
            yield f"This build lacks {source}."
        elif reason := _apply_reading(verdict, reading, held, corpus):
            yield reason


def _apply_reading(
    verdict: Verdict, reading: Reading, held: list[Support], corpus: Corpus
) -> str | None:
    cited = [corpus.cite(anchor) for anchor in reading.words]
    pieces = [piece for found in cited for piece in found] if all(cited) else []
    if verdict.action != "reject" and not pieces:
        first = reading.words[0]
        return f"Its words are no longer in {first.source} at {first.verse_key}."
    outranked = same_words(corpus, held, [corpus.anchor(p) for p in pieces] or reading.words)
    held[:] = [support for support in held if support not in outranked]
    if verdict.action == "reject":
        return None if outranked else "This build does not cite the words that it rejects."
    if reading.rule_id not in RULES:
        reading = reading.model_copy(update={"rule_id": CURATED_RULE})
    support = support_from(verdict.claim, reading, pieces, verdict.by)
    glosses = [old.commentary for old in outranked if isinstance(old, Mention) and old.commentary]
    held.append(support.model_copy(update={"commentary": glosses[0]}) if glosses else support)
    return None
