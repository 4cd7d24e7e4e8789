"""A seeded sample of what QBM claims, each claim with its words and the text around them."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from itertools import islice
from random import Random
from typing import TypedDict, TypeVar

from qbm.graph.commentary import chunks_on
from qbm.graph.model import Citation, Excerpt, Mention, Statement
from qbm.graph.snapshot import Snapshot
from qbm.graph.wording import limits_of
from qbm.hashing import stable_id
from qbm.lookup.assembly import dossier
from qbm.lookup.comment import Comment, readable
from qbm.lookup.differences import Difference, differences_on
from qbm.lookup.evidence import verse_evidence
from qbm.lookup.texts import read_chunks
from qbm.registry import TOPICS, behaviors, entities, type_of

T = TypeVar("T")
_AROUND = 300
_LONGEST_CELL = 32_000
_NARROW = ("ACT", "SITUATION")


class SampleRow(TypedDict):
    """A row of the sheet. The reader fills in the last two cells."""

    id: str
    kind: str
    rule_id: str
    claim: str
    definitions: str
    place: str
    quote: str
    context: str
    verdict: str
    note: str


def draw(snapshot: Snapshot, seed: int, counts: Mapping[str, int]) -> list[SampleRow]:
    """So many of each kind. Within a kind, each is as likely as another."""
    kinds = _Drawer(snapshot, Random(seed)).kinds()
    return [row for kind, count in counts.items() if count for row in kinds[kind](kind, count)]


class _Drawer:
    def __init__(self, snapshot: Snapshot, random: Random) -> None:
        self.snapshot, self.random = snapshot, random

    def kinds(self) -> dict[str, Callable[[str, int], Iterator[SampleRow]]]:
        graph = self.snapshot.graph
        narrow = [each for each in entities() if type_of(each) in _NARROW]
        of_acts = [e for e in graph.edges if {type_of(e.source), type_of(e.target)} & {*_NARROW}]
        on_topics = [m for m in graph.mentions if type_of(m.entity_id) in TOPICS]
        with_people = [m for m in on_topics if m.agent or m.addressee]
        return {
            "link": partial(self._links, [behavior.id for behavior in behaviors()]),
            "act_link": partial(self._links, narrow),
            "edge": partial(self._statements, graph.edges),
            "act_edge": partial(self._statements, of_acts),
            "counsel": partial(self._statements, graph.counsel),
            "scope": self._scopes,
            "stance": partial(self._readings, on_topics, ("stance",)),
            "doer": partial(self._readings, with_people, ("agent", "addressee")),
            "context": self._contexts,
            "comment": self._comments,
            "difference": self._differences,
        }

    def _some(self, population: Sequence[T], count: int) -> list[T]:
        return self.random.sample(population, min(count, len(population)))

    def _links(self, ids: list[str], kind: str, count: int) -> Iterator[SampleRow]:
        linked = [verse for each in ids for verse in verse_evidence(self.snapshot, each)]
        for verse in self._some(linked, count):
            mention = self.random.choice(verse.mentions)
            yield self._row(mention.id, kind, mention.rule_id, mention.entity_id, mention)

    def _statements(self, among: Sequence[Statement], kind: str, count: int) -> Iterator[SampleRow]:
        """Each comes with one of its evidences."""
        for edge in self._some(among, count):
            ref = self.random.choice(edge.evidence_refs)
            limits = "; ".join([*ref.jointly_with, *limits_of(ref)])
            joint = f" (with {limits})" if limits else ""
            role = f" ({edge.role})" if hasattr(edge, "role") else ""
            claim = f"{edge.source}{joint} {edge.edge_type} {edge.target}{role}"
            yield self._row(ref.id, kind, ref.rule_id, claim, ref)

    def _scopes(self, kind: str, count: int) -> Iterator[SampleRow]:
        evidence = [(edge, ref) for edge in self.snapshot.graph.edges for ref in edge.evidence_refs]
        for edge, ref in self._some(evidence, count):
            scope = f"when {ref.scope.when}, whom {ref.scope.whom}"
            claim = f"{edge.source} {edge.edge_type} {edge.target}: {scope}"
            yield self._row(ref.id, kind, ref.rule_id, claim, ref)

    def _readings(
        self, among: list[Mention], fields: tuple[str, ...], kind: str, count: int
    ) -> Iterator[SampleRow]:
        for mention in self._some(among, count):
            read = (f"{name} {value}" for name in fields if (value := getattr(mention, name)))
            claim = f"{mention.entity_id}: {', '.join(read)}"
            yield self._row(mention.id, kind, mention.rule_id, claim, mention)

    def _contexts(self, kind: str, count: int) -> Iterator[SampleRow]:
        for value in self._some([c for c in self.snapshot.graph.contexts if c.rule_id], count):
            claim = f"{value.behavior_id} {value.field}: {value.label_en}"
            item_id = stable_id(kind, value.behavior_id, value.field, value.value)
            yield self._row(item_id, kind, value.rule_id or "", claim, value.evidence)

    def _comments(self, kind: str, count: int) -> Iterator[SampleRow]:
        """From the passages of commentary that the dossiers show."""
        shown = [
            (behavior.id, chunk)
            for behavior in behaviors()
            for chunks in dossier(self.snapshot, behavior.id).tafsir_evidence.values()
            for chunk in chunks
        ]
        for behavior_id, chunk in self._some(shown, count):
            item_id = stable_id(kind, behavior_id, chunk.place)
            yield self._row(item_id, kind, chunk.rule_id, behavior_id, chunk)

    def _differences(self, kind: str, count: int) -> Iterator[SampleRow]:
        """All those of one verse after another, in a random order of the verses."""
        keys = self._some(list(self.snapshot.verses), len(self.snapshot.verses))
        for found in islice((d for key in keys for d in differences_on(self.snapshot, key)), count):
            views = (
                f"View {number}: {readable(view.words)} [{', '.join(view.holders)}]"
                for number, view in enumerate(found.views, 1)
            )
            preferred = [f"Preferred: {readable(found.preferred)}"] if found.preferred else []
            item_id = stable_id(kind, found.verse_key, found.question.place)
            row = self._row(item_id, kind, found.rule_id, "", found.question)
            row["claim"], row["context"] = "\n".join([*views, *preferred]), self._discussion(found)
            yield row

    def _discussion(self, found: Difference) -> str:
        """From the question to a little past the last words that are quoted."""
        comment = Comment(chunks_on(self.snapshot.store, found.verse_key, [found.source]))
        last = (found.quoted[-1].passage or found.quoted)[-1]
        start = comment.offset(found.question.chunk_id or "", found.question.char_start)
        end = comment.offset(last.chunk_id or "", last.char_end) + 4 * _AROUND
        return comment.text[max(start - _AROUND, 0) : end][:_LONGEST_CELL]

    def _row(
        self, item_id: str, kind: str, rule_id: str, claim: str, words: Citation | None
    ) -> SampleRow:
        pieces = (isinstance(words, Excerpt) and words.passage) or ((words,) if words else ())
        named = filter(None, map(entities().get, dict.fromkeys(re.findall(r"\w+", claim))))
        return SampleRow(
            id=item_id,
            kind=kind,
            rule_id=rule_id,
            claim=claim,
            definitions="\n".join(f"{each.id}: {each.definition_en}" for each in named),
            place=" ".join(piece.place for piece in pieces),
            quote=" ۝ ".join(piece.quote for piece in pieces),
            context=" ۝ ".join(map(self._context, pieces)),
            verdict="",
            note="",
        )

    def _context(self, words: Citation) -> str:
        if words.chunk_id is None:
            return self.snapshot.verses[words.verse_key].text
        text = read_chunks(self.snapshot, [words.chunk_id])[words.chunk_id].text
        return text[max(words.char_start - _AROUND, 0) : words.char_end + _AROUND]
