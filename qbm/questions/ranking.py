"""Ranks the verses on a subject for one question."""

from collections import Counter
from collections.abc import Sequence

from qbm.graph.snapshot import Snapshot
from qbm.lookup.evidence import ranked_verses
from qbm.lookup.search.recognition import recognise
from qbm.lookup.search.retrieval import word_scores
from qbm.questions.question import Question
from qbm.registry.translations import verse_numbers

_HALVED_AT = 5
"""The place in a ranking at which a verse counts half as much as the first."""
_LEADING, _NAMED_TOO = 1.3, 1.2
_WORDS, _DETAILS, _CONCERN = 0.8, 3.0, 3.0
_CHIEF, _BEFORE_CHIEF = 5, 5
"""Whatever else a question says, the subject's chief verses are among the first ten."""


def rank_verses(
    snapshot: Snapshot, question: Question, subjects: Sequence[str], leading: Sequence[str] = ()
) -> list[str]:
    """The subjects' verses and the ``leading`` ones, which the claims cite, best first."""
    rankings = [leading, *(list(ranked_verses(snapshot, subject)) for subject in subjects)]
    points: dict[str, float] = {}
    for number, ranking in enumerate(rankings):
        for place, key in enumerate(dict.fromkeys(ranking)):
            weight = 1 if number else _LEADING
            points[key] = points.get(key, 0) + weight * _HALVED_AT / (_HALVED_AT + place)
    if within := question.cited.reference:
        inside = set(within)
        points = {key: score for key, score in points.items() if key in inside}
    brought = recognise(snapshot, question.matter).verses()
    points = {key: score + _CONCERN * brought.get(key, 0) for key, score in points.items()}
    named: Counter[str] = Counter()
    for other in {*question.ids, *question.agents, *question.organs}.difference(subjects[:1]):
        named.update(points.keys() & ranked_verses(snapshot, other).keys())
    held, numbers = word_scores(snapshot, question.folded), verse_numbers()
    words = _DETAILS if question.details else _WORDS
    best = sorted(
        points, key=lambda k: -points[k] - _NAMED_TOO * named[k] - words * held[numbers[k]]
    )
    chief = [key for ranking in rankings[1:2] for key in ranking[:_CHIEF] if key in points]
    quoted = [key for key in question.cited.quoted if key in points]
    return list(dict.fromkeys([*quoted, *best[:_BEFORE_CHIEF], *chief, *best]))
