"""Replays the ledgers over the corpus, to give the graph."""

from collections.abc import Iterable, Iterator, Sequence

from qbm.errors import ContractError
from qbm.graph.commentary import Chunk
from qbm.graph.confidence import rule_precision
from qbm.graph.model import (
    Citation,
    ContextAssertion,
    EdgeV3,
    EvidenceRef,
    Excerpt,
    GraphMetadata,
    GraphV3,
    Mention,
)
from qbm.graph.normalize import normalize_graph, registry_nodes
from qbm.graph.vocabulary import CONTEXT_FIELDS, CONTEXT_VALUES, MODEL_LABELLED, UNKNOWN
from qbm.registry import behaviors, entities
from qbm_loaders.corpus.quran import read_quran
from qbm_loaders.ledger.address import Address, CommentSpan, WordSpan, digest
from qbm_loaders.ledger.proposals.lemmas import occurrences
from qbm_loaders.ledger.verdicts import ContextVerdict, MentionVerdict, RelationVerdict


class Replay:
    """The shipped verdicts, less those that cite a commentary which this build lacks."""

    def __init__(self, metadata: GraphMetadata) -> None:
        self._metadata = metadata
        self._quran = read_quran()
        self._mentions = [v for v in MentionVerdict.read() if v.verdict in ("direct", "indirect")]
        self._relations = [v for v in RelationVerdict.read() if v.verdict == "stated"]
        self._contexts = ContextVerdict.read()
        self._chunks: dict[tuple[str, str], list[Chunk]] = {}

    def cited_entries(self) -> list[tuple[str, str]]:
        """The source and entry key of each comment whose chunks ``graph`` must be given."""
        addresses = [
            *(verdict.commentary for verdict in self._mentions),
            *(verdict.address for verdict in self._relations),
            *(verdict.address for verdict in self._contexts),
        ]
        return sorted({(a.source, a.entry_key) for a in addresses if isinstance(a, CommentSpan)})

    def graph(self, chunks: Iterable[Chunk]) -> GraphV3:
        texts = {key: verse.text for key, verse in self._quran.items()}
        for chunk in chunks:
            self._chunks.setdefault((chunk.source, chunk.entry_key), []).append(chunk)
            texts[chunk.id] = chunk.text
        mentions = (*self._read_mentions(), *self._plain_mentions())
        spoken_of = {(mention.entity_id, mention.verse_key) for mention in mentions}
        graph = GraphV3(
            metadata=self._metadata,
            nodes=registry_nodes(),
            edges=tuple(self._edges(spoken_of)),
            mentions=mentions,
            contexts=tuple(self._context_assertions()),
        )
        return normalize_graph(graph, texts)

    def _cite(self, address: Address | None) -> list[Citation]:
        """The words at an address, verse by verse; none if the source is absent or faulty."""
        if isinstance(address, WordSpan):
            return [
                Citation(
                    verse_key=verse.key, char_start=start, char_end=end, quote=verse.text[start:end]
                )
                for verse, start, end in address.offsets(self._quran)
            ]
        if address is None or address.source not in self._metadata.sources:
            return []
        for chunk in self._chunks.get((address.source, address.entry_key), []):
            start, end = address.start - chunk.entry_start, address.end - chunk.entry_start
            if start >= 0 and digest(quote := chunk.text[start:end]) == address.digest:
                if not chunk.is_sound(start, end):
                    return []
                return [
                    Citation(
                        verse_key=chunk.verse_keys[0],
                        source=chunk.source,
                        chunk_id=chunk.id,
                        char_start=start,
                        char_end=end,
                        quote=quote,
                    )
                ]
        raise ContractError(f"No chunk holds the words that the ledger cites at {address}.")

    def _read_mentions(self) -> Iterator[Mention]:
        proposed = {e.id: set(occurrences(e, e.lemmas)) for e in entities().values()}
        for verdict in self._mentions:
            by_lemma = verdict.address in proposed[verdict.entity]
            yield Mention(
                **dict(self._cite(verdict.address)[0]),
                entity_id=verdict.entity,
                relevance="direct" if verdict.verdict == "direct" else "indirect",
                stance=verdict.stance or "narrated",
                agent=verdict.agent,
                prominence=verdict.prominence or "normal",
                rule_id="MENTION_LEMMA" if by_lemma else "MENTION_PARAPHRASE",
                reviewed_by=MODEL_LABELLED,
                commentary=next(iter(self._cite(verdict.commentary)), None),
            )

    def _plain_mentions(self) -> Iterator[Mention]:
        for entity in entities().values():
            for address in occurrences(entity, entity.plain_lemmas):
                yield Mention(
                    **dict(self._cite(address)[0]),
                    entity_id=entity.id,
                    relevance="direct",
                    stance="narrated",
                    rule_id="MENTION_PLAIN_LEMMA",
                )

    def _edges(self, spoken_of: set[tuple[str, str]]) -> Iterator[EdgeV3]:
        for verdict in self._relations:
            if not (pieces := self._cite(verdict.address)):
                continue
            # A statement that runs over several verses is filed under the one with its source.
            main = max(pieces, key=lambda piece: (verdict.source, piece.verse_key) in spoken_of)
            runs_on = len(pieces) > 1
            evidence = EvidenceRef(
                **dict(main),
                relevance="supporting" if main.chunk_id else "indirect" if runs_on else "direct",
                rule_id=verdict.rule_id,
                reviewed_by=MODEL_LABELLED,
                jointly_with=tuple(filter(None, verdict.jointly_with.split(";"))),
                passage=tuple(pieces) if runs_on else (),
            )
            yield EdgeV3(
                source=verdict.source,
                target=verdict.target,
                edge_type=verdict.edge_type,
                evidence_refs=(evidence,),
            )

    def _context_assertions(self) -> Iterator[ContextAssertion]:
        by_field: dict[tuple[str, str], list[ContextVerdict]] = {}
        for verdict in self._contexts:
            by_field.setdefault((verdict.behavior, verdict.field), []).append(verdict)
        for behavior in behaviors():
            for field in CONTEXT_FIELDS:
                verdicts = by_field.get((behavior.id, field), [])
                yield from list(self._known(verdicts)) or [
                    ContextAssertion(
                        behavior_id=behavior.id,
                        field=field,
                        value=UNKNOWN,
                        label_ar="غير معروف",
                        label_en=UNKNOWN,
                        citation_type="unknown",
                        confidence=0,
                        reason_if_unknown=next(
                            (verdict.reason for verdict in verdicts if verdict.reason),
                            "None of the sources in this build gives it.",
                        ),
                    )
                ]

    def _known(self, verdicts: Sequence[ContextVerdict]) -> Iterator[ContextAssertion]:
        for verdict in verdicts:
            words = _excerpt(self._cite(verdict.address))
            if verdict.rule_id is None or (verdict.address and not words):
                continue
            organ = entities().get(verdict.value)
            label_ar, label_en = (
                (organ.label_ar, organ.label_en)
                if organ
                else CONTEXT_VALUES[verdict.field, verdict.value]
            )
            yield ContextAssertion(
                behavior_id=verdict.behavior,
                field=verdict.field,
                value=verdict.value,
                label_ar=label_ar,
                label_en=label_en,
                citation_type="rule" if not words else "tafsir" if words.chunk_id else "verse",
                citation_ref=words.place if words else verdict.rule_id,
                rule_id=verdict.rule_id,
                evidence=words,
                confidence=round(rule_precision(verdict.rule_id), 3),
            )


def _excerpt(pieces: Sequence[Citation]) -> Excerpt | None:
    if not pieces:
        return None
    longest = max(pieces, key=lambda piece: len(piece.quote))
    return Excerpt(**dict(longest), passage=tuple(pieces) if len(pieces) > 1 else ())
