"""Questions about the graph as a whole: bridges, communities, motifs, rankings and hypotheses."""

from collections import defaultdict
from collections.abc import Callable, Collection, Sequence
from itertools import pairwise

from qbm.discovery.results import Evidence
from qbm.discovery.served import lag, read_findings, read_hypotheses
from qbm.graph.model import EdgeV3
from qbm.graph.ranking import weakness
from qbm.graph.snapshot import Snapshot
from qbm.graph.standing import LINKING_TYPES
from qbm.graph.vocabulary import PROMOTING
from qbm.lookup.evidence import ranked_verses
from qbm.messages import say
from qbm.questions.claims import COUNT_RULE
from qbm.questions.inquiry import DraftAnswer, Inquiry
from qbm.questions.model import AnswerClaim
from qbm.questions.patterns import holds, table
from qbm.questions.roles import sign_of
from qbm.questions.wording import clause, sentence
from qbm.registry import type_of
from qbm.registry.relations import phrases_of

_SHOWN = 10
_OF_EACH = 3
_MEASURES: dict[str, Callable[[Snapshot, str], Collection[object]]] = {
    "verses": lambda snapshot, i: list(ranked_verses(snapshot, i)),
    "meccan": lambda snapshot, i: _revealed(snapshot, i, meccan=True),
    "medinan": lambda snapshot, i: _revealed(snapshot, i, meccan=False),
    "relations": lambda snapshot, i: snapshot.edges_from(i) + snapshot.edges_to(i),
    "outgoing": lambda snapshot, i: {e.target for e in _causal(snapshot.edges_from(i))},
    "incoming": lambda snapshot, i: {e.source for e in _causal(snapshot.edges_to(i))},
    "outcomes": lambda snapshot, i: _causal(snapshot.edges_to(i)),
}


def bridges(inquiry: Inquiry) -> DraftAnswer:
    ranked = list(enumerate(read_findings(inquiry.snapshot).bridges, start=1))
    named = set(inquiry.question.ids)
    if len(named) > 1:
        ranked = [(n, b) for n, b in ranked if named <= {*b.promoted_by, *b.promotes}]
    elif named:
        ranked = [(n, b) for n, b in ranked if b.id in named]
    claims = []
    for rank, bridge in ranked[:_SHOWN]:
        text = sentence("answer-bridge", bridge.id, rank=rank)
        claims.append(_resting_on(inquiry, text, bridge.examples, bridge.rule_id, [bridge.id]))
    return _discovered(inquiry, claims, len(ranked))


def communities(inquiry: Inquiry) -> DraftAnswer:
    named = set(inquiry.question.behaviors)
    claims = []
    for community in read_findings(inquiry.snapshot).communities:
        if not named or named.intersection(community.members):
            text = say("answer-community", members=phrases_of(community.members))
            members, rules = community.members, [community.rule_id]
            mentions = [m for i in members for m in inquiry.mentions(i, community.verse_keys)]
            claims.append(inquiry.write.of_mentions(text, mentions, members, rules))
    return _discovered(inquiry, claims)


def motifs(inquiry: Inquiry) -> DraftAnswer:
    named, claims = set(inquiry.question.ids), []
    for motif in read_findings(inquiry.snapshot).motifs:
        for example in [e for e in motif.examples if not named or named & set(e.nodes)][:1]:
            hops = inquiry.write.hops(_edges(inquiry, [example]))
            text = say("answer-motif", total=motif.support, hops=hops)
            claims.append(_resting_on(inquiry, text, [example], motif.rule_id, example.nodes))
    return _discovered(inquiry, claims)


def loops(inquiry: Inquiry) -> DraftAnswer:
    """Two or three behaviours that promote one another in a circle."""
    snapshot, named = inquiry.snapshot, set(inquiry.question.ids)
    promoting = (e for e in snapshot.graph.edges if e.edge_type in PROMOTING)
    hop = {
        (edge.source, edge.target): edge
        for edge in reversed(inquiry.edges(promoting))
        if type_of(edge.source) in LINKING_TYPES
    }
    onward = defaultdict(list)
    for a, b in sorted(hop):
        onward[a].append(b)
    circles = [[a, b] for a, b in hop if a < b and (b, a) in hop]
    circles += [[a, b, c] for a, b in hop for c in onward[b] if a < min(b, c) and (c, a) in hop]
    wanted = _wanted_worth(inquiry)
    found = [
        [hop[pair] for pair in pairwise([*circle, circle[0]])]
        for circle in circles
        if named <= set(circle) and wanted in (0, sign_of(circle[0]))
    ]
    found.sort(key=lambda hops: (len(hops), max(map(weakness, hops))))
    return DraftAnswer(
        [inquiry.write.chain(h) for h in found[:_SHOWN]], inquiry.cut(len(found), _SHOWN)
    )


