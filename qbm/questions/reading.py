"""Reads a question: what it names, what it asks, and what is only the asker's own story."""

import re
from dataclasses import replace
from functools import cache, partial

from qbm.graph.snapshot import Snapshot
from qbm.language.assertions import Assertion, Doubt, read_assertions
from qbm.language.names import Spotted, is_subject, particles
from qbm.lookup.search.retrieval import mended
from qbm.lookup.search.subjects import subjects as subjects_of
from qbm.messages import Language
from qbm.questions.naming import RealWords, blanked, names_in, subjects_among
from qbm.questions.patterns import holds, is_all, pattern, plain_words, table
from qbm.questions.question import Question, Topic
from qbm.questions.references import Cited, find_reference, short_quotation
from qbm.questions.respelling import respell
from qbm.questions.scope import is_on_the_graph
from qbm.registry import type_of
from qbm.registry.names import name_key
from qbm.registry.sources import SOURCES, TAFSIRS
from qbm.text.arabic import Normalized, fold
from qbm.text.reference import VerseRef

_EVERYWHERE = ("AGT_ALLAH", "AGT_HUMAN_GENERAL")
_CLAUSE = re.compile(r"[^.?!؟،,;؛\n]+")
_SHORTEST_STORY = 3
_SURELY_QUOTED = 5


def read_question(snapshot: Snapshot, text: str) -> Question:
    """A question that quotes a verse, and names no behaviour besides, is about that verse."""
    cited = find_reference(snapshot, text)
    question = _read(snapshot, cited)
    if (
        question.details
        and len(question.ids) < 2
        and not question.assertion
        and not is_on_the_graph(question)
    ):
        question = _read(snapshot, cited, frozenset(question.details))
    if cited.reference or any(type_of(topic.id) != "CONSEQUENCE" for topic in question.topics):
        return question
    if not question.topics and not cited.quotation:
        cited = short_quotation(snapshot, text) or cited
    alone = fold(text) == fold(cited.quotation) or len(cited.quotation.split()) >= _SURELY_QUOTED
    if cited.quoted and (cited.rest != text or alone or holds("<interpret>", question.folded)):
        about_verse = cited._replace(reference=VerseRef.parse(next(iter(cited.quoted))))
        return replace(question, cited=about_verse, topics=(), skeleton=question.folded)
    return question


def _read(snapshot: Snapshot, cited: Cited, unread: frozenset[str] = frozenset()) -> Question:
    """Words that were left ``unread`` may put a subject in another way."""
    reading = table("reading")
    rest = Normalized(respell(re.sub(r"['’‘`ʿʾ]", "", cited.rest), RealWords(snapshot)))
    typed = rest.text
    sources = [source for source, called in _sources().items() if holds(called, rest.text)]
    rest = Normalized(
        blanked(rest, [*_sources().values(), reading["idioms"], reading["by_revelation"]])
    )
    visible = blanked(rest, reading["never_names"])
    put = [
        Spotted(meant.start, meant.end, (meant.entity_id,))
        for meant in (subjects_of(visible, partial(mended, snapshot)) if unread else ())
        if meant.exact and meant.words & unread
        if not is_all(table("scope")["verdict"], " ".join(meant.words))
    ]
    names = names_in(snapshot, rest, put)
    subjects = subjects_among(rest.original, names)
    asking = _end_of_story(rest, names)
    named_after = any(
        n.start >= asking and type_of(n.entity_ids[0]) != "CONSEQUENCE" for n in subjects
    )
    start = asking if named_after else 0
    skeleton, topics = _skeleton(rest.original, [n for n in subjects if n.start >= start], start)
    story, _ = _skeleton(rest.original[:start], [n for n in subjects if n.start < start])
    named = dict.fromkeys(i for name in names if name.start >= start for i in name.entity_ids)
    agents = [i for i in named if type_of(i) == "AGENT" and i not in _EVERYWHERE]
    if not agents and not topics and holds(reading["mankind"], skeleton):
        agents = ["AGT_HUMAN_GENERAL"]
    return Question(
        typed=typed,
        folded=rest.text,
        asked=fold(rest.original[asking:]),
        skeleton=skeleton,
        story=story,
        topics=tuple(topics),
        agents=tuple(agents),
        organs=tuple(i for i in named if type_of(i) == "ORGAN"),
        sources=tuple(sources),
        cited=cited,
        naming=frozenset(w for n in names for w in fold(rest.original[n.start : n.end]).split()),
        assertion=_assertion(rest, topics),
    )


