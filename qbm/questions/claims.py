"""Turns edges, mentions and contexts into claims that carry their evidence."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from qbm.graph.intake.corpus import cite_verse
from qbm.graph.model import Citation, ContextAssertion, EdgeV3, EvidenceRef, Mention, Statement
from qbm.graph.snapshot import Snapshot
from qbm.graph.vocabulary import Stance, When
from qbm.graph.wording import extent, places, relation_of, stated
from qbm.lookup.chains import CHAIN_RULE
from qbm.lookup.evidence import clause_around
from qbm.messages import current_language, listed, say, term
from qbm.questions.model import AnswerClaim, QuotedWords
from qbm.questions.roles import APPROVING, DISAPPROVING, is_deed, sign_of
from qbm.questions.wording import sentence
from qbm.registry import entities
from qbm.registry.relations import phrases_of
from qbm.registry.sources import QURAN, cited_source
from qbm.registry.translations import translated

COUNT_RULE = "DERIVED_COUNT"
DEFINITION_RULE = "REGISTRY_DEFINITION"
VERSE_RULE = "VERSE_SHOWN"
EXAMPLES = 3


def quotation(citation: Citation) -> QuotedWords:
    words = QuotedWords.model_validate(dict(citation))
    if words.source != QURAN or current_language() != "en":
        return words
    english = " ".join(map(translated, dict.fromkeys(words.verse_keys)))
    return words.model_copy(update={"verse_translation": english})


def _shown(words: QuotedWords) -> AnswerClaim:
    place, shown = places([words.verse_key]), words.verse_translation or words.quote
    text = say("answer-verse", place=place, words=shown)
    return AnswerClaim(text=text, evidence_refs=[words], rule_ids=[VERSE_RULE])


def _judges(mention: Mention) -> bool:
    return mention.stance != "narrated" and is_deed(mention.entity_id)


def _regarded(mention: Mention, stance: Stance) -> str:
    """A verdict against the usual one is of the verse's own case."""
    sign = (stance in APPROVING) - (stance in DISAPPROVING)
    case = "" if sign in (0, sign_of(mention.entity_id)) else say("answer-case")
    place = places([mention.verse_key])
    return sentence(f"answer-stance-{stance}", mention.entity_id, place=place, case=case)


@dataclass(frozen=True)
class ClaimWriter:
    snapshot: Snapshot
    sources: tuple[str, ...] = ()
    """If any, only these commentators' evidence counts."""
    when: When = "unstated"
    """If it is stated, what is said of the other life does not count."""

    def evidence(self, edge: Statement) -> list[EvidenceRef]:
        refs = (r for r in edge.evidence_refs if not self.sources or r.source in self.sources)
        return [ref for ref in refs if {ref.scope.when, self.when} != {"this_life", "hereafter"}]

    def edge(self, edge: Statement) -> AnswerClaim:
        """With its best evidence, and more from the same source with the same conditions."""
        refs = self.evidence(edge)
        said = [(ref.source, ref.jointly_with, ref.narrowed, ref.scope) for ref in refs]
        alike = [ref for ref, how in zip(refs, said, strict=True) if how == said[0]][:EXAMPLES]
        return self.of_edges(stated(edge, alike), [edge], alike)

    def chain(self, hops: Sequence[EdgeV3]) -> AnswerClaim:
        if len(hops) == 1:
            return self.edge(hops[0])
        text = say("answer-chain", hops=self.hops(hops))
        return self.of_edges(text, hops, rules=[CHAIN_RULE])

    def hops(self, edges: Iterable[EdgeV3]) -> str:
        return say("answer-semicolon").join(
            say(
                "answer-hop",
                relation=relation_of(edge, ref),
                who=cited_source(ref.source).name,
                places=places([extent(ref)]),
            )
            for edge in edges
            for ref in self.evidence(edge)[:1]
        )

    def of_edges(
        self,
        text: str,
        edges: Sequence[Statement],
        refs: Sequence[EvidenceRef] = (),
        rules: Iterable[str] = (),
    ) -> AnswerClaim:
        """Unless ``refs`` are given, each edge brings its best evidence."""
        refs = refs or [self.evidence(edge)[0] for edge in edges]
        return AnswerClaim(
            text=text,
            evidence_refs=[quotation(ref) for ref in refs],
            rule_ids=list(dict.fromkeys([*rules, *(ref.rule_id for ref in refs)])),
            edge_ids=[edge.id for edge in edges],
            entity_ids=list(dict.fromkeys(end for e in edges for end in (e.source, e.target))),
        )

    def mention(self, mention: Mention) -> AnswerClaim:
        """What one verse says of an entity: each of its stances, this mention's first."""
        entity_id, by_stance = mention.entity_id, dict[Stance, Mention]()
        for other in (mention, *self.snapshot.mentions_in(mention.verse_key)):
            if other.entity_id == entity_id and _judges(other):
                by_stance.setdefault(other.stance, other)
        if not by_stance:
            return self.verse(mention)
        return AnswerClaim(
            text=" ".join(_regarded(mention, stance) for stance in by_stance),
            evidence_refs=list(dict.fromkeys(map(self._clause, by_stance.values()))),
            rule_ids=list(dict.fromkeys(other.rule_id for other in by_stance.values())),
            entity_ids=[entity_id],
        )

    def verse(self, mention: Mention) -> AnswerClaim:
        """A verse that passes no judgement is shown, and nothing is said of it."""
        about = {"rule_ids": [VERSE_RULE, mention.rule_id], "entity_ids": [mention.entity_id]}
        return _shown(self._clause(mention)).model_copy(update=about)

    def shown(self, key: str) -> AnswerClaim:
        verse = self.snapshot.verses[key]
        return _shown(quotation(cite_verse(verse, 0, len(verse.text))))

    def of_mentions(
        self,
        text: str,
        mentions: Sequence[Mention],
        entity_ids: Iterable[str],
        rules: Iterable[str] = (),
    ) -> AnswerClaim:
        shown = list({m.verse_key: m for m in mentions}.values())[:EXAMPLES]
        return AnswerClaim(
            text=text,
            evidence_refs=[self._clause(mention) for mention in shown],
            rule_ids=list(dict.fromkeys([*rules, *(mention.rule_id for mention in shown)])),
            entity_ids=list(entity_ids),
        )

    def definition(self, entity_id: str, mentions: Sequence[Mention]) -> AnswerClaim:
        definition = getattr(entities()[entity_id], f"definition_{current_language()}")
        text = sentence("answer-definition", entity_id, definition=definition)
        return self.of_mentions(text, mentions[:1], [entity_id], [DEFINITION_RULE])

    def context(self, context: ContextAssertion) -> AnswerClaim:
        cited, basis = context.evidence, say("answer-inferred")
        if cited:
            who = [cited_source(cited.source).name] * (cited.source != QURAN)
            basis = listed([*who, places([extent(cited)])])
        organ = [context.value] if context.value in entities() else []
        value = phrases_of(organ) or getattr(context, f"label_{current_language()}")
        field = term("context", context.field)
        return AnswerClaim(
            text=sentence(
                "answer-context", context.behavior_id, field=field, value=value, basis=basis
            ),
            evidence_refs=[quotation(cited)] if cited else [],
            rule_ids=[context.rule_id] if context.rule_id else [],
            entity_ids=[context.behavior_id, *organ],
        )

    def _clause(self, mention: Mention) -> QuotedWords:
        return quotation(clause_around(self.snapshot, mention))
