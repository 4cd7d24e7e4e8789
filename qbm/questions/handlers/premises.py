"""A relation that the question asserts. One that the graph does not state is never granted."""

import re
from dataclasses import replace

from qbm.discovery.paths import MAX_HOPS
from qbm.graph.judgement import Judgement, goes_against_valence, judge
from qbm.graph.vocabulary import PROMOTING, EdgeType
from qbm.graph.wording import reasons, relation_of, stated
from qbm.language.assertions import Assertion
from qbm.language.tokens import entity_token
from qbm.messages import say
from qbm.questions.handlers.pairs import chains_between, edges_between, relationship, two_topics
from qbm.questions.inquiry import DraftAnswer, Inquiry
from qbm.questions.intents import Intent
from qbm.questions.patterns import holds, is_all, table
from qbm.questions.question import Question, Topic, telling_words
from qbm.questions.roles import sign_of
from qbm.questions.wording import sentence
from qbm.registry.relations import relation_in_words
from qbm.text.arabic import fold

_CHAINS = 5
_INTENTS = {"PREVENTS": "prevention", "OPPOSITE": "opposition"}
_HOPED_FOR = ("CSQ_MAGHFIRA", "CSQ_RAHMA")
_FEW_DETAILS, _SOME_DETAILS = 1, 2


def asserted(inquiry: Inquiry) -> DraftAnswer | None:
    """A question that is nothing but a claim."""
    claim = inquiry.question.assertion
    if not claim or _copes(inquiry, claim.targets[0]):
        return None
    intent = _INTENTS.get(claim.edge_type, "causation")
    ends = [claim.sources[0], claim.targets[0]]
    return replace(_judged(inquiry, claim), intent=intent, entities=ends)


def causation(inquiry: Inquiry) -> DraftAnswer | None:
    target = inquiry.intent.target
    if target and _copes(inquiry, target.id):
        return relationship(inquiry)
    return _claimed(inquiry, "LEADS_TO")


def _copes(inquiry: Inquiry, target: str) -> bool:
    """Whether it asks what helps one to bear a thing, and not what brings it about."""
    return sign_of(target) <= 0 and holds("<copes>", inquiry.question.skeleton)


def prevention(inquiry: Inquiry) -> DraftAnswer | None:
    return _claimed(inquiry, "PREVENTS")


def opposition(inquiry: Inquiry) -> DraftAnswer | None:
    return _claimed(inquiry, "OPPOSITE")


def chain(inquiry: Inquiry) -> DraftAnswer | None:
    source, target = inquiry.intent.source, inquiry.intent.target
    if not source or not target or source.id == target.id:
        return None
    found = chains_between(inquiry, source.id, target.id, MAX_HOPS)
    skeleton = inquiry.question.skeleton
    unearned = _is_final(target) or source.sign < 0
    if unearned and _clash(source, target):
        # Hops that each promote the next may still join a vice to a good end, which none earns.
        found = [hops for hops in found if len(hops) == 1 or hops[-1].edge_type not in PROMOTING]
    if holds("#\\d+ <4><prevent> <4><name>|<prevent> <name>", skeleton):
        found = [hops for hops in found if hops[-1].edge_type == "PREVENTS"]
    elif promoting := [hops for hops in found if hops[-1].edge_type in PROMOTING]:
        found = promoting
    elif holds("<promote>|an? <way> to", skeleton):
        return _claimed(inquiry, "LEADS_TO")
    stated, derived = [h for h in found if len(h) == 1], [h for h in found if len(h) > 1]
    return DraftAnswer([inquiry.write.chain(hops) for hops in stated + derived[:_CHAINS]])


def unrelated(inquiry: Inquiry) -> DraftAnswer:
    """That two things have nothing to do with each other. Any stated relation refutes it."""
    draft = inquiry.of_edges(edges_between(inquiry, *two_topics(inquiry)))
    draft.status = "contradicted" if draft.claims else "no_evidence"
    return draft


def requital(inquiry: Inquiry) -> DraftAnswer | None:
    """A deed and its end, where the end is itself the verb or is promised: "Allah loves liars"."""
    question = inquiry.question
    deed, end = sorted(question.topics, key=lambda topic: not topic.is_deed)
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
    draft = _claimed(asked, "LEADS_TO")
    # A likely premise that no relation states is still worth the verses on its subject.
    unlikely = _clash(deed, end) != (denied != end.lacking)
    return draft if draft and (draft.claims or unlikely) else None


def mismatch(inquiry: Inquiry) -> DraftAnswer | None:
    """A virtue beside a bad end, or a vice beside a good one, with no word that parts them."""
    question = inquiry.question
    if len(_around_topics(question)) != 3 or len(question.details) > _SOME_DETAILS:
        return None
    deed, end = sorted(question.topics, key=lambda topic: not topic.is_deed)
    own = question.asked != question.folded
    if own or deed.is_broad or deed.lacking or end.lacking or not _clash(deed, end):
        return None
    if not (_is_final(end) or holds("<marks>", question.skeleton)):
        return None
    if holds("<hinders>", question.skeleton):
        return None
    return _guessed(inquiry, deed, "LEADS_TO", end)


def _hopes_for_pardon(question: Question, deed: Topic, end: Topic) -> bool:
    """To ask whether a sin may be forgiven is to assume nothing."""
    asks = holds("^<asks>", question.asked) or question.asked != question.folded or deed.is_guessed
    return asks and end.id in _HOPED_FOR


