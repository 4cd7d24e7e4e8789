"""Reads what a sentence asserts, by patterns over the letters of its symbols."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from qbm.graph.vocabulary import PROMOTING, EdgeType
from qbm.verifier.claims.standing import REACH, Standing, asserts, in_context
from qbm.verifier.claims.symbols import Relation, Sentence, Symbol
from qbm.verifier.claims.trimming import trimmed

_CONJUNCTIONS = str.maketrans("TA", "tt")
_HEREAFTER = ("CSQ_JANNAH", "CSQ_NAAR")
_SINS = "BEH_SOC_TRANSGRESSION"
"""They are what is forgiven, and not who: "if you repent, Allah will forgive your sins"."""

_MAY_CLAIM = re.compile(rf"E.{{0,{REACH}}}[Rw]|R.{{0,{REACH}}}E|[Wm][=u]*E")
_QUALIFIER = r"(?:[i<>][xE]{1,3}|m[xE]|&?x{1,2}|x{1,3}&|,[xoiELNht&]{0,6},)"
_HARMLESS = re.compile(r"[<m]E|,[xoiE&]+,|,h,|&x+|x+&")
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
    r"(?P<lead>[=:<>imb]{0,2}|hb|&)(?P<second>E(?:,?&E|,E)*)(?![oER])"
)
_BELOVED = re.compile(rf"W?=?(?P<list>{_LIST})")
# "Allah loves those who believe in idols" is not about faith.
_AFTER_BELOVED = re.compile(r"(?P<more>[i>b][xEN]|[xE])")
_GIFTS = tuple(
    re.compile(pattern.format(to=rf"W?=?(?P<list>{_LIST})", gift=f"(?P<gift>{_LIST})"))
    for pattern in ("{gift}[>i]?{to}", "{to}[bi]?{gift}(?![oR])")
)
_REQUITED = re.compile(rf"(?:[Wh]|(?<![^&,:t])m)=?(?P<list>{_LIST})(?P<more>{_QUALIFIER})??,?$")
_REQUITAL = re.compile(r"[ib]?(?P<gift>E)(?!o)")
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
    kind: str = ""
    """The kind to which the words narrow the source: love "of this world"."""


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
    if not _MAY_CLAIM.search(sentence.letters) or not asserts(sentence, following):
        return
    sentence = trimmed(sentence)
    for clause in _clauses(sentence.symbols, sentence.letters.translate(_CONJUNCTIONS)):
        around = in_context(sentence, clause.first, clause.last, clause.verb)
        if around is None:
            continue
        standing = max(around, clause.standing, Standing(clause.relation.mild))
        start, end = sentence.symbols[clause.first].start, sentence.symbols[clause.last - 1].end
        for subject in clause.subjects:
            for thing in clause.objects:
                turned = clause.relation.link and _is_outcome(subject) and not _is_outcome(thing)
                backward = clause.relation.backward or turned
                source, target = (thing, subject) if backward else (subject, thing)
                if source.entity_ids[0] != target.entity_ids[0]:
                    ends = source.entity_ids, clause.relation.edge_type, target.entity_ids
                    # The graph does not say of what kind a target is.
                    held = standing if target.kind in ("", "god") else Standing.ALTERED
                    yield Statement(start, end, *ends, "N" in clause.verb, held, source.kind)


def _clauses(symbols: list[Symbol], letters: str) -> Iterator[_Clause]:
    previous: _Clause | None = None
    for found in re.finditer(r"R|w(?=N?=?E)", letters):
        at = found.start()
        if previous and at < previous.last:
            continue
        relation = symbols[at].relation or Relation("LEADS_TO")
        if relation.gift:
            clause = _given(symbols, letters, at, relation)
        else:
            clause = _subject_first(symbols, letters, at, relation, previous) or _relation_first(
                symbols, letters, at, relation
            )
        if not clause and (relation.target or relation.gift):
            clause = _requited(symbols, letters, at, relation) or _beloved(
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
        if relation.trailing and letters[after : after + 1] in ("x", "o"):
            standing = Standing.ALTERED  # "Increases wealth inequality".
        elif relation.trailing and letters.startswith((",t", "t"), after):
            standing = max(standing, Standing.HEDGED)  # "Increases wealth, but not with God".
        return _Clause(subjects, relation, _own(relation), first, after, verb, standing)
    if objects := _OBJECTS.match(letters, after, after + REACH):
        lead, things = objects["lead"], _entities(symbols, objects, "list")
        if _points_elsewhere(relation, lead) or ("W" in lead and not relation.backward):
            return None
        if "l" in lead:
            if relation.backward or relation.edge_type not in PROMOTING:
                return None
            relation = Relation("PREVENTS", mild=relation.mild or not _is_outcome(things[0]))
        # A bare "will" promises an outcome. "They will believe" only tells of an act.
        promised = "W" in letters[max(at - REACH, 0) : at] or "N" in verb or _is_outcome(things[0])
        if letters[at] == "w" and not promised:
            return None
        if "x" in lead:  # "Brings an end to".
            standing = Standing.ALTERED
        elif "h" in lead:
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
        return None
    found = _RELATION_FIRST.match(letters, at + 1, at + REACH)
    if not found or letters[at] == "w" or _points_elsewhere(relation, found["lead"]):
        return None
    if found["lead"] == "&" and not relation.link:
        return None
    one, other = (_entities(symbols, found, group) for group in ("first", "second"))
    # Arabic may put the object first: تنال المغفرة بالتوبة, مما يقوي الإيمان الصلاة.
    object_first = found["lead"] in ("b", "hb", "=") or (
        not found["lead"]
        and (before == "r" or found["to"] in (">", "m") or one[0].entity_ids[0] in _HEREAFTER)
    )
    turned = relation.noun or relation.backward or object_first
    subjects, objects = (other, one) if turned else (one, other)
    standing = _narrowed(symbols, found)
    if before == "x":
        standing = max(standing, Standing.HEDGED if relation.noun else Standing.ALTERED)
    if found["lead"] == "hb":  # لا ... إلا بـ affirms.
        verb = "h"
    return _Clause(subjects, relation, objects, first, found.end(), verb, standing)


def _beloved(symbols: list[Symbol], letters: str, at: int, relation: Relation) -> _Clause | None:
    """As in "Allah loves the patient"."""
    found = _BELOVED.match(letters, at + 1, at + REACH)
    if not found or not relation.target or relation.trailing:
        return None
    subjects = _entities(symbols, found, "list")
    if relation.gift and any(map(_is_outcome, subjects)):
        return None
    relation = replace(relation, mild=relation.mild or relation.gift)
    return _told(symbols, letters, at, found, relation, _own(relation))


def _given(symbols: list[Symbol], letters: str, at: int, relation: Relation) -> _Clause | None:
    """As in "Allah promises Paradise to the patient", and وعد الله الصابرين بالجنة."""
    for pattern in _GIFTS:
        if found := pattern.match(letters, at + 1, at + REACH):
            gifts, given = (_entities(symbols, found, group) for group in ("gift", "list"))
            if all(map(_is_outcome, gifts)) and not any(map(_is_outcome, given)):
                # In this world He gives to all, and promises sinners forgiveness.
                mild = relation.mild or any(g.entity_ids[0] not in _HEREAFTER for g in gifts)
                return _told(symbols, letters, at, found, replace(relation, mild=mild), gifts)
    return None


def _told(
    symbols: list[Symbol],
    letters: str,
    at: int,
    found: re.Match[str],
    relation: Relation,
    objects: Sequence[Symbol],
) -> _Clause:
    """The clause of a relation that has God as its subject, and its source after it."""
    verb = "N" if letters[at - 1 : at] == "N" else ""
    more = _AFTER_BELOVED.match(letters, found.end("list")) if found.lastgroup == "list" else None
    standing = _narrowed(symbols, more) if more else Standing.PLAIN
    if letters[at - 1 : at] == "x":  # It may be ما, which denies.
        standing = Standing.ALTERED
    subjects = _entities(symbols, found, "list")
    return _Clause(subjects, relation, objects, at - len(verb), found.end(), verb, standing)


def _requited(symbols: list[Symbol], letters: str, at: int, relation: Relation) -> _Clause | None:
    """As in "whoever fears Allah, He will make a way out for him"."""
    if not (found := _REQUITED.search(letters, max(at - REACH, 0), at)):
        return None
    subjects, last = _entities(symbols, found, "list"), at + 1
    objects = _own(relation) if relation.target else []
    standing = max(Standing.HEDGED, _narrowed(symbols, found))
    if gift := _REQUITAL.match(letters, last):
        named = _entities(symbols, gift, "gift")
        if not _is_outcome(named[0]) and named[0].entity_ids[0] != _SINS:
            return None
        if relation.gift and _is_outcome(named[0]):
            objects, last = named, gift.end()
    if not objects:
        return None
    return _Clause(subjects, relation, objects, found.start(), last, "", standing)


def _points_elsewhere(relation: Relation, lead: str) -> bool:
    """Whether a preposition turns the verb round: "brings one from", "removes one to"."""
    return (">" if relation.edge_type == "PREVENTS" else "<") in lead


def _entities(symbols: list[Symbol], found: re.Match[str], group: str) -> list[Symbol]:
    return [symbol for symbol in symbols[slice(*found.span(group))] if symbol.letter == "E"]


def _is_outcome(symbol: Symbol) -> bool:
    return not symbol.entity_ids[0].startswith("BEH")


def _own(relation: Relation) -> list[Symbol]:
    return [Symbol("E", 0, 0, (str(relation.target),))]