@cache
def _sources() -> dict[str, str]:
    """For each commentary, a pattern for its names. ``other`` is for those that QBM lacks."""
    rules, called = table("reading")["sources"], {}
    for source in (SOURCES[source_id] for source_id in TAFSIRS):
        names = {name_key(name) for name in (source.id, source.name_en, *source.aliases)}
        either = "|".join(sorted(names, key=lambda name: (-len(name), name)))
        called[source.id] = rules["named"].replace("NAME", either)
    return called | {"other": rules["other"]}


def _assertion(text: Normalized, topics: list[Topic]) -> Assertion | None:
    opening = pattern("^<whether>").match(text.text)
    words = text.original[text.span(*opening.span())[1] if opening else 0 :].strip(" ?؟.!*")
    found = [one for _, assertions in read_assertions(words) for one in assertions]
    if len(found) != 1 or found[0].doubt == Doubt.UNCLEAR or holds("<pardon>", text.text):
        return None
    claim = found[0]
    around = fold(f"{words[: claim.start]} {words[claim.end :]}")
    # In "يضيع أجر الصابرين" the outcome is no end of a relation, and so no topic.
    named = type_of(claim.sources[0]) != "CONSEQUENCE" or any(t.id in claim.sources for t in topics)
    whole = named and not any(topic.lacking for topic in topics)
    return claim if whole and (not around or is_all("<aside>", around)) else None


def language_of(text: str) -> Language:
    """The small words decide, since a name may be given in the other script."""
    words = [word for word in fold(text).split() if word.isalpha()]
    deciding = [word for word in words if word in plain_words()] or words
    return "ar" if 2 * sum(not word.isascii() for word in deciding) > len(deciding) else "en"


def _end_of_story(text: Normalized, names: list[Spotted]) -> int:
    """Where the asking begins, if the asker first tells of their own life. Otherwise 0."""
    cues = table("reading")["story"]
    clauses = _CLAUSE.finditer(text.original)
    starts = [c.start() for c in clauses if holds(f"^(?:{cues['opening']})", fold(c[0]))]
    starts += [text.span(*m.span())[0] for m in pattern(cues["anywhere"]).finditer(text.text)]
    for start in sorted(starts):
        story = fold(text.original[:start])
        if len(story.split()) < _SHORTEST_STORY or any(n.start < start < n.end for n in names):
            continue
        return (
            start
            if holds(cues["own"], story) and not holds(f"^(?:{cues['anywhere']})", story)
            else 0
        )
    return 0


def _skeleton(text: str, names: list[Spotted], at: int = 0) -> tuple[str, list[Topic]]:
    reading = table("reading")
    words: list[str] = []
    topics: list[Topic] = []
    for name in names:
        words += fold(text[at : name.start]).split()
        term, at = text[name.start : name.end], name.end
        agent = next((i for i in name.entity_ids if type_of(i) == "AGENT"), None)
        if words and not agent and is_all(reading["classifier"], words[-1]):
            words.pop()
        lacking = holds(f"(?:{reading['lack']})$", " ".join(words[-8:]))
        words += [*dict.fromkeys(particles(fold(term), name)), f"#{len(topics)}"]
        readings = tuple(i for i in name.entity_ids if is_subject(i))
        topics.append(Topic(term, readings, agent, lacking, name.corrected))
    return " ".join(words + fold(text[at:]).split()), topics