def hypotheses(inquiry: Inquiry) -> DraftAnswer:
    snapshot, named = inquiry.snapshot, set(inquiry.question.ids)
    found = [
        (hypothesis, claim)
        for hypothesis in read_hypotheses(snapshot)
        for claim in hypothesis.claims[:1]
        if named <= {claim.source, claim.target}
    ]
    found.sort(key=lambda pair: pair[0].hypothesis_type != "link_prediction")
    claims = [
        AnswerClaim(
            text=say(
                "answer-hypothesis",
                guess=clause(f"answer-guess-{claim.sign}", claim.source, claim.target),
            ),
            rule_ids=[hypothesis.rule_id],
            entity_ids=[claim.source, claim.target],
            hypothesis=True,
        )
        for hypothesis, claim in found[:_SHOWN]
    ]
    return DraftAnswer(
        claims, [say("answer-hypothetical"), *lag(snapshot), *inquiry.cut(len(found), _SHOWN)]
    )


def ranking(inquiry: Inquiry) -> DraftAnswer | None:
    snapshot, skeleton = inquiry.snapshot, inquiry.question.skeleton
    asked = [name for name, cues in table("intents")["measures"].items() if holds(cues, skeleton)]
    if inquiry.question.topics or inquiry.question.agents or not asked:
        return None
    measure = asked[0]
    wanted = _wanted_worth(inquiry)
    totals = {
        entity_id: len(_MEASURES[measure](snapshot, entity_id))
        for entity_id in snapshot.nodes
        if type_of(entity_id) == ("CONSEQUENCE" if measure == "outcomes" else "BEHAVIOR")
        and wanted in (0, sign_of(entity_id))
    }
    order = sorted(totals, key=totals.__getitem__, reverse=not holds("<least>", skeleton))
    claims = [
        inquiry.write.of_mentions(
            sentence(f"answer-rank-{measure}", entity_id, rank=rank, total=totals[entity_id]),
            inquiry.mentions(entity_id, list(ranked_verses(snapshot, entity_id))[:1]),
            [entity_id],
            [COUNT_RULE],
        )
        for rank, entity_id in enumerate(order[:_SHOWN], start=1)
    ]
    return _measured(inquiry, claims, len(order))


def overview(inquiry: Inquiry) -> DraftAnswer:
    """The first few findings of each kind."""
    kinds = (bridges(inquiry), communities(inquiry), motifs(inquiry))
    return _discovered(inquiry, [claim for kind in kinds for claim in kind.claims[:_OF_EACH]])


def _wanted_worth(inquiry: Inquiry) -> int:
    return holds("<virtues>", inquiry.question.skeleton) - holds(
        "<vices>", inquiry.question.skeleton
    )


def _revealed(snapshot: Snapshot, entity_id: str, *, meccan: bool) -> list[str]:
    return [k for k in ranked_verses(snapshot, entity_id) if snapshot.verses[k].meccan == meccan]


def _causal(edges: list[EdgeV3]) -> list[EdgeV3]:
    return [edge for edge in edges if edge.edge_type != "OPPOSITE"]


def _edges(inquiry: Inquiry, examples: Sequence[Evidence]) -> list[EdgeV3]:
    edges = (inquiry.snapshot.edges[i] for example in examples[:1] for i in example.edge_ids)
    return [edge for edge in edges if inquiry.write.evidence(edge)]


def _resting_on(
    inquiry: Inquiry, text: str, examples: Sequence[Evidence], rule: str, about: list[str]
) -> AnswerClaim:
    claim = inquiry.write.of_edges(text, _edges(inquiry, examples), rules=[rule])
    return claim.model_copy(update={"entity_ids": list(dict.fromkeys(about + claim.entity_ids))})


def _discovered(inquiry: Inquiry, claims: list[AnswerClaim], total: int = 0) -> DraftAnswer:
    notes = [say("answer-measured"), *lag(inquiry.snapshot), *inquiry.cut(total, _SHOWN)]
    return DraftAnswer(claims, notes)


def _measured(inquiry: Inquiry, claims: list[AnswerClaim], total: int = 0) -> DraftAnswer:
    return DraftAnswer(claims, [say("answer-measured"), *inquiry.cut(total, _SHOWN)])
