"""A relation that the question asserts. One that the graph does not state is never granted."""

import re
from dataclasses import replace
from itertools import product

from qbm.discovery.paths import MAX_HOPS
from qbm.graph.judgement import Verdict, judge, may_follow
from qbm.graph.model import EdgeV3
from qbm.graph.vocabulary import PROMOTING, EdgeType
from qbm.questions.handlers.pairs import (
    UNASKED_HOPS,
    chains_between,
    edges_between,
    relationship,
    two_topics,
)
from qbm.questions.inquiry import Finding, Inquiry
from qbm.questions.intents import Intent
from qbm.questions.patterns import holds, is_all, table
from qbm.questions.question import Question, Topic, telling_words
from qbm.questions.worth import worth
from qbm.text.arabic import fold

_CHAINS = 5
_FEW_DETAILS, _SOME_DETAILS = 1, 2


def causation(inquiry: Inquiry) -> Finding | None:
    target = inquiry.intent.target
    if (
        target
        and worth(inquiry.snapshot, target.id) < 0
        and holds("<copes>", inquiry.question.skeleton)
    ):
        return relationship(inquiry)
    return _claimed(inquiry, "LEADS_TO")


def prevention(inquiry: Inquiry) -> Finding | None:
    return _claimed(inquiry, "PREVENTS")


def opposition(inquiry: Inquiry) -> Finding | None:
    return _claimed(inquiry, "OPPOSITE")


def chain(inquiry: Inquiry) -> Finding | None:
    source, target = inquiry.intent.source, inquiry.intent.target
    if not source or not target or source.id == target.id:
        return None
    found = chains_between(inquiry, source, target, MAX_HOPS)
    skeleton = inquiry.question.skeleton
    unearned = _is_final(target) or worth(inquiry.snapshot, source.id) < 0
    if unearned and _clash(inquiry, source, target):
        # Hops that each promote the next may still join a vice to a good end, which none earns.
        found = [hops for hops in found if len(hops) == 1 or hops[-1].edge_type not in PROMOTING]
    if holds("#\\d+ <4><prevent> <4><#>|<prevent> <#>", skeleton):
        found = [hops for hops in found if hops[-1].edge_type == "PREVENTS"]
    elif promoting := [hops for hops in found if hops[-1].edge_type in PROMOTING]:
        found = promoting
    elif holds("<promote>|an? <way> to", skeleton):
        return _claimed(inquiry, "LEADS_TO")
    stated, derived = [h for h in found if len(h) == 1], [h for h in found if len(h) > 1]
    return Finding([inquiry.write.chain(hops) for hops in stated + derived[:_CHAINS]])


def unrelated(inquiry: Inquiry) -> Finding | None:
    """That two things have nothing to do with each other. Any stated relation refutes it."""
    pair = two_topics(inquiry)
    if not pair:
        return None
    finding = inquiry.of_edges(edges_between(inquiry, *pair))
    finding.status = "contradicted" if finding.claims else "no_evidence"
    return finding


def requital(inquiry: Inquiry) -> Finding | None:
    """A deed and its end, where the end is itself the verb or is promised: "Allah loves liars"."""
    question = inquiry.question
    deed, end = sorted(question.topics, key=lambda topic: not topic.id.startswith("BEH"))
    before, *links, _ = _around_topics(question)
    if len(links) != 1 or deed.lacking or deed.is_broad or _hopes_for_pardon(question, deed, end):
        return None
    link = links[0]
    given = holds("<grants>", f"{before} {link}") or holds("^<verbal>", fold(end.term))
    given |= is_all("<asks>", before) and is_all("for|ل", link) and _is_final(end)
    if not given or not is_all("<bare_link>", f"{link} @".strip()):
        return None
    denied = holds("<denied>", question.skeleton) != (holds("<not>", link) and not end.lacking)
    asked = replace(inquiry, intent=Intent("requital", source=deed, target=end, negated=denied))
    finding = _claimed(asked, "LEADS_TO")
    # A likely premise that no relation states is still worth the verses on its subject.
    unlikely = _clash(inquiry, deed, end) != (denied != end.lacking)
    return finding if finding and (finding.claims or unlikely) else None


