"""Whether a question is QBM's to answer. A behaviour's word alone does not make it so."""

from qbm.answering.lexicon import Lexicon
from qbm.answering.patterns import holds, is_all, table
from qbm.answering.question import SURELY_A_SLIP, Question, Topic
from qbm.registry import entities
from qbm.registry.names import name_key
from qbm.text.arabic import fold

UNFRAMED = ("verses", "definition")
"""The intents of a question that names a subject, and asks nothing particular to QBM."""
_HEREAFTER = ("CSQ_JANNAH", "CSQ_NAAR", "CSQ_ADHAB")
_FEW_DETAILS = 2
_LONG_STORY = 8
"""With this many other words, a question is someone's own story, in which any word may come."""


def other_subject(question: Question) -> str | None:
    """What else it plainly asks about: a key of ``wording.toml``."""
    scope = table("scope")
    for subject, cues in scope["subjects"].items():
        # A cue may be only a part of some name, as الحديث is of لهو الحديث.
        if holds(cues, question.folded) and not any(
            holds(cues, fold(topic.term)) for topic in question.topics
        ):
            return str(subject)
    if asks_ruling(question):
        details = [word for word in question.details if not is_all(scope["verdict"], word)]
        if details or not holds(scope["reporting"], question.folded):
            return "ruling"
    return None


def asks_ruling(question: Question) -> bool:
    return holds(table("scope")["verdict"], question.skeleton)


def names_nothing(question: Question) -> bool:
    """Whether it asks as QBM's questions do, but of "it" or "a behaviour"."""
    named = question.topics or question.naming or question.cited.reference or question.details
    return not named and holds(table("intents")["unnamed"], question.skeleton)


def is_elsewhere(question: Question, lexicon: Lexicon, intent: str) -> bool:
    """Whether its names are only incidental, or are used as in daily life."""
    scope, topics, framed = table("scope"), question.topics, intent not in UNFRAMED
    if not topics or question.cited.reference:
        return False
    if not framed and _describes_hereafter(question):
        return True
    details = [word for word in question.details if not is_all(scope["personal"], word)]
    foreign = [word for word in details if word not in lexicon]
    if foreign and all(topic.corrected for topic in topics):
        return True
    incidental = all(topic.agent or _is_mundane(topic) for topic in topics)
    if incidental and not framed and len(details) + len(foreign) > _FEW_DETAILS:
        return True
    if question.sources or holds(scope["anchors"], question.folded):
        return False
    if not framed and all(t.corrected and len(t.term) < SURELY_A_SLIP for t in topics):
        return not holds(scope["plain_opening"], question.skeleton)
    if len(question.ids) == 1 and _is_mundane(topics[0]):
        return bool(details or (question.organs and topics[0].id.startswith("CSQ")))
    if len(question.ids) == 1 and is_all(scope["everyday_words"], fold(topics[0].term)):
        personal = framed or holds(scope["confiding"], question.folded)
        return bool(foreign or (details and not personal))
    return not framed and len(foreign) > 1 and len(details) < _LONG_STORY


def _describes_hereafter(question: Question) -> bool:
    """Paradise and the Fire are known as outcomes of conduct, and not as places."""
    others = [topic for topic in question.topics if topic.id not in _HEREAFTER]
    particulars = bool(others or question.details)
    return len(others) < len(question.topics) and particulars and all(map(_is_mundane, others))


def _is_mundane(topic: Topic) -> bool:
    romanised = name_key(topic.term) in map(name_key, entities()[topic.id].transliterations)
    return not romanised and topic.id.removeprefix("BEH_") in table("scope")["everyday_ids"].split()
