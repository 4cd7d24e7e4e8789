"""Turns a text into sentences of symbols: entities, relations and small words, a letter each."""

import re
import tomllib
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import product
from pathlib import Path
from typing import NamedTuple

from qbm.graph.vocabulary import EdgeType
from qbm.registry.spotting import spot
from qbm.text.arabic import fold

_CUES = tomllib.loads(Path(__file__).with_name("cues.toml").read_text(encoding="utf-8"))
OTHER_READINGS: dict[str, list[str]] = _CUES["also"]

_TOKEN = re.compile(
    r"(?P<aside>\([^()\n]{0,60}\)|\[[\d\s]*\])"
    r"|[^\W_](?:[^\W_]|[\u0300-\u036f\u064b-\u065f\u0670]|['’](?=\w))*"
    r"|(?P<stop>[.!?؟;؛]|\n(?![ \t]*[a-z]))"
    r"|(?P<mark>[,،:|→])"
)
_MARKS = {",": ",", "،": ",", ":": ":", "|": "|"}
_ARTICLES = ("a", "an", "the", "one", "you", "us", "person", "ones")
_LONGEST_CUE = 4


@dataclass(frozen=True)
class Relation:
    edge_type: EdgeType
    backward: bool = False
    noun: bool = False
    target: str | None = None


class Symbol(NamedTuple):
    """``E`` is an entity, ``R`` a relation and ``x`` any other word. cues.toml has the rest."""

    letter: str
    start: int
    end: int
    entity_ids: tuple[str, ...] = ()
    relation: Relation | None = None


class Sentence(NamedTuple):
    symbols: list[Symbol]
    start: int
    end: int
    question: bool

    @property
    def letters(self) -> str:
        return "".join(symbol.letter for symbol in self.symbols)


def sentences(text: str) -> Iterator[Sentence]:
    """Short asides in brackets are passed over, and ``|`` is a gap that no claim crosses."""
    names = {
        name.start: Symbol("E", name.start, name.end, ids)
        for name in spot(text)
        if (ids := tuple(i for i in name.entity_ids if not i.startswith(("AGT", "ORG"))))
    }
    tokens: list[re.Match[str]] = []
    start = 0
    for token in _TOKEN.finditer(text + "."):
        if token.lastgroup == "stop":
            if tokens:
                yield Sentence(_symbols(tokens, names), start, token.start(), token[0] in "?؟")
            tokens, start = [], token.end()
        elif token.lastgroup != "aside":
            tokens.append(token)


def _symbols(tokens: list[re.Match[str]], names: dict[int, Symbol]) -> list[Symbol]:
    words = [_folded(token[0]) for token in tokens]
    symbols: list[Symbol] = []
    reached = 0
    for at, token in enumerate(tokens):
        if token.start() < reached:
            continue
        if token.lastgroup:
            arrow = Symbol("R", *token.span(), relation=Relation("LEADS_TO"))
            symbols.append(Symbol(_MARKS[token[0]], *token.span()) if token[0] in _MARKS else arrow)
            continue
        name, (cue, joined) = names.get(token.start()), _cue(words, tokens, at)
        after_relation = bool(symbols) and symbols[-1].letter in "R<>"
        if name and (not cue or name.end > cue.end or (name.end == cue.end and after_relation)):
            cue, joined = name, _has_conjunction(words[at])
        symbol = cue or Symbol("x", *token.span())
        if joined and symbols:
            symbols.append(Symbol("&", token.start(), token.start()))
        if symbol.letter:
            symbols.append(symbol)
        reached = symbol.end
    return symbols


def _cue(words: list[str], tokens: list[re.Match[str]], at: int) -> tuple[Symbol | None, bool]:
    """The longest cue that starts here, and whether a conjunction is written onto it."""
    cues, openings = _cues()
    for first in (words[at], words[at][1:]) if words[at].startswith(("و", "ف")) else (words[at],):
        if first not in openings:
            continue
        phrase, found = [first], None
        for last in range(at, min(at + 2 * _LONGEST_CUE, len(words))):
            if last > at:
                if words[last] in _ARTICLES:
                    continue
                phrase.append(words[last])
            if (meaning := cues.get(tuple(phrase))) is not None:
                found = meaning, tokens[last].end()
        if found:
            meaning, end = found
            start, joined = tokens[at].start(), first != words[at]
            if isinstance(meaning, Relation):
                return Symbol("R", start, end, relation=meaning), joined
            return Symbol(meaning, start, end), joined
    return None, False


def _has_conjunction(word: str) -> bool:
    return word.startswith("و") and not word.startswith(("وجل", "ولايه", "وصل", "وراثه"))


@lru_cache(maxsize=50_000)
def _folded(word: str) -> str:
    return fold(word).replace(" ", "")


@cache
def _cues() -> tuple[dict[tuple[str, ...], Relation | str], frozenset[str]]:
    meanings: list[tuple[Relation | str, str]] = list(_CUES["classes"].items())
    for row in _CUES["relations"]:
        meanings.append((Relation(**{k: v for k, v in row.items() if k != "words"}), row["words"]))
    cues = {
        phrase: meaning
        for meaning, words in meanings
        for entry in words.split(";")
        for phrase in product(*(map(_folded, word.split("/")) for word in entry.split()))
    }
    return cues, frozenset(phrase[0] for phrase in cues)
