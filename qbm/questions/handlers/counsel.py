"""Answers someone's own trouble with counsel and comfort."""

from collections.abc import Iterator, Sequence

from qbm.graph.snapshot import Snapshot
from qbm.lookup.evidence import rank_counsel, ranked_verses
from qbm.lookup.search.serving import ROLES, Need, serving
from qbm.messages import say
from qbm.questions.claims import ClaimWriter
from qbm.questions.inquiry import VERSE_CLAIMS, DraftAnswer
from qbm.questions.model import AnswerClaim
from qbm.questions.needs import NAMED
from qbm.registry import entities
from qbm.registry.relations import phrases_of

CARE_RULE = "CARE_NOTICE"
CONSOLING = ("94:5", "94:6", "93:3", "2:186", "39:53", "13:28", "2:286", "12:87")
"""Verses that hold no blame, threat or demand to endure, whatever the danger is."""
_SURE = 0.39
_FIRST = 3


def care(snapshot: Snapshot, helpline: str | None) -> DraftAnswer:
    """A plain line that urges the asker to get help, and nothing else but comfort."""
    line = " ".join(
        filter(None, [say("answer-care"), helpline and say("answer-helpline", line=helpline)])
    )
    writer = ClaimWriter(snapshot)
    claims = [AnswerClaim(text=line, rule_ids=[CARE_RULE]), *map(writer.shown, CONSOLING)]
    return DraftAnswer(claims, verse_keys=list(CONSOLING), read_as=say("answer-asked-care"))


def counsel(snapshot: Snapshot, need: Need, related: Sequence[str]) -> DraftAnswer | None:
    """None, unless a subject is sure, and the best verses found are among its own."""
    best, serves = related[:_FIRST], dict[str, set[str]]()
    for each, weight in need.subjects.items():
        if weight >= (NAMED if each in need.named else _SURE):
            linked = ranked_verses(snapshot, each).keys() & best
            verses = {*serving(snapshot, each, need.wish), *linked}
            if len(verses.intersection(best)) > 1 or (weight > NAMED and verses & {*best[:1]}):
                serves[each] = verses
    sure = list(serves)
    if not (keys := [key for key in related if any(key in each for each in serves.values())]):
        return None
    claims: list[AnswerClaim] = []
    for key in keys[:VERSE_CLAIMS]:
        about = (each for each in sure if key in serves[each])
        first = next(c for each in about for c in _claims(snapshot, each, need, key))
        if first not in claims:  # One counsel may span several verses.
            claims.append(first)
    plain = need.wish == "topic" or (need.wish == "own" and entities()[sure[0]].sign > 0)
    read_as = say(f"answer-asked-{'verses' if plain else need.wish}", names=phrases_of(sure[:2]))
    notes = [say("answer-no-advice")] * (need.wish != "topic")
    return DraftAnswer(claims, notes, keys, entities=sure, read_as=read_as)


def _claims(snapshot: Snapshot, entity_id: str, need: Need, key: str) -> Iterator[AnswerClaim]:
    """What one verse prescribes for it, and then what the verse says of it."""
    writer = ClaimWriter(snapshot)
    for given in rank_counsel(snapshot, entity_id):
        if given.role in ROLES[need.wish] and key in given.stated_in:
            here = tuple(r for r in given.evidence_refs if not r.chunk_id and key in r.verse_keys)
            yield writer.edge(given.model_copy(update={"evidence_refs": here}))
    yield from map(writer.mention, ranked_verses(snapshot, entity_id).get(key, ()))
