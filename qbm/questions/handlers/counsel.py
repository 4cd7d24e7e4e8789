"""Answers someone's own trouble with counsel and comfort."""

from collections.abc import Iterator, Sequence

from qbm.graph.snapshot import Snapshot
from qbm.lookup.evidence import rank_counsel, ranked_verses
from qbm.lookup.search.serving import ROLES, Need, serving
from qbm.messages import say
from qbm.questions.claims import ClaimWriter
from qbm.questions.inquiry import VERSE_CLAIMS, DraftAnswer
from qbm.questions.model import AnswerClaim
from qbm.questions.needs import REPENTANCE
from qbm.questions.wording import names
from qbm.registry import entities

CARE_RULE = "CARE_NOTICE"
CONSOLING = ("94:5", "94:6", "93:3", "2:186", "13:28", "39:53", "2:286", "12:87")
"""Verses that hold no blame, threat or demand to endure, whatever the danger is."""
_SURE = 0.5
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
    """None, unless the subject is sure and the search for the asker's own words agrees with it."""
    sure = [each for each, weight in need.subjects.items() if weight >= _SURE]
    sure = [each for each in sure if not need.unread[1:] or _is_a_trouble(snapshot, each)]
    serves = {each: set(serving(snapshot, each, need.wish)) for each in sure}
    keys = [key for key in related if any(key in verses for verses in serves.values())]
    if len(set(keys) & set(related[:_FIRST])) < _FIRST - 1:
        return None
    claims: list[AnswerClaim] = []
    for key in keys[:VERSE_CLAIMS]:
        about = (each for each in sure if key in serves[each])
        first = next(c for each in about for c in _claims(snapshot, each, need, key))
        if first not in claims:  # One counsel may span several verses.
            claims.append(first)
    subjects = [each for each in sure if serves[each] & set(keys)]
    good = need.wish == "own" and entities()[subjects[0]].sign > 0
    read_as = say(f"answer-asked-{'verses' if good else need.wish}", names=names(subjects[:2]))
    return DraftAnswer(claims, [say("answer-no-advice")], keys, entities=subjects, read_as=read_as)


def _is_a_trouble(snapshot: Snapshot, entity_id: str) -> bool:
    """Any story may name prayer or testimony in passing, and be about neither."""
    entity = entities()[entity_id]
    ill = entity.sign < 0 or bool(snapshot.counsel_for(entity_id))
    return ill or entity.node_type == "SITUATION" or entity_id == REPENTANCE


def _claims(snapshot: Snapshot, entity_id: str, need: Need, key: str) -> Iterator[AnswerClaim]:
    """What one verse prescribes for it, and then what the verse says of it."""
    writer = ClaimWriter(snapshot)
    for given in rank_counsel(snapshot, entity_id):
        if given.role in ROLES[need.wish] and key in given.stated_in:
            here = tuple(r for r in given.evidence_refs if not r.chunk_id and key in r.verse_keys)
            yield writer.edge(given.model_copy(update={"evidence_refs": here}))
    yield from map(writer.mention, ranked_verses(snapshot, entity_id).get(key, ()))
