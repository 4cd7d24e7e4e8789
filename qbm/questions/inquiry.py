"""What a handler is given, and what it gives back."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from qbm.graph.model import EdgeV3, Mention, Statement
from qbm.graph.ranking import distinct_relations
from qbm.graph.snapshot import Snapshot
from qbm.graph.wording import deciding_verses
from qbm.lookup.evidence import ranked_verses
from qbm.lookup.search.serving import in_turns as in_turns
from qbm.messages import say
from qbm.questions.claims import ClaimWriter
from qbm.questions.intents import Intent
from qbm.questions.model import AnswerClaim, Status
from qbm.questions.patterns import holds, table
from qbm.questions.question import Question, Topic
from qbm.questions.ranking import rank_verses

MOST_CLAIMS = 36
VERSE_CLAIMS = 8


@dataclass
class DraftAnswer:
    """Without claims it is ``no_evidence``. Without verses, those of the claims are given."""

    claims: list[AnswerClaim] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    verse_keys: list[str] = field(default_factory=list)
    status: Status = "answered"
    entities: list[str] = field(default_factory=list)
    """What the question names besides its topics."""
    intent: str | None = None
    """Its name, if only the handler can tell it."""
    read_as: str = ""
    """The question as it was understood, if more is known of it than its intent and topics."""

    def add(self, other: "DraftAnswer") -> None:
        """Take in the draft on a further part of the question."""
        self.verse_keys = in_turns(f.verse_keys or cited_verses(f.claims) for f in (self, other))
        self.claims += [claim for claim in other.claims if claim not in self.claims]
        self.notes += other.notes
        self.entities += other.entities


@dataclass(frozen=True)
class Inquiry:
    snapshot: Snapshot
    question: Question
    intent: Intent

    @cached_property
    def write(self) -> ClaimWriter:
        return ClaimWriter(self.snapshot, self.question.sources, self.question.when)

    @property
    def topic(self) -> Topic:
        """What the wording points to; or else the first behaviour or name, a narrow one first."""
        topics = self.question.topics
        behaviors = [topic for topic in topics if topic.is_deed]
        return self.intent.subject or min(behaviors or topics, key=lambda t: t.is_broad)

    @property
    def is_unqualified(self) -> bool:
        """Whether the topic itself is asked about, and not a case, lack or restraint of it."""
        question, topic = self.question, self.topic
        reverses = holds(table("reading")["reversing"], question.folded)
        return not (question.details or topic.lacking or topic.is_guessed or reverses)

    def edges(self, edges: Iterable[EdgeV3]) -> list[EdgeV3]:
        """Those that the commentators asked for state, best first."""
        distinct = {edge.id: edge for edge in edges if self.write.evidence(edge)}
        return [distinct[edge.id] for edge in distinct_relations(distinct.values())]

    def outgoing(self, topic: Topic, types: Sequence[str]) -> list[EdgeV3]:
        edges = (edge for reading in topic.readings for edge in self.snapshot.edges_from(reading))
        return self.edges(edge for edge in edges if edge.edge_type in types)

    def incoming(self, topic: Topic, types: Sequence[str]) -> list[EdgeV3]:
        edges = (edge for reading in topic.readings for edge in self.snapshot.edges_to(reading))
        return self.edges(edge for edge in edges if edge.edge_type in types)

    def opposites(self, topic: Topic) -> list[EdgeV3]:
        return self.outgoing(topic, ["OPPOSITE"]) + self.incoming(topic, ["OPPOSITE"])

    def mentions(self, entity_id: str, keys: Iterable[str] | None = None) -> list[Mention]:
        """The main mention in each of these verses, or else in each of the entity's."""
        by_verse = ranked_verses(self.snapshot, entity_id)
        return [
            max(by_verse[key], key=lambda m: (m.prominence == "key", m.relevance == "direct"))
            for key in (by_verse if keys is None else keys)
            if key in by_verse
        ]

    def verses_with(self, entity_id: str, stances: Collection[str]) -> list[str]:
        """Those in which any mention of the entity has one of these stances, best first."""
        by_verse = ranked_verses(self.snapshot, entity_id).items()
        return [key for key, found in by_verse if any(m.stance in stances for m in found)]

    def ranked(self, subjects: Sequence[str], leading: Sequence[str] = ()) -> list[str]:
        return rank_verses(self.snapshot, self.question, subjects, leading)

    def of_edges(self, edges: Sequence[Statement]) -> DraftAnswer:
        shown = edges[:MOST_CLAIMS]
        keys = in_turns(deciding_verses(self.write.evidence(edge)) for edge in shown)
        return DraftAnswer([self.write.edge(edge) for edge in shown], self.cut(len(edges)), keys)

    def with_verses(
        self, draft: DraftAnswer, subject: str, claims: int = VERSE_CLAIMS
    ) -> DraftAnswer:
        """Add the subject's verses, ranked with the draft's own, and a claim for the best."""
        leading = draft.verse_keys or cited_verses(draft.claims)
        draft.verse_keys = self.ranked([subject], leading)
        cited = set(cited_verses(draft.claims))
        best = self.mentions(subject, draft.verse_keys[:claims])
        draft.claims += [self.write.mention(m) for m in best if m.verse_key not in cited]
        return draft

    def cut(self, total: int, shown: int = MOST_CLAIMS) -> list[str]:
        return [say("answer-cut", shown=shown, total=total)] if total > shown else []


def cited_verses(claims: Iterable[AnswerClaim]) -> list[str]:
    return in_turns(
        [piece.verse_key for ref in claim.evidence_refs for piece in ref.passage or (ref,)]
        for claim in claims
    )
