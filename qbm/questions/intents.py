"""Matches a question against the intents of ``intents.toml``."""

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

from qbm.questions.patterns import holds, pattern, table
from qbm.questions.question import Question, Topic
from qbm.text.arabic import is_arabic
from qbm.text.patterns import captures

_NEEDS: dict[str, Callable[[Question], object]] = {
    "": lambda q: True,
    "reference": lambda q: q.cited.reference and not (q.cited.whole_surah and q.topics),
    "graph": lambda q: (
        (not q.details and q.asked == q.folded) or holds(table("intents")["graph"], q.skeleton)
    ),
    "guesses": lambda q: not holds(table("intents")["no_guesses"], q.skeleton),
    "whole": lambda q: not (q.topics or q.agents) and holds("<whole>", q.skeleton),
    "assertion": lambda q: q.assertion,
    "deed and end": lambda q: len(q.topics) == len(q.ids) == 2 and len(q.behaviors) == 1,
    "saying": lambda q: q.cited.quotation and (q.topics or is_arabic(q.cited.quotation)),
    "topic": lambda q: q.topics,
    "single": lambda q: len(q.ids) == 1,
    "pair": lambda q: len(q.ids) > 1,
    "two": lambda q: len(q.topics) == len(q.ids) == 2 and q.behaviors,
    "behaviour": lambda q: q.behaviors,
    "lacking": lambda q: q.topics and q.topics[0].lacking and not holds("<opposite>", q.skeleton),
    "further": lambda q: len(q.ids) == 1 and q.details,
    "doer": lambda q: q.agents or q.topics,
    "agent": lambda q: q.agents,
    "organ": lambda q: q.organs and not q.topics,
}


class Intent(NamedTuple):
    """``source`` and ``target`` are the ends of a relation, if the wording has a direction."""

    name: str
    module: str = ""
    """Under ``handlers``. Its function of that name answers."""
    subject: Topic | None = None
    source: Topic | None = None
    target: Topic | None = None
    negated: bool = False


def intents(question: Question) -> Iterator[Intent]:
    """Each intent that the wording fits, likeliest first."""
    for row in table("intents")["intents"]:
        if not _NEEDS[row.get("needs", "")](question):
            continue
        for source in row["patterns"]:
            if match := pattern(source).search(question.skeleton):
                yield _intent(row["handler"], question, match)
                break


def _intent(handler: str, question: Question, match: re.Match[str]) -> Intent:
    ends = {role: spans[0] for role, spans in captures(match).items() if role != "words"}
    bound = {role: question.topics[int(match.string[slice(*at)])] for role, at in ends.items()}
    negated = holds("<not> (?!#|only|just)\\S+", question.skeleton[: match.end()].partition("#")[2])
    negated |= holds("(?:doesnt|dont|cant|لا|لم|<name> ما) (?:<promote>|<prevent>)", match.string)
    negated ^= holds("<denied>", match.string)
    module, name = handler.split(".")
    return Intent(name, module, negated=negated, **bound)
