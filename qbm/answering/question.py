"""Reads a question: what it names, and the words that are left."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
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

    @cached_property
    def further(self) -> list[str]:
        """The words that may narrow the subject."""
        words = self.skeleton.split()
        return [w for w in words if w[0] != "#" and len(w) > 1 and w not in plain_words()]

    @cached_property
    def details(self) -> list[str]:
        """Those of them that are no name, and no part of the asking."""
        return [word for word in self.further if not is_cue(word) and not spot(word)]

    @property
    def ids(self) -> list[str]:
        return list(dict.fromkeys(topic.id for topic in self.topics))

    @property
    def behaviors(self) -> list[str]:
        return [entity_id for entity_id in self.ids if entity_id.startswith("BEH")]


def read_question(snapshot: Snapshot, text: str) -> Question:
    cited = find_reference(snapshot, text)
    rest = Normalized(re.sub(r"['’‘`ʿʾ]", "", cited.rest))
    sources, unnamed = _sources(rest)
    rest = Normalized(unnamed)
    names = _names(snapshot, rest)
    subjects = [name for name in names if name.entity_ids[0].startswith(_SUBJECTS)]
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
    )


def _mostly_arabic(text: str) -> bool:
    """The small words decide, since a name may be given in the other script."""
    words = [word for word in fold(text).split() if word.isalpha()]
    deciding = [word for word in words if word in plain_words()] or words
    return 2 * sum(not word.isascii() for word in deciding) > len(deciding)


def _sources(text: Normalized) -> tuple[list[str], str]:
    """The commentaries named, and the text without their names."""
    found, rest = [], text.original
    for source, names in table("reading")["sources"].items():
        for match in pattern(names).finditer(text.text):
            start, end = text.span(*match.span())
            found.append((start, source))
            rest = rest[:start] + " " * (end - start) + rest[end:]
    return list(dict.fromkeys(source for _, source in sorted(found))), rest


def _names(snapshot: Snapshot, text: Normalized) -> list[Spotted]:
    visible = text.original
    for never in table("reading")["never_names"]:
        for match in pattern(never).finditer(text.text):
            start, end = text.span(*match.span())
            visible = visible[:start] + "." * (end - start) + visible[end:]
    return spot(visible, typos=True, known=_RealWords(snapshot))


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
        if any(other.start > name.start for other in names) and (
            not after or not is_all(reading["end_after"], after[0])
        ):
            return False
        return not after or is_all(reading["end_after"], after[0]) or (
            bool(before) and is_all(reading["end_before"], before[-1])
        )  # fmt: skip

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
        lacking = holds(f"(?:{table('reading')['lack']})$", " ".join(words[-5:]))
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
