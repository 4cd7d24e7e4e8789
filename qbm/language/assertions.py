"""Reads the relations that a text asserts, by the cuts and frames of ``grammar.toml``."""

from collections.abc import Iterator, Sequence
from enum import IntEnum
from itertools import pairwise, product
from typing import NamedTuple

from qbm.language.lexicon import RelationWords, word_file
from qbm.language.sentences import Sentence, encoded, grammar, sentences
from qbm.language.tokens import Token, entity_token
from qbm.registry.relations import EdgeType, When
from qbm.text.patterns import captures

_REACH = 24
"""No pattern looks at more tokens than this on either side, so time grows in line with length."""
_PROMISE = RelationWords("will", "LEADS_TO")


class Doubt(IntEnum):
    """How far its wording lets an assertion be judged."""

    NONE = 0
    HEDGED = 1
    """Softened, conditional or perhaps another's view. The graph can support it, not refute it."""
    UNCLEAR = 2
    """Other words may change what an end means: "feigned faith". The graph cannot decide it."""


class Assertion(NamedTuple):
    """A relation as someone asserts it. Each end has its readings, likeliest first."""

    sources: tuple[str, ...]
    edge_type: EdgeType
    targets: tuple[str, ...]
    negated: bool = False
    doubt: Doubt = Doubt.NONE
    when: When = "unstated"
    ascribed_to: tuple[str, ...] = ()
    """The commentaries that are said to state it."""
    start: int = 0
    end: int = 0


class _Clause(NamedTuple):
    subjects: Sequence[Token]
    relation: RelationWords
    objects: Sequence[Token]
    first: int
    last: int
    marks: frozenset[str]
    subject_marks: frozenset[str]


def read_assertions(text: str) -> Iterator[tuple[range, list[Assertion]]]:
    """Each sentence's offsets, up to the next one, and what it asserts.

    A question asserts nothing, nor does what the next sentence takes back. ``|`` is a gap that no
    assertion crosses.
    """
    end = Sentence([], len(text), False, False, False)
    for sentence, following in pairwise([*sentences(text), end]):
        if not (sentence.question or grammar()["taking_back"].match(encoded(following.tokens))):
            yield range(sentence.start, following.start), list(dict.fromkeys(_asserted(sentence)))


def _asserted(sentence: Sentence) -> Iterator[Assertion]:
    if not grammar()["may_claim"].search(encoded(sentence.tokens)):
        return
    tokens = _trimmed(sentence.tokens)
    row, clause = encoded(tokens), None
    for pivot in grammar()["pivot"].finditer(row):
        if clause and pivot.start() < clause.last:
            continue
        if found := _clause_at(tokens, row, pivot.start(), clause):
            clause = found
            marks = clause.marks | _context(row, clause, sentence.narrowed)
            if clause.relation.mild or sentence.doubtful or len(tokens) < len(sentence.tokens):
                marks |= {"hedged"}
            if "no_claim" not in marks:
                span = tokens[clause.first].start, tokens[clause.last - 1].end
                yield from _pairs(clause, marks, *span)


def _trimmed(tokens: list[Token]) -> list[Token]:
    row = encoded(tokens)
    for rule in word_file("grammar")["cuts"]:
        found = grammar().compile(rule["pattern"]).finditer(row)
        if cut := {at for match in found for span in captures(match)["cut"] for at in range(*span)}:
            tokens = [token for at, token in enumerate(tokens) if at not in cut]
            row = encoded(tokens)
    return tokens


def _clause_at(tokens: list[Token], row: str, at: int, before: _Clause | None) -> _Clause | None:
    """By the first frame that fits around a pivot."""
    floor = max(at - _REACH, 0)
    if before and before.last > floor:
        floor = before.last - 1
        row = row[:floor] + encoded([Token("claim_before")]) + row[before.last :]
    for frame in word_file("grammar")["frames"]:
        tail = grammar().compile(frame["after"]).match(row, at, at + _REACH)
        head = tail and grammar().compile(f"(?:{frame['before']})$").search(row, floor, at)
        if not tail or not head or "no_claim" in (opening := captures(head)):
            continue
        groups = opening | captures(tail)
        subjects, objects = (
            [t for span in groups.get(end, ()) for t in tokens[slice(*span)] if t.entity_ids]
            for end in ("subject", "object")
        )
        first, carried = groups.get("start", [head.span()])[0][0], frozenset(opening) - {"denied"}
        if before and "same_subject" in groups:
            subjects, first, carried = list(before.subjects), before.first, before.subject_marks
        elif before and "last_object" in groups:
            subjects = list(before.objects[-1:])
        relation = tokens[at].relation or _PROMISE
        objects = objects or [entity_token([str(relation.target)])]
        return _Clause(subjects, relation, objects, first, tail.end(), carried | {*groups}, carried)
    return None


def _context(row: str, clause: _Clause, narrowed: bool) -> set[str]:
    """The marks that the tokens around a clause earn it."""
    rules = word_file("grammar")["context"]
    before = row, max(clause.first - _REACH, 0), clause.first
    after = row, clause.last, clause.last + _REACH
    found = [grammar().compile(rule).search(*before) for rule in rules["before"]]
    found += [grammar().compile(rule).match(*after) for rule in rules["after"]]
    marks = {mark for match in found if match for mark in captures(match)}
    general = not narrowed and grammar()["before_general_denial"].fullmatch(*before)
    return marks if general or "denied" not in clause.marks else marks | {"hedged"}


def _pairs(clause: _Clause, marks: frozenset[str], start: int, end: int) -> Iterator[Assertion]:
    """One assertion for each subject and object."""
    edge_type: EdgeType = "PREVENTS" if "hindered" in marks else clause.relation.edge_type
    backward = clause.relation.backward or "reversed" in marks
    undirected = clause.relation.word_class == "linked_to"
    for pair in product(clause.subjects, clause.objects):
        turned = undirected and grammar().compile("<outcome> <deed>").match(encoded(pair))
        source, target = pair[::-1] if backward or turned else pair
        doubt = Doubt.UNCLEAR if "unclear" in marks else Doubt("hedged" in marks)
        if source.entity_ids[0] != target.entity_ids[0]:
            ends = source.entity_ids, edge_type, target.entity_ids
            yield Assertion(*ends, "denied" in marks, doubt, target.when, start=start, end=end)
