"""Whether a question is QBM's to answer. A behaviour's word alone does not make it so."""

from functools import cache

from qbm.graph.snapshot import Snapshot
from qbm.questions.intents import intents
from qbm.questions.lexicon import Lexicon, glossary
from qbm.questions.naming import SURELY_A_SLIP
from qbm.questions.patterns import holds, is_all, pattern, table
from qbm.questions.question import Question, Topic
from qbm.questions.ranking import most_held
from qbm.registry import entities, type_of
from qbm.registry.names import name_key
from qbm.text.arabic import fold
from qbm.text.stems import stem

UNFRAMED = ("verses", "definition")
"""The intents of a question that names a subject, and asks nothing particular to QBM."""
_LOOSE = (
    *UNFRAMED,
    "contexts",
    "neglect",
    "approval",
    "disapproval",
    "count",
    "doing",
    "traits",
    "unlisted_relation",
)
"""Those whose wording a question of fact or of ritual law may also have."""
_OF_THE_GRAPH = ("bridges", "communities", "loops", "motifs", "hypotheses", "ranking", "overview")
_HEREAFTER = ("CSQ_JANNAH", "CSQ_NAAR", "CSQ_ADHAB")
_NOT_HUMAN = ("AGT_JINN", "AGT_ANGEL", "AGT_ANIMAL")
_FEW_DETAILS = 2
_LONG_STORY = 8
"""With this many other words, a question is someone's own story, in which any word may come."""


def other_subject(question: Question) -> str | None:
    """What else it plainly asks about: the name of a refusal."""
    scope = table("scope")
    if _is_on_the_graph(question):
        return None
    counsel = question.story or holds(f"{scope['citing']}|{scope['coping']}", question.asked)
    asked = pattern(scope["beside_quran"]).sub("", question.asked if counsel else question.folded)
    if len(question.ids) > 1 and not holds(_subjects()["hadith"], asked):
        asked = pattern(scope["heard_from"]).sub("", asked)
    if len(question.ids) > 1 and holds("<name> <3><joins> <3><name>", question.skeleton):
        # Between two names, "costs" and "a ticket to" are words for a relation.
        asked = pattern("<plainly_promotes>|<prevents>|<way_to>").sub("", asked)
    # A cue may be only a part of some name, as الحديث is of لهو الحديث, or of a verse.
    exempt = [fold(topic.term) for topic in question.topics]
    exempt += [fold(question.cited.quotation)] if question.cited.quoted else []
    for subject, cues in _subjects().items():
        if any(all(m[0] not in words for words in exempt) for m in pattern(cues).finditer(asked)):
            return str(subject)
    if asks_ruling(question):
        details = [word for word in question.details if not is_all(scope["verdict"], word)]
        reported = holds(scope["citing"], asked) and not holds(scope["legal"], asked)
        if (details and not reported) or not holds(scope["reporting"], question.folded):
            return "ruling"
    return None


@cache
def _subjects() -> dict[str, str]:
    return {name: "|".join(cues.values()) for name, cues in table("scope")["subjects"].items()}


def _is_on_the_graph(question: Question) -> bool:
    """Such a question may speak of a thesis, an algorithm or a count, and still be QBM's."""
    if question.topics or not holds(table("scope")["graph"], question.folded):
        return False
    return any(intent.name in _OF_THE_GRAPH for intent in intents(question))


def asks_ruling(question: Question) -> bool:
    verdict = table("scope")["verdict"]
    return holds(verdict, question.skeleton) and holds(verdict, question.asked)


def asks_hadith_too(question: Question) -> bool:
    return holds(table("scope")["beside_quran"], question.asked)


def names_nothing(question: Question) -> bool:
    """Whether it asks as QBM's questions do, but of "it" or "a behaviour"."""
    named = question.topics or question.naming or question.cited.reference or question.details
    return not named and holds(table("intents")["unnamed"], question.skeleton)


def elsewhere(snapshot: Snapshot, question: Question, intent: str) -> str | None:
    """Why a question that names an entity is still refused: the name of a refusal."""
    if question.cited.reference and question.ids == ["BEH_SPI_RECITATION"] and intent == "reward":
        return "hadith"  # The merits of reciting one surah are told only there.
    if intent in _OF_THE_GRAPH and holds("<network>", question.skeleton):
        return None
    if not question.topics or (question.cited.reference and not question.cited.whole_surah):
        return None
    if _asks_for_a_fact(question, intent):
        return "fact"
    if question.cited.reference:
        return None
    if _asks_if_sinful(question) or (intent in _LOOSE and _asks_about_practice(snapshot, question)):
        return "ruling"
    return "other" if _names_in_passing(snapshot, question, intent not in UNFRAMED) else None


