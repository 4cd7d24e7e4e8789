"""Turns edges, mentions and contexts into claims that carry their evidence."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from qbm.graph.model import Citation, ContextAssertion, EdgeV3, EvidenceRef, Excerpt, Mention
from qbm.graph.snapshot import Snapshot
from qbm.lookup.chains import CHAIN_RULE
from qbm.questions.model import Claim, Quotation
from qbm.questions.wording import Wording
from qbm.questions.worth import APPROVING, DISAPPROVING, worth
from qbm.registry import entities
from qbm.registry.sources import QURAN
from qbm.text.reference import verse_order

COUNT_RULE = "DERIVED_COUNT"
DEFINITION_RULE = "REGISTRY_DEFINITION"
EXAMPLES = 3
_WHOLE_VERSE = 330
_PAUSE = re.compile("[\u06d6-\u06da]")


def quotation(citation: Citation) -> Quotation:
    return Quotation.model_validate(dict(citation))


def _extent(ref: Excerpt) -> str:
    """The verse or, where the words run over several, their range."""
    first, *others = sorted(set(ref.verse_keys), key=verse_order)
    return f"{first}-{others[-1].partition(':')[2]}" if others else first


@dataclass(frozen=True)
class ClaimWriter:
    snapshot: Snapshot
    words: Wording
    sources: tuple[str, ...] = ()
    """If any, only these commentators' evidence counts."""

    def evidence(self, edge: EdgeV3) -> list[EvidenceRef]:
        refs = [r for r in edge.evidence_refs if not self.sources or r.source in self.sources]
        return sorted(refs, key=lambda ref: (ref.source != QURAN, bool(ref.jointly_with)))

    def relation(self, edge: EdgeV3, jointly_with: Sequence[str] = ()) -> str:
        others = self.words.conditions(jointly_with)
        joint = self.words.phrase("joint", others=others) if others else ""
        return self.words.phrase(edge.edge_type, edge.source, edge.target, joint=joint)

    def edge(self, edge: EdgeV3) -> Claim:
        refs = self._alike(edge)
        text = self.words.say(
            "by_quran" if refs[0].source == QURAN else "by_commentator",
            relation=self.relation(edge, refs[0].jointly_with),
            who=self.words.phrase(refs[0].source),
            places=self.words.places(map(_extent, refs)),
        )
        return self.of_edges(text, [edge], refs)

    def chain(self, hops: Sequence[EdgeV3]) -> Claim:
        if len(hops) == 1:
            return self.edge(hops[0])
        text = self.words.say("chain", hops=self.hops(hops))
        return self.of_edges(text, hops, rules=[CHAIN_RULE])

    def hops(self, edges: Iterable[EdgeV3]) -> str:
        return self.words.phrase("semicolon").join(
            self.words.phrase(
                "hop",
                relation=self.relation(edge, ref.jointly_with),
                who=self.words.phrase(ref.source),
                places=self.words.places([_extent(ref)]),
            )
            for edge in edges
            for ref in self.evidence(edge)[:1]
        )

    def of_edges(
        self,
        text: str,
        edges: Sequence[EdgeV3],
        refs: Sequence[EvidenceRef] = (),
        rules: Iterable[str] = (),
    ) -> Claim:
        """Unless ``refs`` are given, each edge brings its best evidence."""
        refs = refs or [self.evidence(edge)[0] for edge in edges]
        return Claim(
            text=text,
            evidence_refs=[quotation(ref) for ref in refs],
            rule_ids=list(dict.fromkeys([*rules, *(ref.rule_id for ref in refs)])),
            edge_ids=[edge.id for edge in edges],
            entity_ids=list(dict.fromkeys(end for e in edges for end in (e.source, e.target))),
        )

    def mention(self, mention: Mention) -> Claim:
        """What one verse says of an entity. A verdict against the usual one is of its own case."""
        entity_id = mention.entity_id
        stance = mention.stance if entity_id.startswith("BEH") else "narrated"
        sign = (stance in APPROVING) - (stance in DISAPPROVING)
        case = "" if sign == worth(self.snapshot, entity_id) else self.words.phrase("case")
        place = self.words.places([mention.verse_key])
        text = self.words.say(stance, entity_id, place=place, case=case)
        return self.of_mentions(text, [mention], [entity_id])

    def of_mentions(
        self,
        text: str,
        mentions: Sequence[Mention],
        entity_ids: Iterable[str],
        rules: Iterable[str] = (),
    ) -> Claim:
        shown = list({m.verse_key: m for m in mentions}.values())[:EXAMPLES]
        return Claim(
            text=text,
            evidence_refs=[self._clause(mention) for mention in shown],
            rule_ids=list(dict.fromkeys([*rules, *(mention.rule_id for mention in shown)])),
            entity_ids=list(entity_ids),
        )

    def definition(self, entity_id: str, mentions: Sequence[Mention]) -> Claim:
        entity = entities()[entity_id]
        definition = self.words.either(entity.definition_en, entity.definition_ar)
        text = self.words.say("definition", entity_id, definition=definition)
        return self.of_mentions(text, mentions[:1], [entity_id], [DEFINITION_RULE])

    def context(self, context: ContextAssertion) -> Claim:
        words, cited = self.words, context.evidence
        basis = words.phrase("by_rule", rule=context.rule_id)
        if cited:
            who = (
                "" if cited.source == QURAN else words.phrase(cited.source) + words.phrase("comma")
            )
            basis = who + words.places([_extent(cited)])
        organ = [context.value] if context.value in entities() else []
        value = words.names(organ) or words.either(context.label_en, context.label_ar)
        field = words.phrase(context.field)
        return Claim(
            text=words.say("context", context.behavior_id, field=field, value=value, basis=basis),
            evidence_refs=[quotation(cited)] if cited else [],
            rule_ids=[context.rule_id] if context.rule_id else [],
            entity_ids=[context.behavior_id, *organ],
        )

    def _alike(self, edge: EdgeV3) -> list[EvidenceRef]:
        """The best evidence, and more from the same source with the same conditions."""
        refs = self.evidence(edge)
        kind = refs[0].source, refs[0].jointly_with
        return [ref for ref in refs if (ref.source, ref.jointly_with) == kind][:EXAMPLES]

    def _clause(self, mention: Mention) -> Quotation:
        """The verse or, of a long one, what stands between the pauses around the mention."""
        verse = self.snapshot.verses[mention.verse_key]
        start, end = 0, len(verse.text)
        if end > _WHOLE_VERSE:
            pauses = [pause.start() for pause in _PAUSE.finditer(verse.text)]
            start = max((p + 2 for p in pauses if p + 2 <= mention.char_start), default=start)
            end = min((p - 1 for p in pauses if p > mention.char_end), default=end)
        return Quotation(
            verse_key=verse.key,
            char_start=start,
            char_end=end,
            quote=verse.text[start:end],
            verse_translation=verse.translation if self.words.language == "en" else None,
        )
