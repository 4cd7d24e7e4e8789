"""Which of an entity's verses serve a person, by what they need. This guides ranking alone."""

from collections.abc import Iterable, Sequence
from functools import partial
from itertools import zip_longest
from typing import NamedTuple

from qbm.graph.snapshot import Snapshot
from qbm.language.names import subjects_in
from qbm.lookup.evidence import rank_counsel, ranked_verses
from qbm.lookup.search.ledgers import Wish
from qbm.lookup.search.recognition import recognise
from qbm.lookup.search.retrieval import Scored, mended, retrieve
from qbm.lookup.search.subjects import Meant, subjects
from qbm.lookup.search.terms import content_words
from qbm.registry import entities

PERSONAL: tuple[Wish, ...] = ("own", "wronged", "mercy")
ROLES: dict[Wish, tuple[str, ...]] = {
    "topic": (),
    "own": ("in_oneself", "befalls"),
    "wronged": ("from_others", "befalls"),
    "mercy": ("in_oneself", "befalls"),
}
_THREATS = {"CSQ_NAAR", "CSQ_ADHAB", "CSQ_LANA", "CSQ_GHADAB", "CSQ_HALAK", "CSQ_LEGAL_PENALTY"}
_KIND = ("consoled", "commanded", "praised", "permitted")
_NAME_WEIGHT, _NAMED = 4.0, 0.3
_FAVOUR, _HALVED_AT, _DEPTH = 0.55, 4, 25
_HARSH = 0.45
_CONCERN = 1.5
_IN_A_STORY = 0.6
"""How much less a verse's words count in someone's own story, which has many by chance."""


class Need(NamedTuple):
    wish: Wish
    subjects: dict[str, float]
    """Best first, each with how sure it is, up to 1."""
    named: tuple[str, ...] = ()
    """The entities that the asker's words name outright."""


def _meant_by(snapshot: Snapshot, text: str) -> list[Meant]:
    """What the text puts in other words, and then what it names besides."""
    found = subjects(text, partial(mended, snapshot))
    for name in subjects_in(text):
        words = frozenset(content_words(text[name.start : name.end]))
        if words and not any(words < other.words for other in found):
            weight = _NAME_WEIGHT * len(words)
            found.append(Meant(name.entity_ids[0], weight, words, name.start, name.end, True, True))
    return sorted(found, key=lambda meant: -meant.score)


def topical(snapshot: Snapshot, text: str) -> Need:
    """A subject is as sure as the share of the words that it accounts for."""
    words, sure = set(content_words(text)), dict[str, float]()
    for meant in _meant_by(snapshot, text):
        share = len(meant.words & words) / max(len(words), 1)
        sure.setdefault(meant.entity_id, max(share**1.5, _NAMED * meant.whole))
    return Need("topic", sure)


def serving(snapshot: Snapshot, entity_id: str, wish: Wish) -> list[str]:
    """Best first. For someone's own trouble, counsel and comfort, and not blame."""
    entity, linked = entities()[entity_id], ranked_verses(snapshot, entity_id)
    if wish == "topic":
        return list(linked)
    given = (each for each in rank_counsel(snapshot, entity_id) if each.role in ROLES[wish])
    counsel = in_turns(each.stated_in for each in given)
    if entity.node_type == "SITUATION" or entity.sign > 0:
        return in_turns([[*linked], counsel]) if entity.sign > 0 else [*linked, *counsel]
    stances = (*_KIND, "forbidden") if wish == "own" else _KIND
    own = [key for key, found in linked.items() if any(m.stance in stances for m in found)]
    return in_turns([counsel, own])


def related(snapshot: Snapshot, text: str, need: Need, limit: int) -> list[Scored]:
    """By the text's words, the concerns that it is like, and the graph's verses for its need."""
    found, favoured = recognise(snapshot, text), _favoured(snapshot, need)
    personal, points = found.share_of(*PERSONAL), dict(favoured)
    if need.wish == "topic":
        personal /= 2
        points = {key: (1 - personal) * gain for key, gain in points.items()}
    weight = _CONCERN * (1 - found.strange * (1 - personal))
    for key, gain in found.verses().items():
        points[key] = points.get(key, 0) + weight * gain
    damped: dict[str, float] = {}
    if need.wish != "topic":  # A person in trouble is spared the verses that threaten or blame.
        meant = (key for concern, _ in found.shares[:1] for key in concern.verses)
        spared = {*meant, *favoured}
        damped = dict.fromkeys(snapshot.memo("harsh", lambda: _harsh(snapshot)) - spared, _HARSH)
    return retrieve(snapshot, text, limit, points, damped, 1 - _IN_A_STORY * personal)


def _favoured(snapshot: Snapshot, need: Need) -> dict[str, float]:
    points: dict[str, float] = {}
    for entity_id, sure in need.subjects.items():
        keys = dict.fromkeys(serving(snapshot, entity_id, need.wish))
        for place, key in enumerate(list(keys)[:_DEPTH]):
            gain = _FAVOUR * sure * _HALVED_AT / (_HALVED_AT + place)
            points[key] = max(points.get(key, 0), gain) + min(points.get(key, 0), gain) / 2
    return points


def _harsh(snapshot: Snapshot) -> set[str]:
    mentions = snapshot.graph.mentions
    hard = {m.verse_key for m in mentions if m.entity_id in _THREATS or m.stance == "blamed"}
    return hard - {mention.verse_key for mention in mentions if mention.stance == "consoled"}


def in_turns(rankings: Iterable[Sequence[str]]) -> list[str]:
    """The first of each, then the second of each, and so on, without repeats."""
    return list(dict.fromkeys(key for keys in zip_longest(*rankings) for key in keys if key))