def premise(inquiry: Inquiry) -> DraftAnswer | None:
    """Two things in one proposition, joined by words that are not listed for a relation."""
    question, source, target = inquiry.question, inquiry.intent.source, inquiry.intent.target
    if not source or not target or source.id == target.id or source.lacking:
        return None
    before, link, *_ = _around_topics(question)
    plain = len(question.details) <= _FEW_DETAILS
    if not (plain and source.is_deed and _is_final(target) and _clash(source, target)):
        incidental = any(t.agent or t.is_broad or t.lacking for t in (source, target))
        if incidental or question.only_confides or holds("<on_subject>$", before):
            return None
        if not _has_verb(before, link):
            return None
    return _guessed(inquiry, source, "PREVENTS" if holds("<away>", link) else "LEADS_TO", target)


def unread(inquiry: Inquiry) -> DraftAnswer | None:
    """Asks yes or no of two things, in words that no pattern reads."""
    pair = two_topics(inquiry)
    if any(topic.is_broad or topic.agent for topic in pair):
        return None
    note = sentence("answer-unread-link", *(topic.id for topic in pair))
    return replace(relationship(inquiry), status="ambiguous", notes=[note])


def _guessed(
    inquiry: Inquiry, source: Topic, edge_type: EdgeType, target: Topic
) -> DraftAnswer | None:
    """An unknown verb may mean either sign, so what is stated is shown, and no verdict is given."""
    intent = inquiry.intent._replace(source=source, target=target)
    draft, question = _claimed(replace(inquiry, intent=intent), edge_type), inquiry.question
    if draft and draft.claims and question.details and not holds("<gains>", question.skeleton):
        draft.status = "ambiguous"
        draft.notes.append(sentence("answer-unread-link", source.id, target.id))
    elif draft:
        reading = relation_in_words(source.id, edge_type, target.id)
        draft.notes.append(say("answer-link-read-as", reading=reading))
    return draft


def _around_topics(question: Question) -> list[str]:
    return [words.strip() for words in re.split(r"#\d+", question.skeleton)]


def _has_verb(before: str, link: str) -> bool:
    """Names that are only strung together, as in a search box, assert nothing."""
    words = " ".join(telling_words(link))
    if words and holds("<asks>|<asserts>", f"{before} {link}"):
        return True
    return holds("<inflected>", words) or holds("[أيت]\\w{3,}$", before)


def _clash(source: Topic, target: Topic) -> bool:
    """Whether one is wanted and the other shunned."""
    return source.sign * target.sign < 0


def _is_final(end: Topic) -> bool:
    """Whether conduct earns it. A trial, say, may come to anyone."""
    return end.id in table("premises")["earned"].split()


def _claimed(inquiry: Inquiry, edge_type: EdgeType) -> DraftAnswer | None:
    """The relation between the two names that the intent's pattern found."""
    source, target = inquiry.intent.source, inquiry.intent.target
    if not source or not target or source.id == target.id:
        return None
    if holds("<wants_words>", inquiry.question.folded):
        return None
    if target.lacking and not (target.is_deed and target.is_guessed) and edge_type == "LEADS_TO":
        target, edge_type = replace(target, lacking=False), "PREVENTS"
    if absent := next((topic for topic in (source, target) if topic.lacking), None):
        return DraftAnswer(notes=[sentence("answer-absence", absent.id)])
    sources, targets = (entity_token(topic.readings).entity_ids for topic in (source, target))
    claim = Assertion(
        sources, edge_type, targets, inquiry.intent.negated, when=inquiry.question.when
    )
    return _judged(inquiry, claim)


def _judged(inquiry: Inquiry, claim: Assertion) -> DraftAnswer:
    question = inquiry.question
    judgement = judge(inquiry.snapshot, claim._replace(ascribed_to=question.sources))
    source, target = judgement.source, judgement.target
    if judgement.verdict == "unsupported":
        return _undecided(inquiry, claim, judgement)
    # The judge has kept the evidence that counts, whoever was asked about.
    draft = replace(inquiry, question=replace(question, sources=())).of_edges(judgement.edges)
    draft.notes += reasons(judgement)
    if not question.sources:
        draft.verse_keys = inquiry.ranked([source], draft.verse_keys)
    if judgement.verdict == "contradicted":
        draft.status = "contradicted"
    elif claim.edge_type in PROMOTING and not claim.negated and holds("<how>", question.skeleton):
        found = chains_between(inquiry, source, target)
        derived = [hops for hops in found if len(hops) > 1 and hops[-1].edge_type in PROMOTING]
        draft.claims += map(inquiry.write.chain, derived[:2])
    return draft


def _undecided(inquiry: Inquiry, claim: Assertion, judgement: Judgement) -> DraftAnswer:
    """A chain answers "how", if its ends fit together. It never answers "whether" or "where"."""
    question, source, target = inquiry.question, judgement.source, judgement.target
    promoting = claim.edge_type in PROMOTING
    fitting = claim.edge_type != "OPPOSITE" and goes_against_valence(
        source, "PREVENTS" if promoting else "LEADS_TO", target
    )
    found = chains_between(inquiry, source, target) if fitting else []
    found = [h for h in found if len(h) > 1 and (h[-1].edge_type in PROMOTING) == promoting]
    wants_text = question.cited.reference or holds("<in_the_text>", question.skeleton)
    if found and holds("<how>", question.skeleton) and not (claim.negated or wants_text):
        return DraftAnswer([inquiry.write.chain(hops) for hops in found[:_CHAINS]])
    notes = [stated(edge, edge.evidence_refs[:1]) for edge in judgement.edges[:1]]
    notes += reasons(judgement)
    back = (e for e in inquiry.snapshot.edges_from(target) if e.edge_type != "OPPOSITE")
    for edge in inquiry.edges(edge for edge in back if edge.target == source)[:1]:
        relation = relation_of(edge, inquiry.write.evidence(edge)[0])
        notes.append(say("answer-reverse", relation=relation))
    notes += [sentence("answer-chain-exists", source, target)] * bool(found)
    return DraftAnswer(notes=notes)
