"""How two things bear on each other. A premise that the graph does not state is never granted."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import combinations, product

from qbm.answering.inquiry import Finding, Inquiry, cited_verses
from qbm.answering.model import Claim
from qbm.answering.patterns import holds, table
from qbm.answering.question import Topic
from qbm.answering.worth import worth
from qbm.discovery.paths import MAX_HOPS, find_paths
from qbm.graph.model import EdgeV3
from qbm.graph.vocabulary import EDGE_TYPES, PROMOTING, EdgeType
from qbm.mastery.judgement import Verdict, judge

_CHAINS = 5
_CANDIDATES = 30
_UNASKED_HOPS = 3
_TOGETHER = 5
_FEW_DETAILS = 1
_MOST_RELATED = 5


def edges_between(inquiry: Inquiry, first: Topic, second: Topic) -> list[EdgeV3]:
    if first.id == second.id:
        return []
    onward = (e for e in inquiry.outgoing(first, EDGE_TYPES) if e.target in second.readings)
    back = (e for e in inquiry.incoming(first, EDGE_TYPES) if e.source in second.readings)
    return [*onward, *back]


def causation(inquiry: Inquiry) -> Finding | None:
    return _claimed(inquiry, "LEADS_TO")


def premise(inquiry: Inquiry) -> Finding | None:
    """A virtue set before a bad end, or a vice before a good one, in whatever words."""
    source, target = inquiry.intent.source, inquiry.intent.target
    if not source or not target or len(inquiry.question.details) > _FEW_DETAILS:
        return None
    clash = worth(inquiry.snapshot, source.id) * worth(inquiry.snapshot, target.id) < 0
    final = target.id[4:] in table("reading")["worth"]["final"].split()
    meant = source.id.startswith("BEH") and not source.lacking
    return causation(inquiry) if clash and final and meant else None


def prevention(inquiry: Inquiry) -> Finding | None:
    return _claimed(inquiry, "PREVENTS")


def opposition(inquiry: Inquiry) -> Finding | None:
    return _claimed(inquiry, "OPPOSITE")


def chain(inquiry: Inquiry) -> Finding | None:
    source, target = inquiry.intent.source, inquiry.intent.target
    if not source or not target or source.id == target.id:
        return None
    found = _chains(inquiry, source, target, MAX_HOPS)
    skeleton = inquiry.question.skeleton
    if holds("#\\d+ <4><prevent> <4><#>|<prevent> <#>", skeleton):
        found = [hops for hops in found if hops[-1].edge_type == "PREVENTS"]
    elif promoting := [hops for hops in found if hops[-1].edge_type in PROMOTING]:
        found = promoting
    elif holds("<promote>", skeleton):
        return _claimed(inquiry, "LEADS_TO")
    stated, derived = [h for h in found if len(h) == 1], [h for h in found if len(h) > 1]
    return Finding([inquiry.write.chain(hops) for hops in stated + derived[:_CHAINS]])


def relationship(inquiry: Inquiry) -> Finding | None:
    pair = two_topics(inquiry)
    if not pair:
        return None
    pairs = combinations(inquiry.question.topics[:_MOST_RELATED], 2)
    edges = {edge.id: edge for two in pairs for edge in edges_between(inquiry, *two)}
    finding = inquiry.of_edges(list(edges.values()))
    if not finding.claims:
        found = _chains(inquiry, *pair, _UNASKED_HOPS) + _chains(inquiry, *pair[::-1], 2)
        finding.claims = [inquiry.write.chain(hops) for hops in sorted(found, key=len)[:2]]
    shared = together(inquiry, *pair)
    if shared and not finding.verse_keys:
        finding.notes.append(inquiry.words.say("only_together"))
    keys = finding.verse_keys + cited_verses(shared) + cited_verses(finding.claims)
    finding.claims += shared
    finding.verse_keys = list(dict.fromkeys(keys))
    return finding


def two_topics(inquiry: Inquiry) -> tuple[Topic, Topic] | None:
    first, *others = inquiry.question.topics
    return next(((first, other) for other in others if other.id != first.id), None)


def together(inquiry: Inquiry, first: Topic, second: Topic) -> list[Claim]:
    """The verses that name both, each in words of its own."""
    keys = [
        mention.verse_key for mention in inquiry.mentions(second.id, inquiry.ranked([first.id]))
    ]
    claims: list[Claim] = []
    for a, b in zip(
        inquiry.mentions(first.id, keys), inquiry.mentions(second.id, keys), strict=True
    ):
        if a.char_start != b.char_start and len(claims) < _TOGETHER:
            place = inquiry.words.places([a.verse_key])
            text = inquiry.words.say("together", first.id, second.id, place=place)
            claims.append(inquiry.write.of_mentions(text, [a], [first.id, second.id]))
    return claims


def _claimed(inquiry: Inquiry, edge_type: EdgeType) -> Finding | None:
    source, target = inquiry.intent.source, inquiry.intent.target
    if not source or not target or source.id == target.id:
        return None
    if target.lacking and target.id.startswith("CSQ") and edge_type == "LEADS_TO":
        target, edge_type = replace(target, lacking=False), "PREVENTS"
    if source.lacking or target.lacking:
        return Finding(
            notes=[inquiry.words.say("absence", (source if source.lacking else target).id)]
        )
    stated = _stating(inquiry, source, edge_type, target, "supported")
    contrary = _stating(inquiry, source, edge_type, target, "contradicted")
    if edge_type != "OPPOSITE":
        other: EdgeType = "LEADS_TO" if edge_type == "PREVENTS" else "PREVENTS"
        contrary = inquiry.edges(contrary + _stating(inquiry, source, other, target, "supported"))
    if not stated and not contrary and edge_type in PROMOTING:
        contrary = _to_the_opposite(inquiry, source, target)
    if not stated and not contrary:
        return _unstated(inquiry, source, edge_type, target)
    # What holds only with further conditions does not outweigh a contrary that holds alone.
    granted = bool(stated) and (
        not all(e.conditional for e in stated) or all(e.conditional for e in contrary)
    )
    finding = inquiry.of_edges(stated + contrary if granted else contrary + stated)
    if granted == inquiry.intent.negated:
        finding.status = "contradicted"
    elif granted and edge_type in PROMOTING and holds("<how>", inquiry.question.skeleton):
        found = _chains(inquiry, source, target, _UNASKED_HOPS)
        derived = [hops for hops in found if len(hops) > 1 and hops[-1].edge_type in PROMOTING]
        finding.claims += map(inquiry.write.chain, derived[:2])
    return finding


def _to_the_opposite(inquiry: Inquiry, source: Topic, target: Topic) -> list[EdgeV3]:
    """That a virtue leads to Paradise tells against its leading to the Fire, and so for a vice."""
    if worth(inquiry.snapshot, source.id) * worth(inquiry.snapshot, target.id) >= 0:
        return []
    pairs = [pair.split() for pair in table("reading")["worth"]["opposite_ends"]]
    opposites = {end for pair in pairs if target.id in pair for end in pair} - {target.id}
    return [edge for edge in inquiry.outgoing(source, PROMOTING) if edge.target in opposites]


def _stating(
    inquiry: Inquiry, source: Topic, edge_type: EdgeType, target: Topic, verdict: Verdict
) -> list[EdgeV3]:
    ends = product(source.readings, target.readings)
    judgements = (judge(inquiry.snapshot, a, edge_type, b) for a, b in ends)
    return inquiry.edges(e for j in judgements if j.verdict == verdict for e in j.edges)


def _unstated(inquiry: Inquiry, source: Topic, edge_type: EdgeType, target: Topic) -> Finding:
    """A chain answers "how", if its ends fit together. It never answers "whether"."""
    words, snapshot = inquiry.words, inquiry.snapshot
    sign = 1 if edge_type in PROMOTING else -1
    fitting = worth(snapshot, source.id) * worth(snapshot, target.id) * sign > 0
    found = [
        hops
        for hops in _chains(inquiry, source, target, _UNASKED_HOPS)
        if fitting and edge_type != "OPPOSITE" and (hops[-1].edge_type in PROMOTING) == (sign > 0)
    ]
    if found and holds("<how>", inquiry.question.skeleton) and not inquiry.intent.negated:
        return Finding([inquiry.write.chain(hops) for hops in found[:_CHAINS]])
    notes = [
        words.say("reverse", relation=inquiry.write.relation(edge, refs[0].jointly_with))
        for edge in edges_between(inquiry, target, source)[:1]
        if edge.source in target.readings and (refs := inquiry.write.evidence(edge))
    ]
    return Finding(notes=notes + [words.say("chain_exists", source.id, target.id)] * bool(found))


def _chains(inquiry: Inquiry, source: Topic, target: Topic, hops: int) -> list[Sequence[EdgeV3]]:
    found = find_paths(inquiry.snapshot, source.id, target.id, 1, hops, _CANDIDATES).chains
    return [chain for chain in found if all(map(inquiry.write.evidence, chain))]
