"""Whether a question is QBM's to answer. A behaviour's word alone does not make it so."""

from functools import cache

from qbm.questions.intents import intents
from qbm.questions.patterns import holds, is_all, pattern, table
from qbm.questions.question import Question
from qbm.text.arabic import fold

UNFRAMED = ("verses", "definition")
"""The intents of a question that names a subject, and asks nothing particular to QBM."""
_OF_THE_GRAPH = ("bridges", "communities", "loops", "motifs", "hypotheses", "ranking", "overview")
LOOSE = (
    *UNFRAMED,
    *("causes", "motives", "attainment", "strengtheners", "preventers", "prevents", "remedies"),
    *("effects", "outcome", "reward", "punishment", "neglect", "approval", "disapproval"),
    *("doing", "traits", "agents", "count", "relations", "relationship", "organ"),
)
"""Those whose wording any question may have by chance."""
_OF_A_PREMISE = (
    *("causation", "prevention", "opposition", "requital", "premise", "mismatch", "unrelated"),
    *("misjudgement", "misquotation", "chain", "unread", "unlisted_relation"),
)
"""These hold the words around a claim to rules of their own."""
_RELATING = "<promote>|<prevent>|<comes_about>|<follows_from>|<chain>|<shared>"


def other_subject(question: Question) -> str | None:
    """What else it plainly asks about: the name of a refusal."""
    scope = table("scope")
    if is_on_the_graph(question):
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


def is_on_the_graph(question: Question) -> bool:
    """Such a question may speak of a thesis, an algorithm or a count, and still be QBM's."""
    if question.topics or not speaks_of_the_graph(question):
        return False
    return any(intent.name in _OF_THE_GRAPH for intent in intents(question))


def speaks_of_the_graph(question: Question) -> bool:
    return holds(table("scope")["graph"], question.folded)


def asks_ruling(question: Question) -> bool:
    verdict = table("scope")["verdict"]
    return holds(verdict, question.skeleton) and holds(verdict, question.asked)


def asks_hadith_too(question: Question) -> bool:
    return holds(table("scope")["beside_quran"], question.asked)


def names_nothing(question: Question) -> bool:
    """Whether it asks as QBM's questions do, but of "it" or "a behaviour"."""
    named = question.topics or question.naming or question.cited.reference or question.details
    return not named and holds(table("intents")["unnamed"], question.skeleton)


def unread(question: Question, intent: str) -> list[str]:
    """Its words, beyond the subject, of which the intent's answer takes no account."""
    if intent in (*_OF_THE_GRAPH, *_OF_A_PREMISE, "verse"):
        return []
    groups = ("fields", "values") if intent in ("contexts", "by_context") else ()
    cues = [_RELATING, *(cue for group in groups for cue in table("intents")[group].values())]
    read = (match[0] for cue in cues for match in pattern(cue).finditer(question.skeleton))
    taken = " ".join(read).split()
    return [word for word in dict.fromkeys(question.details) if word not in taken]


def asks_a_fact(question: Question) -> bool:
    return any(holds(cue, question.skeleton) for cue in table("scope")["facts"])


def is_foreign(question: Question) -> bool:
    """Whether a question that was not understood is about something else altogether."""
    if asks_a_fact(question):
        return True
    return not is_anchored(question) or all(topic.corrected for topic in question.topics)


def is_anchored(question: Question) -> bool:
    """Whether it speaks of the Quran, of God or of QBM."""
    return holds(table("scope")["anchors"], question.folded)


def asks_more_than_verses(question: Question) -> bool:
    """Whether it asks how, why or whether. A subject's verses do not answer that."""
    return holds("^(?:<what>|<asks>|<how>|<why>)", question.matter)
