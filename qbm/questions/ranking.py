"""Ranks the verses on a subject for one question."""

from collections import Counter
from collections.abc import Iterable, Sequence
from math import log, sqrt

from qbm.graph.snapshot import Snapshot
from qbm.lookup.evidence import ranked_verses
from qbm.questions.lexicon import Lexicon, glossary
from qbm.questions.patterns import is_cue, plain_words
from qbm.questions.question import Question, telling_words
from qbm.registry import entities
from qbm.text.arabic import fold
from qbm.text.stems import stem

_HALVED_AT = 5
"""The place in a ranking at which a verse counts half as much as the first."""
_BY_ROOT, _BY_COMMENT, _BY_GLOSSARY = 0.7, 0.4, 1.0
_DETAIL, _CUE, _NAME = 1.4, 0.3, 0.7
_MOST_KINDRED = 6
_STORY = 0.3
_SHARING = 0.3
"""The more details a question has, the less each counts: by this power of their number."""
_NAMED_TOO = 1.2
_CHIEF, _BEFORE_CHIEF = 5, 5
"""Whatever else a question says, the subject's chief verses are among the first ten."""


def rank_verses(
    snapshot: Snapshot, question: Question, subjects: Sequence[str], leading: Sequence[str] = ()
) -> list[str]:
    """The subjects' verses and the ``leading`` ones, which the claims cite, best first."""
    scores: Counter[str] = Counter()
    rankings = [leading, *(list(ranked_verses(snapshot, subject)) for subject in subjects)]
    points: dict[str, float] = {}
    for number, ranking in enumerate(rankings):
        for place, key in enumerate(dict.fromkeys(ranking)):
            weight = 1.3 if number == 0 else 1
            points[key] = points.get(key, 0) + weight * _HALVED_AT / (_HALVED_AT + place)
    if within := question.cited.reference:
        inside = set(within)
        points = {key: score for key, score in points.items() if key in inside}
    for other in {*question.ids, *question.agents, *question.organs}.difference(subjects[:1]):
        scores.update(points.keys() & ranked_verses(snapshot, other).keys())
    matches = _matches(Lexicon.of(snapshot), _sought(question), list(points))
    best = sorted(points, key=lambda k: -points[k] - _NAMED_TOO * scores[k] - matches.get(k, 0))
    chief = [key for ranking in rankings[1:2] for key in ranking[:_CHIEF] if key in points]
    quoted = [key for key in question.cited.quoted if key in points]
    return list(dict.fromkeys([*quoted, *best[:_BEFORE_CHIEF], *chief, *best]))


def most_held(snapshot: Snapshot, subjects: Sequence[str], words: Iterable[str]) -> int:
    """The most of these words that any one verse on the subjects has."""
    lexicon, sought = Lexicon.of(snapshot), set(words)
    keys = (key for subject in subjects for key in ranked_verses(snapshot, subject))
    held = (lexicon.stems(key)[0] for key in keys)
    return max(
        (sum(stem(w) in own or lexicon.root(w) in own for w in sought) for own in held), default=0
    )


def _sought(question: Question) -> dict[str, float]:
    """The further words, and those of a name that is narrower than its entity, as "umrah" is."""
    narrower = (topic.term for topic in question.topics if not topic.is_label)
    labels = {
        stem(w) for i in question.ids for w in fold(" ".join(entities()[i].names[:2])).split()
    }
    words = (word for term in narrower for word in fold(term).split())
    telling = (word for word in words if word not in plain_words() or stem(word) in glossary())
    named = [word for word in telling if stem(word) not in labels]
    glossed = [word for word in question.skeleton.split() if stem(word) in glossary()]
    asked = {*question.asked.split()}
    each = _DETAIL / max(len(asked.intersection(question.details)), 1) ** _SHARING
    further = {
        word: _CUE if is_cue(word) else each if word in asked else _STORY
        for word in question.further
    }
    told = dict.fromkeys(telling_words(question.story), _STORY)
    return (
        told
        | dict.fromkeys(named + glossed, _NAME)
        | {word: max(weight, _NAME * (word in glossed)) for word, weight in further.items()}
    )


def _matches(lexicon: Lexicon, sought: dict[str, float], keys: list[str]) -> dict[str, float]:
    """How well each verse holds the words. One that most of these verses hold counts little."""
    total: dict[str, float] = {}
    for word, weight in sought.items():
        held = {key: score for key in keys if (score := _held(lexicon, word, key))}
        rarity = log(1 + len(keys) / (1 + len(held))) / log(1 + max(len(keys), 1) / 2)
        for key, score in held.items():
            total[key] = total.get(key, 0) + weight * score * (0.4 + 0.6 * min(rarity, 1))
    return total


def _held(lexicon: Lexicon, word: str, key: str) -> float:
    own, comment = lexicon.stems(key)
    plain = stem(word)
    kindred = own & glossary().get(plain, set())
    direct = max(plain in own, _BY_ROOT * (lexicon.root(word) in own))
    return (
        direct
        + _BY_COMMENT * (plain in comment)
        + _BY_GLOSSARY * sqrt(min(len(kindred), _MOST_KINDRED))
    )