def mismatch(inquiry: Inquiry) -> Finding | None:
    """A virtue beside a bad end, or a vice beside a good one, with no word that parts them."""
    question = inquiry.question
    if len(_around_topics(question)) != 3 or len(question.details) > _SOME_DETAILS:
        return None
    deed, end = sorted(question.topics, key=lambda topic: not topic.id.startswith("BEH"))
    own = question.asked != question.folded
    if own or deed.is_broad or deed.lacking or end.lacking or not _clash(inquiry, deed, end):
        return None
    if not (_is_final(end) or holds("<marks>", question.skeleton)):
        return None
    if holds("<hinders>", question.skeleton):
        return None
    asked = replace(inquiry, intent=Intent("mismatch", source=deed, target=end))
    return _claimed(asked, "LEADS_TO")


def _hopes_for_pardon(question: Question, deed: Topic, end: Topic) -> bool:
    """To ask whether a sin may be forgiven is to assume nothing."""
    asks = holds("^<asks>", question.asked) or question.asked != question.folded or deed.is_guessed
    return asks and end.id[4:] in table("reading")["worth"]["pardon"].split()


def premise(inquiry: Inquiry) -> Finding | None:
    """Two things in one proposition, joined by an unknown verb. Only a stated relation answers."""
    question, source, target = inquiry.question, inquiry.intent.source, inquiry.intent.target
    if not source or not target or source.id == target.id or source.lacking:
        return None
    if _earns_its_contrary(inquiry, source, target):
        return causation(inquiry)
    before, link, *_ = _around_topics(question)
    incidental = any(topic.agent or topic.is_broad or topic.lacking for topic in (source, target))
    if incidental or question.only_confides or holds("<on_subject>$", before):
        return None
    if not _has_verb(before, link):
        return None
    hinders = holds("<away>", link)
    finding = _claimed(inquiry, "PREVENTS" if hinders else "LEADS_TO")
    if not finding:
        return None
    if finding.claims and finding.status == "answered" and _has_unknown_verb(question, link):
        # The verb may mean the contrary of the stated relation, so that is only shown.
        finding.status = "ambiguous"
        finding.notes.append(inquiry.words.say("unread_link", source.id, target.id))
    else:
        reading = inquiry.words.phrase(
            "PREVENTS" if hinders else "LEADS_TO", source.id, target.id, joint=""
        )
        finding.notes.append(inquiry.words.say("link_read_as", reading=reading))
    return finding


def _around_topics(question: Question) -> list[str]:
    return [words.strip() for words in re.split(r"#\d+", question.skeleton)]


def _has_verb(before: str, link: str) -> bool:
    """Names that are only strung together, as in a search box, assert nothing."""
    words = " ".join(telling_words(link))
    if words and holds("<asks>|<asserts>", f"{before} {link}"):
        return True
    return holds("<inflected>", words) or holds("[أيت]\\w{3,}$", before)


def _has_unknown_verb(question: Question, link: str) -> bool:
    return bool(question.details) and not holds("<gains>", link)


def _clash(inquiry: Inquiry, source: Topic, target: Topic) -> bool:
    """Whether one is wanted and the other shunned."""
    return worth(inquiry.snapshot, source.id) * worth(inquiry.snapshot, target.id) < 0


def _is_final(end: Topic) -> bool:
    return end.id[4:] in table("reading")["worth"]["final"].split()


def _earns_its_contrary(inquiry: Inquiry, source: Topic, target: Topic) -> bool:
    """Whether a virtue is set before a bad end, or a vice before a good one."""
    plain = len(inquiry.question.details) <= _FEW_DETAILS
    return (
        _is_final(target)
        and plain
        and source.id.startswith("BEH")
        and _clash(inquiry, source, target)
    )


