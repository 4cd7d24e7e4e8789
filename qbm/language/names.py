"""Finds the names of entities in running text. It knows words, not senses or negation."""

import re
from collections.abc import Container, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache, lru_cache
from typing import NamedTuple

from rapidfuzz import process
from rapidfuzz.distance import OSA

from qbm.language.lexicon import WORDS
from qbm.registry import entities, type_of
from qbm.tables import read_table
from qbm.text.affixes import CONJUNCTIONS, PREPOSITIONS, bare, conjugations
from qbm.text.arabic import fold
from qbm.text.spelling import spellings
from qbm.text.stems import plainer_forms, stem

_MARKS = "\u0300-\u036f\u0610-\u061a\u064b-\u065f\u0670\u06d6-\u06ed\u08d3-\u08ff\u200c-\u200f"
_WORD = re.compile(rf"[^\W_](?:[^\W_]|[{_MARKS}]|['’‘`](?=\w))*")
_APOSTROPHES = re.compile("['’‘`ʿʾ]")
_JOINING = re.compile(r"['’]?[ \t\u00a0_-]*\n?[ \t]*")
_DETERMINERS = frozenset(
    ("the", "a", "an", "al", "ul", "my", "your", "his", "her", "our", "their", "ones", "someones")
)
_NO_ARTICLE = "without the article"
_FINAL_HA = "with a final ha"
_STEM = "~"
"""Marks a word of a name as a stem, which any form of the word matches."""
_LONGEST_WORD = 30
_SHORTEST_TYPO = 5
_TWO_TYPOS_FROM = 9


class Spotted(NamedTuple):
    """A name. Offsets are into the original text; its likeliest bearer comes first."""

    start: int
    end: int
    entity_ids: tuple[str, ...]
    corrected: bool = False


@dataclass(slots=True)
class _Name:
    """A word of a name, whom the words so far name, and the words that may follow."""

    bearers: tuple[str, ...] | None = None
    following: dict[str, "_Name"] = field(default_factory=dict)


class _Word(NamedTuple):
    text: str
    opening: tuple[str, ...]
    following: tuple[str, ...]
    corrected: bool = False


def spot(text: str, *, typos: bool = False, known: Container[str] = ()) -> list[Spotted]:
    """Every name in the text, in order. Of names that overlap, the first and longest wins.

    With ``typos``, a word that is no name may be a slip for one, unless it is ``known``, folded.
    """
    places = [m for m in _WORD.finditer(text) if len(m[0]) <= 2 * _LONGEST_WORD]
    words = [_word(place[0]) for place in places]
    if typos:
        guesses = zip(words, map(_corrected, words), strict=True)
        words = [w if guess.corrected and w.text in known else guess for w, guess in guesses]
    openings, found, at = _names().following, [], 0
    while at < len(words):
        last, bearers = at, None
        names = [openings[form] for form in words[at].opening if form in openings]
        if names:
            last, bearers = _longest(names, at, words, places)
        if bearers and not (last == at and _lacks_article(words[at])):
            corrected = any(word.corrected for word in words[at : last + 1])
            name = Spotted(places[at].start(), places[last].end(), bearers, corrected)
            found += [] if _is_spelt_as_no_name(text[name.start : name.end]) else [name]
        at = last + 1
    return found


def is_subject(entity_id: str) -> bool:
    """Whether it may be an end of a relation. Satan is the one agent that is."""
    return type_of(entity_id) not in ("AGENT", "ORGAN") or entity_id == "AGT_SHAYTAN"


@lru_cache(maxsize=1)
def subjects_in(text: str) -> list[Spotted]:
    """The names of subjects. Several readers ask in turn for one text."""
    return [
        name._replace(entity_ids=ids)
        for name in spot(text)
        if (ids := tuple(i for i in name.entity_ids if is_subject(i)))
    ]


def particles(term: str, name: Spotted) -> Iterator[str]:
    """The one-letter words that are joined to the front of a folded Arabic name."""
    while term[0] in (*CONJUNCTIONS, *PREPOSITIONS) and not term.startswith("لل"):
        if [(s.start, s.entity_ids) for s in spot(term[1:])] != [(0, name.entity_ids)]:
            return
        yield term[0]
        term = term[1:]
    if term.startswith("لل"):
        yield "ل"


def _longest(
    names: list[_Name], at: int, words: Sequence[_Word], places: Sequence[re.Match[str]]
) -> tuple[int, tuple[str, ...] | None]:
    best: tuple[int, tuple[str, ...] | None] = at, None
    while names:
        if ended := [name.bearers for name in names if name.bearers is not None]:
            best = at, ended[0]
        at += 1
        if at + 1 < len(words) and words[at].text in _DETERMINERS and _joined(places, at):
            at += 1
        if at == len(words) or not _joined(places, at):
            break
        forms = words[at].following
        names = [name.following[f] for name in names for f in forms if f in name.following]
    return best


def _lacks_article(word: _Word) -> bool:
    """Whether it is a name only with the article that it lacks: التعالي is one, تعالى is not."""
    form = next(form for form in word.opening if form in _names().following)
    return form in _lookalikes(_NO_ARTICLE) and not word.text.endswith(("ال" + form, "لل" + form))