def _asks_for_a_fact(question: Question, intent: str) -> bool:
    """Whether the answer would be a person, place, thing or event: "which city...?"."""
    facts, details = table("scope")["facts"], _impersonal(question)
    if (
        details
        and intent in (*_LOOSE, "outcome", "agents")
        and holds(facts["past"], question.skeleton)
    ):
        return True
    sought = (
        m["sought"] for cue in facts["asking"] for m in pattern(cue).finditer(question.skeleton)
    )
    return any(word in details and stem(word) not in glossary() for word in sought)


def _asks_if_sinful(question: Question) -> bool:
    """Whether it asks if something that is none of the behaviours is a sin."""
    unlisted = bool(question.details) and all(topic.is_broad for topic in question.topics)
    return unlisted and holds(table("scope")["a_sin"], question.asked)


def _asks_about_practice(snapshot: Snapshot, question: Question) -> bool:
    """Whether it asks how a rite is done in some case, and not what the Quran says of it."""
    rites = table("scope")["rites"]
    topics = [t for t in question.topics if _is_among(t, rites["ids"]) or not _is_mundane(t)]
    if not topics or not all(_is_among(topic, rites["ids"]) for topic in topics):
        return False
    if question.sources or question.cited.quoted:
        return False
    if holds(rites["inward"], question.folded) or holds(table("scope")["citing"], question.asked):
        return False
    if (question.details or question.story) and holds(rites["practical"], question.asked):
        return True
    cases = [word for word in _impersonal(question) if stem(word) not in glossary()]
    return bool(cases) and not _echoes_a_verse(snapshot, question)


def _names_in_passing(snapshot: Snapshot, question: Question, framed: bool) -> bool:
    """Whether its names are only incidental, or are used as in daily life."""
    scope, topics, details = table("scope"), question.topics, _impersonal(question)
    if not framed and _describes_hereafter(question):
        return True
    if set(question.agents) & set(_NOT_HUMAN) and all(map(_is_mundane, topics)):
        return True
    foreign = [word for word in details if word not in Lexicon.of(snapshot)]
    if foreign and all(topic.corrected for topic in topics):
        return True
    anchored = bool(question.sources) or holds(scope["anchors"], question.folded)
    incidental = all((topic.agent and not anchored) or _is_mundane(topic) for topic in topics)
    if incidental and not framed and len(details) + len(foreign) > _FEW_DETAILS:
        return not question.cited.quoted and question.asked == question.folded
    return not anchored and _is_daily_talk(snapshot, question, foreign, framed)


def _is_daily_talk(
    snapshot: Snapshot, question: Question, foreign: list[str], framed: bool
) -> bool:
    """Of a question with no word of religion. The texts have none of the ``foreign`` words."""
    scope, topics, details = table("scope"), question.topics, _impersonal(question)
    if not framed and all(t.corrected and len(t.term) < SURELY_A_SLIP for t in topics):
        return not holds(scope["plain_opening"], question.skeleton)
    if len(question.ids) == 1 and _is_mundane(topics[0]):
        return bool(details or (question.organs and type_of(topics[0].id) == "CONSEQUENCE"))
    own = holds(table("reading")["story"]["own"], question.folded)
    if len(question.ids) == 1 and is_all(scope["everyday_words"], fold(topics[0].term)):
        meant = framed or own or _echoes_a_verse(snapshot, question)
        return len(foreign) > own or bool(details and not meant)
    return not framed and not own and len(foreign) > 1 and len(details) < _LONG_STORY


def _echoes_a_verse(snapshot: Snapshot, question: Question) -> bool:
    """Whether one verse on the subject has most of the question's other words."""
    details = _impersonal(question)
    return 2 * most_held(snapshot, question.ids, details) > len(details)


def _impersonal(question: Question) -> list[str]:
    own = (word for word in question.details if word not in fold(question.cited.quotation).split())
    return [word for word in own if not is_all(table("scope")["personal"], word)]


def _describes_hereafter(question: Question) -> bool:
    """Paradise and the Fire are known as outcomes of conduct, and not as places."""
    others = [topic for topic in question.topics if topic.id not in _HEREAFTER]
    particulars = bool(others or question.details)
    return len(others) < len(question.topics) and particulars and all(map(_is_mundane, others))


def _is_mundane(topic: Topic) -> bool:
    if not _is_among(topic, table("scope")["everyday_ids"]):
        return False
    romanised = name_key(topic.term) in map(name_key, entities()[topic.id].transliterations)
    return not romanised and (topic.corrected or len(topic.term.split()) == 1)


def _is_among(topic: Topic, ids: str) -> bool:
    return topic.id in ids.split()
