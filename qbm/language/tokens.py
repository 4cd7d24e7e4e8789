"""Turns the words of a sentence into tokens: entities, relations and classes of small words."""

import re
from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from qbm.language.lexicon import (
    Phrase,
    RelationWords,
    phrases,
    relation_words,
    word_file,
    word_list,
)
from qbm.language.names import Spotted, particles
from qbm.registry import OUTCOMES, type_of
from qbm.registry.relations import When
from qbm.text.affixes import CONJUNCTIONS
from qbm.text.arabic import fold
from qbm.text.patterns import Patterns

WORD = re.compile(r"[^\W_](?:[^\W_]|[\u0300-\u036f\u064b-\u065f\u0670]|['’](?=\w))*|[,،:|→]")

_PARTICLES = {"و": "and", "ب": "by"}
_ARABIC_VERB = Patterns().compile(r"س?([يت]\w{2,}?)(?:ون|ان)?(?:(?!ي)<pronoun>)?")
_MARKS = {"،": ",", "→": "leads"}
_OPENING_QUOTES = tuple('"“‘«')
_LONGEST_PHRASE = 8
_OPENS_A_SETTING = ("in", "lacking", "removal")
_VERBS = ("promotes", "outcome_verb")
_OPENS_CLAUSE = ("comma", "colon", "but", "that", "vouching")
_IDLE_SECOND = (("vouching", "that"), ("way_to", "promotes"), ("prevents", "way_to"))
"""The second adds nothing: "teaches that", "bars the way to"."""


class Token(NamedTuple):
    word_class: str
    start: int = 0
    end: int = 0
    entity_ids: tuple[str, ...] = ()
    """Whom it may name, likeliest first."""
    when: When = "unstated"
    relation: RelationWords | None = None


_BEGINNING = Token("comma")


def entity_token(entity_ids: Sequence[str], start: int = 0, end: int = 0) -> Token:
    known, first = word_file("entities"), entity_ids[0]
    plain = "plain_outcome" if type_of(first) in OUTCOMES else "plain_deed"
    word_class = next((name for name, ids in known["classes"].items() if first in ids), plain)
    return Token(word_class, start, end, (*entity_ids, *known["other_readings"].get(first, ())))


def tokenize(words: Sequence[re.Match[str]], names: Mapping[int, Spotted]) -> list[Token]:
    """``words`` are matches of ``WORD``, and ``names`` are by where they start."""
    forms = [_forms(word[0]) for word in words]
    tokens: list[Token] = []
    reached = 0
    for at, word in enumerate(words):
        if word.start() < reached:
            continue
        last, folded = tokens[-1] if tokens else _BEGINNING, forms[at][0]
        token, joined = _listed_at(forms, words, at)
        before = ["and"] * joined
        if token.relation and folded[0] == "ت" and word[0][-1] == "ة" and word.start() in names:
            # Folded, تزكية looks like a verb with its object.
            token = Token("other", token.start, token.end)
        if (name := names.get(word.start())) and _name_wins(name, token, last, folded):
            term = fold(word.string[name.start : name.end])
            token = entity_token(name.entity_ids, name.start, name.end)
            if term in word_list("believer"):
                token = token._replace(word_class="believer")
            before = [
                _PARTICLES[letter] for letter in particles(term, name) if letter in _PARTICLES
            ]
            # An opening للكافرين is "whoever disbelieves".
            before += ["whoever"] * (last.word_class in _OPENS_CLAUSE and term.startswith("لل"))
        tokens += [Token(c, word.start(), word.start()) for c in before if tokens or c != "and"]
        if (placed := _in_its_place(token, folded, word, tokens)) != token.word_class:
            token = token._replace(word_class=placed, entity_ids=())
        if token.word_class != "idle" and (
            joined or (last.word_class, token.word_class) not in _IDLE_SECOND
        ):
            tokens.append(token)
        reached = token.end
    return tokens


