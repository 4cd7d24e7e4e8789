"""A question as it was read: what it names, and the words that are left."""

import re
from dataclasses import dataclass, replace
from functools import cached_property

from qbm.language.assertions import Assertion
from qbm.language.names import spot
from qbm.language.sentences import time_phrases
from qbm.lookup.search.terms import content_words, stop_words
from qbm.questions.patterns import holds, is_all, is_cue, pattern, plain_words, table
from qbm.questions.references import Cited
from qbm.questions.roles import is_deed, sign_of
from qbm.registry import entities
from qbm.registry.names import name_key
from qbm.registry.relations import When
from qbm.text.arabic import fold

_MOST_PARTS = 4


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
    def sign(self) -> int:
        return sign_of(self.id)

    @property
    def is_deed(self) -> bool:
        return is_deed(self.id)

    @property
    def is_label(self) -> bool:
        labels = entities()[self.id].names[:2]
        return name_key(self.term) in {name_key(p) for label in labels for p in label.split("/")}

    @property
    def is_broad(self) -> bool:
        """Whether it is a word, such as "believers" or "sin", that comes in any question."""
        return is_all(table("reading")["broad"], fold(self.term))

    @property
    def is_guessed(self) -> bool:
        """Whether the term is misspelt, or describes the entity without naming it."""
        return not any(self.id in name.entity_ids for name in spot(self.term))


@dataclass(frozen=True)
class Question:
    typed: str
    """All its folded words, with dialect and slips respelled."""
    folded: str
    asked: str
    """The folded words after any story that the asker tells of their own life."""
    skeleton: str
    """The folded words, with ``#0``, ``#1``... in place of the topics."""
    story: str
    """The skeleton of that story, if what is asked has topics without it."""
    topics: tuple[Topic, ...]
    agents: tuple[str, ...]
    organs: tuple[str, ...]
    sources: tuple[str, ...]
    cited: Cited
    naming: frozenset[str]
    """The words of all its names."""
    assertion: Assertion | None
    """What it asks to be true or false, if it is nothing but a claim as the verifier reads it."""

    @cached_property
    def matter(self) -> str:
        """Its typed words, without any "what does the Quran say about"."""
        return " ".join(pattern(table("scope")["says_about"]).sub("", self.typed).split())

    @property
    def is_framed(self) -> bool:
        return self.matter != self.typed

    @property
    def is_only_a_name(self) -> bool:
        """Whether its words of weight are all those of one name that the registry gives."""
        others = set(content_words(self.matter)) - self.naming - plain_words()
        return len(self.topics) == 1 and not self.topics[0].is_guessed and not others

    @cached_property
    def further(self) -> list[str]:
        """The words that may narrow the subject."""
        return telling_words(self.skeleton)

    @cached_property
    def details(self) -> list[str]:
        """Those of them that are no name, and no part of the asking."""
        timed = fold(" ".join(time_phrases(self.folded))).split()
        known = self.naming.union(timed)
        return [word for word in self.further if word not in known and not is_cue(word)]

    def parts(self) -> list["Question"]:
        """Each of the questions that it joins. One that names nothing is about the first topic."""
        first, *others = re.split(rf"(?<!\S)(?:{table('intents')['next_question']})", self.skeleton)
        if not others or "#" not in first:
            return [self]
        others = [re.sub(table("intents")["pronoun"], " #0", part) for part in others]
        others = [" ".join(part.split()) for part in others]
        parts = [first.strip(), *(p if "#" in p else f"{p} #0" for p in others)]
        return [replace(self, skeleton=part, assertion=None) for part in parts[:_MOST_PARTS]]

    @property
    def reports_a_claim(self) -> bool:
        """Whether it puts a claim or a verse to QBM, though it may open with "my teacher says"."""
        heard = len(self.ids) > 1 and holds(table("reading")["story"]["hearsay"], self.matter)
        return bool(heard or self.assertion or self.cited.reference or self.cited.quotation)

    @property
    def only_confides(self) -> bool:
        """Whether its topics all come in the asker's own story, which reports no claim."""
        told = self.asked != self.folded and not self.story
        return told and not holds(table("reading")["story"]["hearsay"], self.folded)

    @cached_property
    def when(self) -> When:
        """The life that it asks about, if it names just one."""
        named = set(time_phrases(self.folded).values())
        return named.pop() if len(named) == 1 else "unstated"

    @property
    def ids(self) -> list[str]:
        return list(dict.fromkeys(topic.id for topic in self.topics))

    @property
    def behaviors(self) -> list[str]:
        return [entity_id for entity_id in self.ids if is_deed(entity_id)]


def telling_words(skeleton: str) -> list[str]:
    return [w for w in skeleton.split() if w[0] != "#" and len(w) > 1 and not _is_small(w)]


def _is_small(word: str) -> bool:
    return word in plain_words() or word in stop_words()
