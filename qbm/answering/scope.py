"""Whether a question is QBM's to answer. A behaviour's word alone does not make it so."""

from qbm.answering.lexicon import Lexicon
from qbm.answering.patterns import holds, is_all, table
from qbm.answering.question import Question, Topic
from qbm.registry import entities
from qbm.registry.names import name_key
from qbm.text.arabic import fold

_LONG_STORY = 8
"""With this many other words, a question is someone's own story, in which any word may come."""


def other_subject(question: Question) -> str | None:
    """What else it plainly asks about: a key of ``wording.toml``."""
    scope, words = table("scope"), question.folded
    for subject, cues in scope["subjects"].items():
        if holds(cues, words) and (holds(cues, question.skeleton) or _beyond_names(question, cues)):
            return str(subject)
    if asks_ruling(question):
        details = [w for w in question.details if not is_all(scope["verdicts"]["ruling"], w)]
        if details or not holds(scope["scripture"], words):
            return "ruling"
    return None


def asks_ruling(question: Question) -> bool:
    return holds(table("scope")["verdicts"]["ruling"], question.skeleton)


def is_everyday(question: Question, lexicon: Lexicon, *, framed: bool) -> bool:
    """Whether its names are used as in daily life. ``framed``: it asks as QBM's questions do."""
    details, topics = question.details, question.topics
    if not details or not topics:
        return False
    foreign = [word for word in details if word not in lexicon and not _is_personal(word)]
    if all(topic.corrected for topic in topics) and foreign:
        return True
    if holds(table("scope")["anchors"], question.folded) or question.sources:
        return False
    if all(map(_has_everyday_sense, topics)) and len(question.ids) == 1:
        return not all(map(_is_personal, details)) and (
            bool(foreign) or not framed or _is_mundane(topics[0])
        )
    return not framed and 1 < len(foreign) and len(details) < _LONG_STORY


def _beyond_names(question: Question, cues: str) -> bool:
    """Whether the cue is more than a part of some name, as الحديث is of لهو الحديث."""
    return not any(holds(cues, fold(topic.term)) for topic in question.topics)


def _is_personal(word: str) -> bool:
    return is_all(table("scope")["personal"], word)


def _is_mundane(topic: Topic) -> bool:
    romanised = name_key(topic.term) in map(name_key, entities()[topic.id].transliterations)
    return not romanised and topic.id.removeprefix("BEH_") in table("scope")["everyday_ids"].split()


def _has_everyday_sense(topic: Topic) -> bool:
    return _is_mundane(topic) or is_all(table("scope")["everyday_words"], fold(topic.term))