def _is_spelt_as_no_name(written: str) -> bool:
    """Folding makes the blessing رحمه الله look like رحمة الله."""
    return "ة" not in written and fold(written) in _lookalikes(_FINAL_HA)


@cache
def _lookalikes(why: str) -> frozenset[str]:
    rows = (row for row in read_table(WORDS / "lookalikes.tsv") if row["why"] == why)
    return frozenset(fold(words) for row in rows for words in row["words"].split(";"))


def _joined(places: Sequence[re.Match[str]], at: int) -> bool:
    return bool(_JOINING.fullmatch(places[at].string, places[at - 1].end(), places[at].start()))


@lru_cache(maxsize=50_000)
def _word(written: str) -> _Word:
    text, feminine = _folded(written), "ة" in written
    texts = [text]
    if "\u0670" in written or "ءا" in text:
        texts += sorted(spellings.__wrapped__(written, written, "") - {text})
    opening, following = (
        tuple(form for t in texts for form in plainer_forms(t, opening=first, feminine=feminine))
        for first in (True, False)
    )
    stemmed = (_STEM + stem(text),) if text.isascii() else ()
    return _Word(text, opening + stemmed, following + stemmed)


def _folded(written: str) -> str:
    return fold(_APOSTROPHES.sub("", written))


@lru_cache(maxsize=10_000)
def _corrected(word: _Word) -> _Word:
    vocabulary = _vocabulary()
    if any(form in vocabulary for form in word.opening):
        return word
    meant = _by_sound().get(_sound(word.text)) if word.text.isascii() else None
    if not meant and len(word.text) >= _SHORTEST_TYPO:
        slips = 2 if len(bare(word.text)) >= _TWO_TYPOS_FROM else 1
        nearest = process.extractOne(
            word.text, _spellings().get(word.text[0], ()), scorer=OSA.distance, score_cutoff=slips
        )
        meant = nearest[0] if nearest else None
    return _word(meant)._replace(corrected=True) if meant else word


def _sound(word: str) -> str:
    """What the romanisations of one Arabic word have in common."""
    for spelling, sound in (("ee|e", "i"), ("oo|ou|o", "u"), ("q", "k"), ("dh|th", "z")):
        word = re.sub(spelling, sound, word)
    return re.sub(r"(.)\1+", r"\1", word).removesuffix("h")


@cache
def _by_sound() -> dict[str, str]:
    words = (_key(name) for e in entities().values() for name in e.transliterations)
    return {_sound(key[0]): key[0] for key in words if len(key) == 1 and len(key[0]) > 3}


@cache
def _vocabulary() -> frozenset[str]:
    return frozenset(word for name, _ in _listed() for word in _key(name))


@cache
def _spellings() -> dict[str, list[str]]:
    """What a mistyped word may have been meant for, by its first letter: seldom the slip."""
    names = (name for e in entities().values() if e.node_type != "ORGAN" for name in e.names)
    found: dict[str, list[str]] = {}
    for word in dict.fromkeys(_folded(word) for name in names for word in _WORD.findall(name)):
        if len(word) >= _SHORTEST_TYPO:
            found.setdefault(word[0], []).append(word)
    return found


@cache
def _key(name: str) -> tuple[str, ...]:
    words = [bare(_folded(word)) for word in _WORD.findall(name)]
    kept = [word for word in words if word not in _DETERMINERS]
    # "The poor" and "the Fire" are names only with their article.
    return ("the", *kept) if words[0] == "the" else tuple(kept)


def _listed() -> Iterator[tuple[str, str | None]]:
    """Each name and its bearer, best first. None bears what only looks like a name."""
    for row in read_table(WORDS / "lookalikes.tsv"):
        if row["why"] not in (_NO_ARTICLE, _FINAL_HA):
            yield from ((name, None) for name in row["words"].split(";"))
    ranked = sorted(entities().values(), key=lambda entity: entity.precedence)
    for entity in ranked:
        yield from ((part, entity.id) for label in entity.names[:2] for part in label.split("/"))
    for entity in ranked:
        yield from ((name, entity.id) for name in (entity.id, *entity.names[2:]))


def _verbs() -> Iterator[tuple[str, str]]:
    for row in read_table(WORDS / "verbs.tsv"):
        for form in conjugations(fold(row["past"]), fold(row["present"])):
            yield f"{form} {row['object']}", row["id"]


@cache
def _names() -> _Name:
    bearers: dict[tuple[str, ...], list[str | None]] = {}
    for name, bearer in _listed():
        bearers.setdefault(_key(name), []).append(bearer)
    for key, ids in list(bearers.items()):
        # "Breaks a promise" names "breaking promises". In "enter Paradise" the verb is no part.
        if len(key) > 1 and key[0].endswith("ing") and ids[0] not in bearers.get(key[1:], [None]):
            bearers.setdefault(tuple(_STEM + stem(word) for word in key), ids)
    for name, bearer in _verbs():
        bearers.setdefault(_key(name), [bearer])
    root = _Name()
    for key, ids in bearers.items():
        node = root
        for word in key:
            node = node.following.setdefault(word, _Name())
        node.bearers = tuple(dict.fromkeys(filter(None, ids))) if ids[0] else ()
    return root