def _claimed(inquiry: Inquiry, edge_type: EdgeType) -> Finding | None:
    source, target = inquiry.intent.source, inquiry.intent.target
    if not source or not target or source.id == target.id:
        return None
    if holds("<wants_words>", inquiry.question.folded):
        return None
    if (
        target.lacking
        and not (target.id.startswith("BEH") and target.is_guessed)
        and edge_type == "LEADS_TO"
    ):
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
        return _refuted_elsewhere(inquiry, edge_type) or _unstated(
            inquiry, source, edge_type, target
        )
    # What holds only with further conditions does not outweigh a contrary that holds alone.
    granted = bool(stated) and (
        not all(e.conditional for e in stated) or all(e.conditional for e in contrary)
    )
    finding = inquiry.of_edges(stated + contrary if granted else contrary + stated)
    if not inquiry.question.sources:
        finding.verse_keys = inquiry.ranked([source.id], finding.verse_keys)
    if granted == inquiry.intent.negated:
        finding.status = "contradicted"
    elif granted and edge_type in PROMOTING and holds("<how>", inquiry.question.skeleton):
        found = chains_between(inquiry, source, target, UNASKED_HOPS)
        derived = [hops for hops in found if len(hops) > 1 and hops[-1].edge_type in PROMOTING]
        finding.claims += map(inquiry.write.chain, derived[:2])
    return finding


def _refuted_elsewhere(inquiry: Inquiry, edge_type: EdgeType) -> Finding | None:
    """What is ascribed to a commentator who is silent, and is contrary to the other sources."""
    if not inquiry.question.sources:
        return None
    finding = _claimed(replace(inquiry, question=replace(inquiry.question, sources=())), edge_type)
    return finding if finding and finding.status == "contradicted" else None


def _to_the_opposite(inquiry: Inquiry, source: Topic, target: Topic) -> list[EdgeV3]:
    """That a virtue leads to Paradise tells against its leading to the Fire, and so for a vice."""
    if not _clash(inquiry, source, target):
        return []
    pairs = [pair.split() for pair in table("reading")["worth"]["opposite_ends"]]
    opposites = {end for pair in pairs if target.id in pair for end in pair} - {target.id}
    return [edge for edge in inquiry.outgoing(source, PROMOTING) if edge.target in opposites]


def _stating(
    inquiry: Inquiry, source: Topic, edge_type: EdgeType, target: Topic, verdict: Verdict
) -> list[EdgeV3]:
    ends = product(source.readings, target.readings)
    judgements = (judge(inquiry.snapshot, a, edge_type, b) for a, b in ends)
    edges = inquiry.edges(e for j in judgements if j.verdict == verdict for e in j.edges)
    if verdict == "contradicted" and may_follow(inquiry.snapshot, source.id, target.id):
        return edges if any(edge.edge_type != "OPPOSITE" for edge in edges) else []
    return edges


def _unstated(inquiry: Inquiry, source: Topic, edge_type: EdgeType, target: Topic) -> Finding:
    """A chain answers "how", if its ends fit together. It never answers "whether" or "where"."""
    words, snapshot = inquiry.words, inquiry.snapshot
    sign = 1 if edge_type in PROMOTING else -1
    fitting = worth(snapshot, source.id) * worth(snapshot, target.id) * sign > 0
    found = [
        hops
        for hops in chains_between(inquiry, source, target, UNASKED_HOPS)
        if fitting and edge_type != "OPPOSITE" and (hops[-1].edge_type in PROMOTING) == (sign > 0)
    ]
    question = inquiry.question
    wants_text = question.cited.reference or holds("<in_the_text>", question.skeleton)
    if found and holds("<how>", question.skeleton) and not (inquiry.intent.negated or wants_text):
        return Finding([inquiry.write.chain(hops) for hops in found[:_CHAINS]])
    notes = [
        words.say("reverse", relation=inquiry.write.relation(edge, refs[0].jointly_with))
        for edge in edges_between(inquiry, target, source)[:1]
        if edge.source in target.readings and (refs := inquiry.write.evidence(edge))
    ]
    notes += [words.say("chain_exists", source.id, target.id)] * bool(found)
    return Finding(notes=notes, verse_keys=inquiry.ranked([source.id]))
