"""Reads a question: what it names, and the words that are left."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property

from qbm.answering.lexicon import Lexicon
from qbm.answering.model import Language
from qbm.answering.patterns import holds, is_all, is_cue, pattern, plain_words, table
from qbm.answering.references import Cited, find_reference
from qbm.graph.snapshot import Snapshot
from qbm.registry import entities
from qbm.registry.names import name_key
from qbm.registry.spotting import Spotted, spot
from qbm.text.arabic import Normalized, fold

_SUBJECTS = ("BEH", "CSQ", "STA", "AGT_SHAYTAN")
_BACKGROUND = ("AGT_ALLAH", "AGT_HUMAN_GENERAL")
SURELY_A_SLIP = 7
"""A shorter word that is one letter off a name, as "player" is, may be meant as written."""
_MOST_PARTS = 4
_PARTICLES = "وفبلك"


@dataclass(frozen=True)
class Topic:
    """A name of a behaviour, heart state or consequence. ``readings`` has the likeliest first."""

    term: str
    readings: tuple[str, ...]
    agent: str | None = None
    lacking: bool = False
    corrected: bool = False

    @property
    def id(self) -> str:
        return self.readings[0]

    @property
    def is_label(self) -> bool:
        labels = entities()[self.id].names[:2]
        return name_key(self.term) in {name_key(p) for label in labels for p in label.split("/")}


@dataclass(frozen=True)
class Question:
    language: Language
    folded: str
    skeleton: str
    """The folded words, with ``#0``, ``#1``... in place of the topics."""
    topics: tuple[Topic, ...]
    agents: tuple[str, ...]
    organs: tuple[str, ...]
    sources: tuple[str, ...]
    cited: Cited
    naming: frozenset[str]
    """The words of all its names."""

    @cached_property
    def further(self) -> list[str]:
        """The words that may narrow the subject."""
        words = self.skeleton.split()
        return [w for w in words if w[0] != "#" and len(w) > 1 and w not in plain_words()]

    @cached_property
    def details(self) -> list[str]:
        """Those of them that are no name, and no part of the asking."""
        return [word for word in self.further if word not in self.naming and not is_cue(word)]

    def parts(self) -> list["Question"]:
        """Each of the questions that it joins. One that names nothing is about the first topic."""
        first, *others = re.split(
            rf"(?<!\S)(?:{table('intents')['next_question']})", self.skeleton
        )
        if not others or "#" not in first:
            return [self]
        others = [re.sub(r"\b(?:its?|them|they)\b", "#0", part) for part in others]
        parts = [first.strip(), *(p.strip() if "#" in p else f"{p.strip()} #0" for p in others)]
        return [replace(self, skeleton=part) for part in parts[:_MOST_PARTS]]

    @property
    def ids(self) -> list[str]:
        return list(dict.fromkeys(topic.id for topic in self.topics))

    @property
    def behaviors(self) -> list[str]:
        return [entity_id for entity_id in self.ids if entity_id.startswith("BEH")]


def read_question(snapshot: Snapshot, text: str) -> Question:
    cited = find_reference(snapshot, text)
    rest = Normalized(re.sub(r"['’‘`ʿʾ]", "", cited.rest))
    commentaries = table("reading")["sources"]
    sources = [source for source, called in commentaries.items() if holds(called, rest.text)]
    rest = Normalized(_blanked(rest, [*commentaries.values(), table("reading")["idioms"]]))
    names = _names(snapshot, rest)
    subjects = [name for name in names if any(i.startswith(_SUBJECTS) for i in name.entity_ids)]
    subjects = _without_doubles(rest.original, subjects)
    skeleton, topics = _skeleton(rest.original, subjects)
    named = dict.fromkeys(entity_id for name in names for entity_id in name.entity_ids)
    return Question(
        language="ar" if _mostly_arabic(text) else "en",
        folded=rest.text,
        skeleton=skeleton,
        topics=tuple(topics),
        agents=tuple(i for i in named if i.startswith("AGT") and i not in _BACKGROUND),
        organs=tuple(i for i in named if i.startswith("ORG")),
        sources=tuple(sources),
        cited=cited,
        naming=frozenset(w for n in names for w in fold(rest.original[n.start : n.end]).split()),
    )


def _mostly_arabic(text: str) -> bool:
    """The small words decide, since a name may be given in the other script."""
    words = [word for word in fold(text).split() if word.isalpha()]
    deciding = [word for word in words if word in plain_words()] or words
    return 2 * sum(not word.isascii() for word in deciding) > len(deciding)


def _names(snapshot: Snapshot, text: Normalized) -> list[Spotted]:
    visible = _blanked(text, table("reading")["never_names"])
    names = spot(visible, typos=True, known=_RealWords(snapshot))
    sure = [name for name in names if not name.corrected or name.end - name.start >= SURELY_A_SLIP]
    return sure if any(name.entity_ids[0].startswith(_SUBJECTS) for name in sure) else names


def _blanked(text: Normalized, patterns: Iterable[str]) -> str:
    """The original with stops in place of what matches, so that offsets hold."""
    rest = text.original
    for source in patterns:
        for match in pattern(source).finditer(text.text):
            start, end = text.span(*match.span())
            rest = rest[:start] + "." * (end - start) + rest[end:]
    return rest


@dataclass(frozen=True)
class _RealWords:
    snapshot: Snapshot

    def __contains__(self, word: object) -> bool:
        return word in plain_words() or is_cue(str(word)) or word in Lexicon.of(self.snapshot)


def _without_doubles(text: str, names: list[Spotted]) -> list[Spotted]:
    """Leave out words such as "reward" and "increase" where they only ask about another name."""
    reading = table("reading")

    def doubles(name: Spotted) -> bool:
        return is_all(reading["doubling"], fold(text[name.start : name.end]))

    def is_end(name: Spotted) -> bool:
        before, after = fold(text[: name.start]).split(), fold(text[name.end :]).split()
        if after and is_all(reading["end_after"], after[0]):
            return True
        return name is names[-1] and holds(reading["end_before"], " ".join(before[-2:]))

    if all(map(doubles, names)):
        return [name for name in names[:-1] if is_end(name)] + names[-1:]
    return [name for name in names if not doubles(name) or is_end(name)]


def _skeleton(text: str, names: list[Spotted]) -> tuple[str, list[Topic]]:
    words: list[str] = []
    topics: list[Topic] = []
    at = 0
    for name in names:
        words += fold(text[at : name.start]).split()
        term, at = text[name.start : name.end], name.end
        lacking = holds(f"(?:{table('reading')['lack']})$", " ".join(words[-8:]))
        words += [*dict.fromkeys(_particles(fold(term), name)), f"#{len(topics)}"]
        readings = tuple(i for i in name.entity_ids if i.startswith(_SUBJECTS))
        agent = next((i for i in name.entity_ids if i.startswith("AGT")), None)
        topics.append(Topic(term, readings, agent, lacking, name.corrected))
    return " ".join(words + fold(text[at:]).split()), topics


def _particles(term: str, name: Spotted) -> Iterator[str]:
    """The one-letter words that are joined to the front of an Arabic name."""
    while term[0] in _PARTICLES and not term.startswith("لل"):
        if [(s.start, s.entity_ids) for s in spot(term[1:])] != [(0, name.entity_ids)]:
            return
        yield term[0]
        term = term[1:]
    if term.startswith("لل"):
        yield "ل"
