"""Reads what a sentence asserts, by patterns over the letters of its symbols."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from qbm.graph.vocabulary import PROMOTING, EdgeType
from qbm.verifier.claims.standing import REACH, Standing, asserts, in_context
from qbm.verifier.claims.symbols import Relation, Sentence, Symbol

_CONJUNCTIONS = str.maketrans("TA", "tt")
_HEREAFTER = ("CSQ_JANNAH", "CSQ_NAAR")

_QUALIFIER = r"(?:[i<>][xE]{1,3}|m[xE]|&?x{1,2}|x{1,3}&|,[xoiELNht]{0,6},)"
_HARMLESS = re.compile(r"[<m]E|,[xoiE]+,|,h,|&x+|x+&")
_LIST = r"E(?:(?:,E){0,6}(?:,?&E){1,6})?"
_SUBJECTS = re.compile(rf"(?P<list>{_LIST})(?P<more>{_QUALIFIER})??(?P<verb>(?:,?[rw]|[=:hN])*)$")
_MEANS = re.compile(rf"(?<![^&,:t])b(?P<list>{_LIST}),?[xE]?(?P<verb>[=whN]*)$")
_NEITHER = re.compile(r"(?<![^&,:t])(?P<list>NE(?:,?&?NE){1,4})(?P<verb>[=wh]*)$")
_SAME_SUBJECT = re.compile(rf"{_QUALIFIER}?(?:,?[&t]p?|,p?|,?&?=)(?P<verb>[=whN]*)")
_RELATIVE = re.compile(r",?r(?P<verb>[=whN]*)")
# An entity that has a verb of its own opens the next clause.
_OBJECTS = re.compile(
    r"(?P<lead>W=?|h?x{0,2}?[<>imb]?x??l?)"
    r"(?P<list>E(?:(?:,E){0,6}(?:,?&[<>m]?E(?![R=wNh]|>E))+)?)(?![oE])"
)
_RELATION_FIRST = re.compile(
    rf"(?P<to>[>imb]?)(?P<first>{_LIST})(?P<more>i[xE]{{1,2}})??"
    r"(?P<lead>[=:<>imb]{0,2}|hb)(?P<second>E(?:,?&E|,E)*)(?![oER])"
)
_BELOVED = re.compile(rf"W?=?(?P<list>{_LIST})")
_WHOEVER = re.compile(
    rf"(?:W|(?<![^&,:t])m)=?(?P<first>{_LIST})(?P<more>x{{0,2}})(?P<verb>N?)(?P<second>E)(?![oERw&])"
)


class Statement(NamedTuple):
    """What a writer asserts."""

    start: int
    end: int
    sources: tuple[str, ...]
    edge_type: EdgeType
    targets: tuple[str, ...]
    negated: bool
    standing: Standing


class _Subject(NamedTuple):
    names: Sequence[Symbol]
    first: int
    verb: str
    standing: Standing


class _Clause(NamedTuple):
    subjects: Sequence[Symbol]
    relation: Relation
    objects: Sequence[Symbol]
    first: int
    last: int
    verb: str
    standing: Standing


def statements(sentence: Sentence, following: Sentence | None) -> Iterator[Statement]:
    if "E" not in sentence.letters or not asserts(sentence, following):
        return
    for clause in _clauses(sentence.symbols, sentence.letters.translate(_CONJUNCTIONS)):
        around = in_context(sentence, clause.first, clause.last, clause.verb)
        if around is None:
            continue
        standing = max(around, clause.standing)
        start, end = sentence.symbols[clause.first].start, sentence.symbols[clause.last - 1].end
        for subject in clause.subjects:
            for thing in clause.objects:
                source, target = (thing, subject) if clause.relation.backward else (subject, thing)
                if source.entity_ids[0] != target.entity_ids[0]:
                    ends = source.entity_ids, clause.relation.edge_type, target.entity_ids
                    yield Statement(start, end, *ends, "N" in clause.verb, standing)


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
                standing = Standing.ALTERED if found["more"] else Standing.HEDGED
                relation = Relation("LEADS_TO")
                yield _Clause(subjects, relation, objects, *found.span(), found["verb"], standing)


def _subject(
    symbols: list[Symbol], letters: str, at: int, previous: _Clause | None
) -> _Subject | None:
    """What stands before a relation, or is carried on: "and prevents", "which brings"."""
    start = max(previous.last if previous else 0, at - REACH)
    if previous and (found := _RELATIVE.fullmatch(letters, previous.last, at)):
        return _Subject(previous.objects[-1:], previous.last - 1, found["verb"], Standing.HEDGED)
    if previous and (found := _SAME_SUBJECT.fullmatch(letters, previous.last, at)):
        return _Subject(previous.subjects, previous.first, found["verb"], previous.standing)
    if found := _MEANS.search(letters, start, at) or _NEITHER.search(letters, start, at):
        verb = found["verb"] + "N" * found[0].startswith("N")
        return _Subject(_entities(symbols, found, "list"), found.start(), verb, Standing.PLAIN)
    if not (found := _SUBJECTS.search(letters, start, at)):
        return None
    before = letters[max(found.start() - 2, 0) : found.start()]
    if re.search("(?:[RLlboi<>]|[Ll]x|[^&,:t]m)$", before):
        return None
    standing = Standing.ALTERED if before.endswith(("x", "E", "z")) else _narrowed(symbols, found)
    return _Subject(_entities(symbols, found, "list"), found.start(), found["verb"], standing)


def _narrowed(symbols: list[Symbol], found: re.Match[str]) -> Standing:
    """Repenting "from shirk" and patience "in trials" keep their sense; not faith "in idols"."""
    if (more := found["more"]) in (None, ",,", ",t,"):
        return Standing.PLAIN
    in_trial = more == "iE" and _is_outcome(_entities(symbols, found, "more")[0])
    return Standing.HEDGED if in_trial or _HARMLESS.fullmatch(more) else Standing.ALTERED


def _subject_first(
    symbols: list[Symbol], letters: str, at: int, relation: Relation, previous: _Clause | None
) -> _Clause | None:
    """As in "fasting leads to taqwa"."""
    end = at - (letters[at - 1 : at + 1] == ",w")  # "If you are patient, you will ..."
    if not (subject := _subject(symbols, letters, end, previous)):
        return None
    subjects, first, verb, standing = subject
    after = at + 1
    if letters[at] == "w":
        after = letters.index("E", at)
        verb += letters[at + 1 : after]
    if relation.target:
        return _Clause(subjects, relation, _own(relation), first, after, verb, standing)
    if objects := _OBJECTS.match(letters, after, after + REACH):
        lead, things = objects["lead"], _entities(symbols, objects, "list")
        if _points_elsewhere(relation, lead) or ("W" in lead and not relation.backward):
            return None
        if "l" in lead:
            if relation.backward or relation.edge_type not in PROMOTING:
                return None
            relation = Relation("PREVENTS")
        # A bare "will" promises an outcome. "They will believe" only tells of an act.
        promised = "W" in letters[max(at - REACH, 0) : at] or "N" in verb or _is_outcome(things[0])
        if letters[at] == "w" and not promised:
            return None
        if re.search("xl?$", lead):
            standing = Standing.ALTERED
        elif re.search("[xh]", lead):
            standing = max(standing, Standing.HEDGED)
        return _Clause(subjects, relation, things, first, objects.end(), verb, standing)
    if relation.edge_type == "OPPOSITE" and len(subjects) == 2:
        return _Clause(subjects[:1], relation, subjects[1:], first, after, verb, standing)
    return None


def _relation_first(
    symbols: list[Symbol], letters: str, at: int, relation: Relation
) -> _Clause | None:
    """As in "the fruit of patience is success", and the Arabic order: يؤدي الصيام إلى التقوى."""
    verb = "N" if letters[at - 1 : at] == "N" else ""
    first = at - len(verb)
    before = letters[first - 1 : first]
    if relation.target:
        found = _BELOVED.match(letters, at + 1, at + REACH)
        if not found:
            return None
        subjects = _entities(symbols, found, "list")
        return _Clause(subjects, relation, _own(relation), first, found.end(), verb, Standing.PLAIN)
    found = _RELATION_FIRST.match(letters, at + 1, at + REACH)
    if not found or letters[at] == "w" or _points_elsewhere(relation, found["lead"]):
        return None
    one, other = (_entities(symbols, found, group) for group in ("first", "second"))
    # Arabic may put the object first: تنال المغفرة بالتوبة, مما يقوي الإيمان الصلاة.
    object_first = found["lead"] in ("b", "hb", "=") or (
        not found["lead"]
        and (before == "r" or found["to"] in (">", "m") or one[0].entity_ids[0] in _HEREAFTER)
    )
    subjects, objects = (other, one) if relation.noun or object_first else (one, other)
    standing = _narrowed(symbols, found)
    if before == "x":
        standing = max(standing, Standing.HEDGED if relation.noun else Standing.ALTERED)
    if found["lead"] == "hb":  # لا ... إلا بـ affirms.
        verb = "h"
    return _Clause(subjects, relation, objects, first, found.end(), verb, standing)


def _points_elsewhere(relation: Relation, lead: str) -> bool:
    """Whether a preposition turns the verb round: "brings one from", "removes one to"."""
    return (">" if relation.edge_type == "PREVENTS" else "<") in lead


def _entities(symbols: list[Symbol], found: re.Match[str], group: str) -> list[Symbol]:
    return [symbol for symbol in symbols[slice(*found.span(group))] if symbol.letter == "E"]


def _is_outcome(symbol: Symbol) -> bool:
    return not symbol.entity_ids[0].startswith("BEH")


def _own(relation: Relation) -> list[Symbol]:
    return [Symbol("E", 0, 0, (str(relation.target),))]
