"""Reads what a sentence asserts, by patterns over the letters of its symbols."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from qbm.graph.vocabulary import PROMOTING, EdgeType
from qbm.verifier.claims.symbols import Relation, Sentence, Symbol

# No pattern looks further than this from its relation, so time grows in line with length.
_REACH = 24

_QUALIFIER = r"(?:[i<>][xE]{1,3}|m[xE]|x{1,2}|,[xoiELN]{1,6},)"
_LIST = r"E(?:(?:,E){0,6}(?:,?&E){1,6})?"
_SUBJECTS = re.compile(rf"(?P<list>{_LIST})(?P<more>{_QUALIFIER})??(?P<verb>(?:,?r|[=:whN])*)$")
_MEANS = re.compile(rf"(?<![^&,:t])b(?P<list>{_LIST}),?[xE]?(?P<verb>[=whN]*)$")
_SAME_SUBJECT = re.compile(rf"{_QUALIFIER}?(?:,?[&t]p?|,p?|,?&?=)(?P<verb>[=whN]*)")
_RELATIVE = re.compile(r",?r(?P<verb>[=whN]*)")
# An entity that has a verb of its own opens the next clause.
_OBJECTS = re.compile(
    r"(?P<lead>h?x{0,2}?[<>im]?x??l?)(?P<list>E(?:(?:,E){0,6}(?:,?&[<>m]?E(?![R=wNh]|>E))+)?)(?![oE])"
)
_RELATION_FIRST = re.compile(
    rf"[>i]?(?P<first>{_LIST})(?P<more>i[xE]{{1,2}})??(?P<lead>[=:<>im]{{0,2}})(?P<second>E(?:,?&E|,E)*)(?![oER])"
)
_WHOEVER = re.compile(
    rf"(?:W|(?<![^&,:t])m)=?(?P<first>{_LIST})x{{0,2}}(?P<verb>N?)(?P<second>E)(?![oERw&])"
)
_NOT_ASSERTED = re.compile(r"D|Ft|N[^,:t]*t?$|N[^,:]*t[^,:t]*$")
_TAKEN_BACK = re.compile(r"[^R]{0,4}F")


class Statement(NamedTuple):
    """What a writer asserts. It is not ``plain`` if hedged, or if other words narrow an end."""

    start: int
    end: int
    sources: tuple[str, ...]
    edge_type: EdgeType
    targets: tuple[str, ...]
    negated: bool
    plain: bool


class _Clause(NamedTuple):
    subjects: Sequence[Symbol]
    relation: Relation
    objects: Sequence[Symbol]
    first: int
    last: int
    verb: str
    plain: bool


def statements(sentence: Sentence, following: Sentence | None) -> Iterator[Statement]:
    """Questions, and what is reported or taken back, assert nothing."""
    letters = sentence.letters
    if sentence.question or "E" not in letters:
        return
    if following and _TAKEN_BACK.match(following.letters):
        return
    for clause in _clauses(sentence.symbols, letters):
        before = letters[max(clause.first - _REACH, 0) : clause.first]
        if _NOT_ASSERTED.search(before) or "F" in letters[clause.last : clause.last + _REACH]:
            continue
        after = letters[clause.last : clause.last + 3]
        plain = (
            clause.plain
            and "h" not in before + clause.verb
            and not re.match("[xbim<>]|[,t]{0,2}[LhW]", after)
        )
        span = sentence.symbols[clause.first].start, sentence.symbols[clause.last - 1].end
        for subject in clause.subjects:
            for thing in clause.objects:
                source, target = (thing, subject) if clause.relation.backward else (subject, thing)
                if source.entity_ids[0] != target.entity_ids[0]:
                    ends = source.entity_ids, clause.relation.edge_type, target.entity_ids
                    yield Statement(*span, *ends, "N" in clause.verb, plain)


def _clauses(symbols: list[Symbol], letters: str) -> Iterator[_Clause]:
    previous: _Clause | None = None
    for found in re.finditer(r"R|w(?=N?=?E)", letters):
        at = found.start()
        if previous and at < previous.last:
            continue
        relation = symbols[at].relation or Relation("LEADS_TO")
        clause = _subject_first(symbols, letters, at, relation, previous) or _relation_first(
            symbols, letters, at, relation
        )
        if clause:
            yield (previous := clause)
    if previous is None:
        for found in _WHOEVER.finditer(letters):
            subjects, objects = (_entities(symbols, found, group) for group in ("first", "second"))
            if _is_outcome(objects[0]):
                relation = Relation("LEADS_TO")
                yield _Clause(subjects, relation, objects, *found.span(), found["verb"], False)


def _subject_first(
    symbols: list[Symbol], letters: str, at: int, relation: Relation, previous: _Clause | None
) -> _Clause | None:
    """As in "fasting leads to taqwa", and what carries on: "and prevents", "which brings"."""
    start = max(previous.last if previous else 0, at - _REACH)
    if previous and (found := _RELATIVE.fullmatch(letters, previous.last, at)):
        subjects, first, plain = previous.objects[-1:], previous.last - 1, False
    elif previous and (found := _SAME_SUBJECT.fullmatch(letters, previous.last, at)):
        subjects, first, plain = previous.subjects, previous.first, previous.plain
    elif found := _MEANS.search(letters, start, at):
        subjects, first, plain = _entities(symbols, found, "list"), found.start(), True
    elif found := _SUBJECTS.search(letters, start, at):
        first = found.start()
        before = letters[max(first - 2, 0) : first]
        if re.search("(?:[Llboi<>]|[Ll]x|[^&,:t]m)$", before):
            return None
        subjects = _entities(symbols, found, "list")
        plain = not found["more"] and not before.endswith(("x", "E"))
    else:
        return None
    verb, after = found["verb"], at + 1
    if letters[at] == "w":
        while letters[after] != "E":
            verb, after = verb + letters[after], after + 1
    if relation.target:
        return _Clause(subjects, relation, _own(relation), first, after, verb, plain)
    if objects := _OBJECTS.match(letters, after, after + _REACH):
        if _points_elsewhere(relation, objects["lead"]):
            return None
        plain = plain and not {"x", "h"} & set(objects["lead"])
        things = _entities(symbols, objects, "list")
        if "l" in objects["lead"]:
            if relation.backward or relation.edge_type not in PROMOTING:
                return None
            relation = Relation("PREVENTS")
        # A bare "will" promises an outcome. "They will believe" only tells of an act.
        promised = "W" in letters[start:at] or "N" in verb or _is_outcome(things[0])
        if letters[at] == "w" and not promised:
            return None
        return _Clause(subjects, relation, things, first, objects.end(), verb, plain)
    if relation.edge_type == "OPPOSITE" and len(subjects) == 2:
        return _Clause(subjects[:1], relation, subjects[1:], first, after, verb, plain)
    return None


def _relation_first(
    symbols: list[Symbol], letters: str, at: int, relation: Relation
) -> _Clause | None:
    """As in "the fruit of patience is success", and the Arabic order: يؤدي الصيام إلى التقوى."""
    verb = "N" if letters[at - 1 : at] == "N" else ""
    first = at - len(verb)
    if relation.target:
        found = re.compile(rf"W?=?(?P<list>{_LIST})").match(letters, at + 1, at + _REACH)
        if not found:
            return None
        subjects = _entities(symbols, found, "list")
        return _Clause(subjects, relation, _own(relation), first, found.end(), verb, True)
    found = _RELATION_FIRST.match(letters, at + 1, at + _REACH)
    if not found or letters[at] == "w" or _points_elsewhere(relation, found["lead"]):
        return None
    one, other = (_entities(symbols, found, group) for group in ("first", "second"))
    subjects, objects = (other, one) if relation.noun else (one, other)
    plain = not found["more"] and letters[first - 1 : first] not in ("x", "h")
    return _Clause(subjects, relation, objects, first, found.end(), verb, plain)


def _points_elsewhere(relation: Relation, lead: str) -> bool:
    """Whether a preposition turns the verb round: "brings one from", "removes one to"."""
    return (">" if relation.edge_type == "PREVENTS" else "<") in lead


def _entities(symbols: list[Symbol], found: re.Match[str], group: str) -> list[Symbol]:
    return [symbol for symbol in symbols[slice(*found.span(group))] if symbol.letter == "E"]


def _is_outcome(symbol: Symbol) -> bool:
    return not symbol.entity_ids[0].startswith("BEH")


def _own(relation: Relation) -> list[Symbol]:
    return [Symbol("E", 0, 0, (str(relation.target),))]
