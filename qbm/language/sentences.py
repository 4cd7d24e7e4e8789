"""Parts a text into sentences of tokens, over which the patterns of ``grammar.toml`` run."""

import re
from collections.abc import Iterable, Iterator
from functools import cache
from typing import NamedTuple

from qbm.language.lexicon import relation_words, word_file, word_list
from qbm.language.names import subjects_in
from qbm.language.tokens import WORD, Token, tokenize
from qbm.registry.relations import When
from qbm.text.arabic import fold
from qbm.text.patterns import Patterns

_ASIDE = re.compile(r"\((?P<words>[^()\n]{0,60})\)|\[[\d\s]{0,9}\]")
_STOP = re.compile(r"[.!?؟;؛]|\n(?![ \t]*[a-z])|\Z")
_NUMBER_OF_ITEM = re.compile(r"^[ \t]{0,8}\d{1,2}[.)](?= )", re.MULTILINE)
_ITEM = re.compile(r"[ \t]*[-*+•]+ ")
_HEADING = re.compile(r"[ \t]*(?:#|\*\*[^*\n]+\*\*\s*$)")
_LONGEST_OPENING = 24
_TIMES: dict[str, When] = {"this_life": "this_life", "next_life": "hereafter"}
_UNLISTED = ("other", "believer", "plain_deed", "plain_outcome", "claim_before")


class Sentence(NamedTuple):
    tokens: list[Token]
    start: int
    question: bool
    narrowed: bool
    """It has a word like "always" or "their", so that a denial in it may deny only that."""
    doubtful: bool
    """It stands under a line like "Common myths:", or its subject is a pronoun."""


@cache
def grammar() -> Patterns:
    return Patterns(_characters() | word_file("grammar")["classes"], re.VERBOSE)


def encoded(tokens: Iterable[Token]) -> str:
    """What the grammar's patterns match: one character to a token, so that offsets count tokens."""
    characters = _characters()
    return "".join([characters[token.word_class] for token in tokens])


def sentences(text: str) -> Iterator[Sentence]:
    """A sentence is read only if it or the one before names an entity, or if it opens a list."""
    names = {name.start: name for name in subjects_in(text)}
    text = _NUMBER_OF_ITEM.sub(lambda number: "-" * len(number[0]), _ASIDE.sub(_blanked, text))
    start, after_name = 0, False
    opening: list[Token] = []
    topic: list[Token] = []
    for stop in _STOP.finditer(text):
        if words := list(WORD.finditer(text, start, stop.start())):
            named = not names.keys().isdisjoint(map(re.Match.start, words))
            opens = words[-1][0] == ":" or _HEADING.match(text, start, stop.start())
            found = _timed(tokenize(words, names)) if named or after_name or opens else []
            tokens = [token for token in found if token.word_class not in ("always", "only")]
            narrowed, above = len(tokens) < len(found), encoded(opening)
            if _ITEM.match(text, start):
                if grammar()["unfinished"].search(above) and _begins("list_item", tokens):
                    tokens = [*(token for token in opening if token.word_class != "colon"), *tokens]
            elif opens or text[start - 1 : start] == "\n":
                opening = tokens[-_LONGEST_OPENING:] if opens else []
            if pronoun := topic and _begins("opening_it", tokens):
                tokens = [*topic, *tokens[pronoun.end() :]]
            question = stop[0] in ("?", "؟") or words[0][0] in ("Does", "Can")
            doubtful = bool(pronoun or grammar()["reporting"].search(above))
            yield Sentence(tokens, start, question, narrowed, doubtful)
            topic = tokens[:1] if not pronoun and _begins("topic", tokens) else []
            after_name = named
        start = stop.end()


def time_phrases(text: str) -> dict[str, When]:
    """Those that say in which life, as "in the hereafter" does."""
    tokens = tokenize(list(WORD.finditer(text)), {})
    return {text[t.start : t.end]: _TIMES[t.word_class] for t in tokens if t.word_class in _TIMES}


def _timed(tokens: list[Token]) -> list[Token]:
    """A phrase of time goes to the name before it or, failing one, to all the names after it."""
    kept: list[Token] = []
    onward: When = "unstated"
    for token in tokens:
        if token.word_class not in _TIMES:
            kept.append(token._replace(when=onward) if token.entity_ids else token)
        elif kept and kept[-1].entity_ids and any(earlier.relation for earlier in kept):
            kept[-1] = kept[-1]._replace(when=_TIMES[token.word_class])
        else:
            onward = _TIMES[token.word_class]
    return kept


def _begins(word_class: str, tokens: list[Token]) -> re.Match[str] | None:
    return grammar()[word_class].match(encoded(tokens))


def _blanked(aside: re.Match[str]) -> str:
    first, space, _ = (aside["words"] or "").partition(" ")
    return aside[0] if space and fold(first) in word_list("conditions") else " " * len(aside[0])


@cache
def _characters() -> dict[str, str]:
    """A letter for each class of token, from a script that folding leaves alone."""
    listed = (*word_file("classes")["classes"], *word_file("entities")["classes"])
    classes = dict.fromkeys([*_UNLISTED, *listed, *(row.word_class for row in relation_words())])
    return {word_class: chr(ord("一") + n) for n, word_class in enumerate(classes)}
