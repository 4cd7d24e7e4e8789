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
from qbm.text.arabic import fold
from qbm.verifier.own_words import names_in

_CUES = tomllib.loads(Path(__file__).with_name("cues.toml").read_text(encoding="utf-8"))
OTHER_READINGS: dict[str, list[str]] = _CUES["also"]
ABSOLUTE = frozenset(_CUES["words"]["absolute"].split())
_GODWARD = frozenset(_CUES["words"]["godward"].split())
_HUMANS = frozenset(map(fold, _CUES["words"]["humans"].split()))
KINDS: dict[str, str] = _CUES["kinds"]
_INSIDE = frozenset(map(fold, f"{_CUES['words']['inside']} {_CUES['words']['idle']}".split()))
_OWN_WAW = tuple(map(fold, _CUES["words"]["own_waw"].split()))

_CONDITION = "|".join(_CUES["words"]["conditions"].split())
_ASIDE = re.compile(rf"\((?!(?:{_CONDITION}) )[^()\n]{{0,60}}\)|\[[\d\s]{{0,9}}\]")
_STOP = re.compile(r"[.!?؟;؛]|\n(?![ \t]*[a-z])|\Z")
_TOKEN = re.compile(r"[^\W_](?:[^\W_]|[\u0300-\u036f\u064b-\u065f\u0670]|['’](?=\w))*|[,،:|→]")
_WITH_BI = re.compile("[وف]?بال")
_WITH_LI = re.compile("[وف]?لل")
_ARABIC_VERB = re.compile(r"س?([يت]\w{2,}?)(?:ون|ان)?(?:ه|ها|هم|ك|نا)?")
_BELIEVER = re.compile("believers?|المؤمن(?:ين)?")
_OPENING_QUOTES = tuple('"“‘«')
_LONGEST_CUE = 8
_LONGEST_OPENING = 24
_NUMBER_OF_ITEM = re.compile(r"^[ \t]{0,8}\d{1,2}[.)](?= )", re.MULTILINE)
_ITEM = re.compile(r"[ \t]*[-*+•]+ ")
_HEADING = re.compile(r"[ \t]*(?:#|\*\*[^*\n]+\*\*\s*$)")
# "Taqwa leads to:" and "The fruits of taqwa are:" are finished by each name listed below.
_UNFINISHED = re.compile(r"(?:R[<>m]?|RE=?)x?:$")
# "Patience is a virtue. It brings reward."
_TOPIC = re.compile(r"E(?:[=dR][^NDFqLh]*|:)?")
_PRONOUN = re.compile(r"&?(?:p=?|=)(?=[hw]?R)")
_ONLY_NAMES = re.compile(r"E(?:[,&]+E)*(?:[:|]|$)")


@dataclass(frozen=True)
class Relation:
    edge_type: EdgeType
    backward: bool = False
    noun: bool = False
    target: str | None = None
    gift: bool = False
    """God is its subject, and an outcome and who gets it may both follow."""
    mild: bool = False
    """It is often meant of some cases only, so the graph can support it and not refute it."""
    trailing: bool = False
    """It holds its own target, and its subject must come before it."""
    link: bool = False
    """It gives no direction, so an outcome is the target on whichever side it stands."""


class Name(NamedTuple):
    entity_ids: tuple[str, ...]
    kind: str


_WAY = Relation("LEADS_TO", noun=True)
_DOUBLED = (_WAY, Relation("LEADS_TO")), (Relation("PREVENTS"), _WAY)
_Phrase = tuple[str, ...]
_Meaning = Relation | Name | str
_MARKS: dict[str, _Meaning] = {",": ",", "،": ",", ":": ":", "|": "|", "→": Relation("LEADS_TO")}


class Symbol(NamedTuple):
    """``E`` is an entity, ``R`` a relation and ``x`` any other word. cues.toml has the rest."""

    letter: str
    start: int
    end: int
    entity_ids: tuple[str, ...] = ()
    relation: Relation | None = None
    kind: str = ""
    """The kind of a neutral behaviour that is named, as a key of ``KINDS``."""
    person: bool = False
    """It is "the believer", who names faith or only stands for anyone."""


