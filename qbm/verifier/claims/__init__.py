"""Finds what a text claims about behaviours, and judges it against the graph."""

from bisect import bisect_left
from collections.abc import Sequence
from itertools import pairwise

from qbm.graph.snapshot import Snapshot
from qbm.verifier.claims.grammar import Statement, statements
from qbm.verifier.claims.symbols import Sentence, sentences
from qbm.verifier.claims.verdicts import Claim, judged
from qbm.verifier.own_words import own_words
from qbm.verifier.quotations import Quotation, find_quotations
from qbm.verifier.references import Reference

__all__ = ["Claim", "find_claims"]


def find_claims(
    snapshot: Snapshot,
    text: str,
    references: Sequence[Reference],
    quotations: Sequence[Quotation] | None = None,
) -> list[Claim]:
    """The writer's own claims, in order. Pass the quotations if they are already found."""
    if quotations is None:
        quotations = find_quotations(snapshot.index, text)
    claims = []
    found = list(sentences(own_words(text, references, quotations)))
    for sentence, following in pairwise([*found, None]):
        if sentence is None:
            break
        made = list(dict.fromkeys(statements(sentence, following)))
        starts = sorted({statement.start for statement in made})
        for statement in made:
            cited = _cited(statement, starts, sentence, following, references)
            claims.append(judged(snapshot, text, statement, cited))
    return claims


def _cited(
    statement: Statement,
    starts: Sequence[int],
    sentence: Sentence,
    following: Sentence | None,
    references: Sequence[Reference],
) -> list[str]:
    """The verses cited from a claim up to the next one. The first has its sentence's opening."""
    at = bisect_left(starts, statement.start)
    start = statement.start if at else sentence.start
    if at + 1 < len(starts):
        end = starts[at + 1]
    else:
        end = following.start if following else references[-1].char_end if references else 0
    first, last = (bisect_left(references, x, key=lambda r: r.char_start) for x in (start, end))
    return list(dict.fromkeys(key for r in references[first:last] for key in r.verse_keys))