def _name_wins(name: Spotted, listed: Token, last: Token, word: str) -> bool:
    """The longer wins. Where a name and a listed phrase are the same words, their place decides."""
    if type_of(name.entity_ids[0]) == "SITUATION" and listed.word_class in _OPENS_A_SETTING:
        return False  # "In times of war" only says when.
    if name.end != listed.end or listed.word_class in ("other", "limiting"):
        return name.end >= listed.end
    if listed.entity_ids:
        return name.entity_ids[0] not in listed.entity_ids
    if listed.relation and listed.relation.rare:
        return not (last.entity_ids or last.word_class in ("is", "will", "not", "hedge"))
    # "Increase" is a verb, but not after one, nor at the beginning of an English sentence.
    opens = last is _BEGINNING and word.isascii() and listed.word_class in _VERBS
    return bool(opens or last.relation) or last.word_class in ("to", "from")


def _in_its_place(token: Token, folded: str, word: re.Match[str], before: Sequence[Token]) -> str:
    """Some words change their class with what stands before them."""
    last = before[-1] if before else _BEGINNING
    if token.word_class == "only" and last.word_class in _OPENS_CLAUSE:
        return "other"  # "Only fasting" says more than the graph can.
    if folded in word_list("humans") and {*last.entity_ids} & {*word_file("entities")["godward"]}:
        return "other"  # "Trusting people" is not tawakkul.
    if (
        token.entity_ids
        and type_of(token.entity_ids[0]) == "SITUATION"
        and not any(each.relation for each in before)
        and any(each.entity_ids for each in before)
    ):
        return "other"  # "Patience in illness" is patience.
    if token.word_class == "vouching" and word.string.endswith(_OPENING_QUOTES, 0, word.start()):
        return "hedge"  # In a quotation, "I believe" is another's word.
    return token.word_class


def _listed_at(
    forms: Sequence[Phrase], words: Sequence[re.Match[str]], at: int
) -> tuple[Token, bool]:
    """The longest phrase that starts here, and whether "and" is written onto it."""
    listed, openings, inside = _lexicon()
    for first in forms[at]:
        begun: list[Phrase] = [(first,)] * ((first,) in openings)
        token, end = listed.get((first,)), at
        for last in range(at + 1, min(at + _LONGEST_PHRASE, len(forms))):
            if not begun:
                break
            longer = [more for phrase in begun if (more := (*phrase, forms[last][0])) in openings]
            if whole := [phrase for phrase in longer if phrase in listed]:
                token, end = listed[whole[0]], last
            begun = longer + begun if forms[last][0] in inside else longer
        if token:
            placed = token._replace(start=words[at].start(), end=words[end].end())
            return placed, forms[at][0][0] == "و" != first[0]
    unknown = "limiting" if forms[at][0].endswith("ing") else "other"
    return Token(unknown, *words[at].span()), False


@lru_cache(maxsize=50_000)
def _forms(written: str) -> Phrase:
    """The folded word, then the same without an Arabic conjunction or a verb's affixes."""
    word = fold(written).replace(" ", "") or _MARKS.get(written, written)
    heads = (word, word[1:]) if word.startswith(CONJUNCTIONS) else (word,)
    return (*heads, *(found[1] for head in heads if (found := _ARABIC_VERB.fullmatch(head))))


@cache
def _lexicon() -> tuple[dict[Phrase, Token], frozenset[Phrase], frozenset[str]]:
    """Each phrase's token, every opening of a phrase, and the words that may stand inside one."""
    listed: dict[Phrase, Token] = {}
    # Where a phrase is listed twice the later wins: a small word over a rare verb only.
    rows = relation_words()[::-1]
    for row in (row for row in rows if row.rare):
        listed |= dict.fromkeys(row.forms(), Token(row.word_class, relation=row))
    listed |= {(word,): Token("idle") for word in word_list("emphatic")}
    for word_class, words in word_file("classes")["classes"].items():
        listed |= dict.fromkeys(phrases(words), Token(word_class))
    for named in word_file("entities")["phrases"]:
        listed |= dict.fromkeys(phrases(named["words"]), entity_token(named["ids"]))
    for row in (row for row in rows if not row.rare):
        listed |= dict.fromkeys(row.forms(), Token(row.word_class, relation=row))
    openings = frozenset(phrase[:n] for phrase in listed for n in range(1, len(phrase) + 1))
    return listed, openings, word_list("inside") | word_list("emphatic")
