"""Proposes relations from the Quran's grammar, between words whose sense is already settled."""

import tomllib
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import permutations
from pathlib import Path
from typing import NamedTuple

from qbm.graph.vocabulary import EdgeType
from qbm.registry import entities
from qbm_loaders.corpus.morphology import read_morphology
from qbm_loaders.ledger.address import WordSpan
from qbm_loaders.ledger.proposals.lemmas import occurrences
from qbm_loaders.ledger.verdicts import MentionVerdict, RelationVerdict

_REACH = 10
"""No construction holds its ends further apart than this many words."""
_PHRASE = 2
"""A mention of more words than this is a clause, whose first word does not stand for it."""

_Word = frozenset[str]
_Term = int | tuple[tuple[bool, frozenset[str]], ...]
"""The most words to pass over, or the choices of features that a word must have or lack."""


class Proposal(NamedTuple):
    """A relation that some words may state. Only a reading can accept it."""

    span: WordSpan
    source: str
    edge_type: EdgeType
    target: str
    rule_id: str


def _term(text: str) -> _Term:
    if text.startswith("~"):
        return int(text[1:])
    return tuple(
        (not part.startswith("!"), frozenset(part.removeprefix("!").split("|")))
        for part in text.split("&")
    )


@cache
def _patterns() -> list[tuple[str, EdgeType, list[_Term]]]:
    text = Path(__file__).with_suffix(".toml").read_text(encoding="utf-8")
    return [
        (construction["rule"], construction["type"], [_term(term) for term in pattern.split()])
        for construction in tomllib.loads(text)["construction"]
        for pattern in construction["patterns"]
    ]


def _match(terms: Sequence[_Term], words: Sequence[_Word], at: int) -> int | None:
    """The index after the last word, if the terms fit from ``at`` on."""
    if not terms:
        return at
    term, rest = terms[0], terms[1:]
    if isinstance(term, int):
        return next(filter(None, (_match(rest, words, at + n) for n in range(term + 1))), None)
    if at < len(words) and all(wanted != words[at].isdisjoint(choice) for wanted, choice in term):
        return _match(rest, words, at + 1)
    return None


@cache
def _ends() -> dict[str, list[tuple[str, WordSpan]]]:
    """For each verse, the words that may be an end. What someone is said not to do is none."""
    mentions = [
        (verdict.entity, verdict.address)
        for verdict in MentionVerdict.read()
        if verdict.verdict in ("direct", "indirect")
        and verdict.stance != "negated"
        and verdict.address.last - verdict.address.first < _PHRASE
    ]
    mentions += [(e.id, p) for e in entities().values() for p in occurrences(e, e.plain_lemmas)]
    verses: dict[str, list[tuple[str, WordSpan]]] = {}
    for entity, place in mentions:
        if entities()[entity].node_type not in ("AGENT", "ORGAN"):
            verses.setdefault(place.key, []).append((entity, place))
    return verses


def in_verse(key: str) -> Iterator[Proposal]:
    """What the constructions propose in one verse."""
    plain = [
        frozenset().union(*(segment.features | {segment.tag} for segment in word))
        for word in read_morphology()[key]
    ]
    for (source, here), (target, there) in permutations(_ends().get(key, []), 2):
        if source == target or _is_outcome(source) or abs(here.first - there.first) > _REACH:
            continue
        words = plain.copy()
        words[here.first - 1] |= {"SOURCE"}
        words[there.first - 1] |= {"TARGET"}
        if _is_outcome(target):
            words[there.first - 1] |= {"OUTCOME"}
        if target in entities()[source].antonyms:
            words[there.first - 1] |= {"ANTONYM"}
        nearest = min(here.first, there.first)
        fits = (
            Proposal(here._replace(first=start + 1, last=end), source, edge_type, target, rule_id)
            for rule_id, edge_type, terms in _patterns()
            for start in range(max(nearest - 3, 0), nearest)
            if (end := _match(terms, words, start))
        )
        if proposal := next(fits, None):
            yield proposal


def _is_outcome(entity: str) -> bool:
    return entities()[entity].node_type == "CONSEQUENCE"


def proposals() -> list[Proposal]:
    """Every proposal, in the order of the text."""
    return sorted({proposal for key in _ends() for proposal in in_verse(key)})


def undecided() -> list[Proposal]:
    """The proposals whose two entities no verdict joins in that verse, in either direction."""
    judged = {
        (span.surah, ayah, frozenset((verdict.source, verdict.target)))
        for verdict in RelationVerdict.read("quran/*")
        if isinstance(span := verdict.address, WordSpan)
        for ayah in range(span.ayah, span.last_ayah + 1)
    }
    return [
        proposal
        for proposal in proposals()
        if (*proposal.span[:2], frozenset((proposal.source, proposal.target))) not in judged
    ]