class Sentence(NamedTuple):
    symbols: list[Symbol]
    letters: str
    start: int
    question: bool
    narrowed: bool
    """It has a word like "always" or "their", so that a denial in it may deny only that."""
    doubtful: bool
    """It stands under a line like "Common myths:", its subject is a pronoun, or words were cut."""


def sentences(text: str) -> Iterator[Sentence]:
    """Short asides in brackets are passed over, and ``|`` is a gap that no claim crosses.

    A sentence is read only if it or the one before names an entity, or if it opens a list.
    """
    names = {
        name.start: Symbol("E", *name[:3], person=bool(_BELIEVER.fullmatch(text, *name[:2])))
        for name in names_in(text)
    }
    text = _ASIDE.sub(lambda aside: " " * len(aside[0]), text)
    text = _NUMBER_OF_ITEM.sub(lambda number: "-" * len(number[0]), text)
    start, after_name = 0, False
    opening: list[Symbol] = []
    topic: list[Symbol] = []
    for stop in _STOP.finditer(text):
        if tokens := list(_TOKEN.finditer(text, start, stop.start())):
            named = not names.keys().isdisjoint(map(re.Match.start, tokens))
            opens = tokens[-1][0] == ":" or _HEADING.match(text, start, stop.start())
            found = _symbols(tokens, names) if named or after_name or opens else []
            symbols = [symbol for symbol in found if symbol.letter not in "yY"]
            narrowed, above = len(symbols) < len(found), _letters(opening)
            if _ITEM.match(text, start):
                if _UNFINISHED.search(above) and _ONLY_NAMES.match(_letters(symbols)):
                    symbols = [*(s for s in opening if s.letter != ":"), *symbols]
            elif opens or text[start - 1 : start] == "\n":
                opening = symbols[-_LONGEST_OPENING:] if opens else []
            question = stop[0] in ("?", "؟") or tokens[0][0] in ("Does", "Can")
            if pronoun := topic and _PRONOUN.match(_letters(symbols)):
                symbols = [*topic, *symbols[pronoun.end() :]]
            letters, doubtful = _letters(symbols), "D" in above or bool(pronoun)
            yield Sentence(symbols, letters, start, question, narrowed, doubtful)
            topic = symbols[:1] if not pronoun and _TOPIC.fullmatch(letters) else []
            after_name = named
        start = stop.end()


def _letters(symbols: list[Symbol]) -> str:
    return "".join([symbol.letter for symbol in symbols])


def _symbols(tokens: list[re.Match[str]], names: dict[int, Symbol]) -> list[Symbol]:
    forms = [_forms(token[0]) for token in tokens]
    symbols: list[Symbol] = []
    reached = 0
    for at, token in enumerate(tokens):
        if token.start() < reached:
            continue
        name, (cue, joined) = names.get(token.start()), _cue(forms, tokens, at)
        if not name and not cue:
            symbols.append(Symbol("q" if forms[at][0].endswith("ing") else "x", *token.span()))
            continue
        # "Increase" is a relation, but after one it is an outcome.
        after_relation = bool(symbols) and symbols[-1].letter in "R<>"
        after_relation &= not (cue and cue.letter == "E")
        if name and (not cue or name.end > cue.end or (name.end == cue.end and after_relation)):
            word = forms[at][0]
            cue, joined = name, word.startswith("و") and not word.startswith(_OWN_WAW)
        symbol = cue or names[token.start()]
        if joined and symbols:
            symbols.append(Symbol("&", token.start(), token.start()))
        if symbol is name and _WITH_BI.match(forms[at][0]):
            symbols.append(Symbol("b", token.start(), token.start()))
        elif symbol is name and _WITH_LI.match(forms[at][0]) and _opens_clause(symbols):
            symbols.append(Symbol("W", token.start(), token.start()))  # للكافرين عذاب أليم
        last = symbols[-1] if symbols else None
        if symbol.letter == "Y" and _opens_clause(symbols):
            symbol = symbol._replace(letter="x")  # "Only fasting" says more than the graph can.
        if last and forms[at][0] in _HUMANS and not _GODWARD.isdisjoint(last.entity_ids):
            symbol = symbol._replace(letter="x")  # "Trusting people" is not tawakkul.
        if symbol.letter == "A" and token.string.endswith(_OPENING_QUOTES, 0, token.start()):
            symbol = symbol._replace(letter="h")  # In a quotation, "I believe" is another's word.
        if symbol.letter and not (last and _repeats(last, symbol)):
            symbols.append(symbol)
        reached = symbol.end
    return symbols


def _opens_clause(before: list[Symbol]) -> bool:
    return not before or before[-1].letter in ",:tTA"


def _repeats(last: Symbol, symbol: Symbol) -> bool:
    """Whether it is the idle second half of "teaches that" or "bars the way to"."""
    if (last.letter, symbol.letter) == ("A", "T"):
        return True
    return symbol.letter == "R" and (last.relation, symbol.relation) in _DOUBLED


def _cue(
    forms: list[tuple[str, ...]], tokens: list[re.Match[str]], at: int
) -> tuple[Symbol | None, bool]:
    """The longest cue that starts here, and whether "and" is written onto it."""
    cues, openings, followers = _cues()
    for first in forms[at]:
        if (first,) not in openings:
            continue
        phrases: list[_Phrase] = [(first,)]
        meaning, end = cues.get((first,)), at
        for last in range(at + 1, min(at + _LONGEST_CUE, len(forms))):
            word = forms[last][0]
            if word not in followers:
                break
            longer = [more for phrase in phrases if (more := (*phrase, word)) in openings]
            if whole := [phrase for phrase in longer if phrase in cues]:
                meaning, end = cues[whole[0]], last
            if not (phrases := longer + phrases if word in _INSIDE else longer):
                break
        if meaning is not None:
            span = tokens[at].start(), tokens[end].end()
            joined = forms[at][0][0] == "و" != first[0]
            if isinstance(meaning, Relation):
                return Symbol("R", *span, relation=meaning), joined
            if isinstance(meaning, Name):
                return Symbol("E", *span, meaning.entity_ids, kind=meaning.kind), joined
            return Symbol(meaning, *span), joined
    return None, False


@lru_cache(maxsize=50_000)
def _forms(written: str) -> tuple[str, ...]:
    """The folded word, then the same without an Arabic conjunction or a verb's affixes."""
    word = fold(written).replace(" ", "") or written
    heads = (word, word[1:]) if word.startswith(("و", "ف")) else (word,)
    return (*heads, *(verb[1] for head in heads if (verb := _ARABIC_VERB.fullmatch(head))))


@cache
def _cues() -> tuple[dict[_Phrase, _Meaning], frozenset[_Phrase], frozenset[str]]:
    """What each phrase means, every opening of one, and the words that may go on with one."""
    meanings: list[tuple[_Meaning, str]] = [("", ";".join(_CUES["words"]["idle"].split()))]
    meanings += _CUES["classes"].items()
    for row in _CUES["names"]:
        meanings.append((Name(tuple(row["ids"]), row.get("kind", "")), row["words"]))
    for row in _CUES["relations"] + _CUES["idioms"]:
        meanings.append((Relation(**{k: v for k, v in row.items() if k != "words"}), row["words"]))
    meanings += [(meaning, mark) for mark, meaning in _MARKS.items()]
    cues = {
        tuple(_forms(word)[0] for word in phrase): meaning
        for meaning, words in meanings
        for entry in words.split(";")
        for phrase in product(*(word.split("/") for word in entry.split()))
    }
    openings = frozenset(phrase[:n] for phrase in cues for n in range(1, len(phrase) + 1))
    return cues, openings, _INSIDE.union(*(phrase[1:] for phrase in cues))
