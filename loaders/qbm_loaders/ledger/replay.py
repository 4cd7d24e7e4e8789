"""Replays the ledgers over the corpus, to give the graph."""

from collections.abc import Collection, Iterable, Iterator, Sequence

from qbm.errors import ContractError
from qbm.graph.claim import LINK, Claim
from qbm.graph.commentary import Chunk
from qbm.graph.confidence import rule_precision
from qbm.graph.intake.claims import Support, graph_of, support_from
from qbm.graph.intake.corpus import Comment, cite_verse
from qbm.graph.model import (
    Citation,
    ContextAssertion,
    Excerpt,
    GraphMetadata,
    GraphV3,
)
from qbm.graph.normalize import normalize_graph, registry_nodes
from qbm.graph.vocabulary import CONTEXT_FIELDS, CONTEXT_VALUES, MODEL_LABELLED, UNKNOWN
from qbm.registry import behaviors, entities
from qbm_loaders.corpus.quran import read_quran
from qbm_loaders.ledger.address import Address, CommentSpan, WordSpan, digest
from qbm_loaders.ledger.proposals.lemmas import occurrences
from qbm_loaders.ledger.verdicts import (
    ContextVerdict,
    CounselVerdict,
    MentionVerdict,
    RelationVerdict,
    Verdict,
)


class Replay:
    """The shipped verdicts, less those that cite a commentary which this build lacks."""

    def __init__(self, metadata: GraphMetadata, later: Iterable[Verdict] = ()) -> None:
        """Each of the ``later`` verdicts takes the place of any on the same words and claim."""
        self._metadata = metadata
        self._quran = read_quran()
        rows = (*MentionVerdict.read(), *RelationVerdict.read(), *CounselVerdict.read(), *later)
        self._judged = {
            (row.claim, row.address, getattr(row, "role", None)): row
            for row in rows
            if isinstance(row, MentionVerdict | RelationVerdict | CounselVerdict)
        }
        kept = [v for v in self._judged.values() if v.verdict in ("direct", "indirect", "stated")]
        self._mentions = [verdict for verdict in kept if isinstance(verdict, MentionVerdict)]
        self._relations = [verdict for verdict in kept if not isinstance(verdict, MentionVerdict)]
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
        links = list(self._links())
        held: dict[Claim, list[Support]] = {}
        for claim, support in (*links, *self._evidence({claim for claim, _ in links})):
            held.setdefault(claim, []).append(support)
        contexts = tuple(self._context_assertions())
        rest = {"metadata": self._metadata, "nodes": registry_nodes(), "contexts": contexts}
        graph = graph_of(held).model_copy(update=rest)
        return normalize_graph(graph, texts)

    def _cite(self, address: Address | None, verse_key: str | None = None) -> list[Citation]:
        """The words at an address, verse by verse; none if the source is absent or faulty."""
        if isinstance(address, WordSpan):
            return [cite_verse(*span) for span in address.offsets(self._quran)]
        if address is None or address.source not in self._metadata.sources:
            return []
        if chunks := self._chunks.get((address.source, address.entry_key)):
            comment = Comment(address.source, verse_key or chunks[0].verse_keys[0], chunks)
            if digest(comment.text[address.start : address.end]) == address.digest:
                return comment.cite(address.start, address.end)
        raise ContractError(f"No chunk holds the words that the ledger cites at {address}.")

    def _links(self) -> Iterator[tuple[Claim, Support]]:
        proposed = {e.id: set(occurrences(e, e.lemmas)) for e in entities().values()}
        for verdict in self._mentions:
            by_lemma = verdict.address in proposed[verdict.entity]
            rule_id = verdict.rule_id or ("MENTION_LEMMA" if by_lemma else "MENTION_PARAPHRASE")
            gloss = next(iter(self._cite(verdict.commentary)), None)
            read = dict(verdict, relevance=verdict.verdict, rule_id=rule_id, commentary=gloss)
            by = verdict.reviewed_by or MODEL_LABELLED
            yield verdict.claim, support_from(verdict.claim, read, self._cite(verdict.address), by)
        for entity in entities().values():
            for address in occurrences(entity, entity.plain_lemmas):
                claim = Claim(entity.id, LINK, address.key)
                if (claim, address, None) not in self._judged:
                    read = {"rule_id": "MENTION_PLAIN_LEMMA"}
                    yield claim, support_from(claim, read, self._cite(address), None)

    def _evidence(self, linked: Collection[Claim]) -> Iterator[tuple[Claim, Support]]:
        for verdict in self._relations:
            if not (pieces := self._cite(verdict.address, verdict.filed_under)):
                continue
            # A statement that runs over several verses is filed under the one with its source.
            main = max(pieces, key=lambda piece: (verdict.source, LINK, piece.verse_key) in linked)
            read = dict(
                verdict,
                filed_under=verdict.filed_under or main.verse_key,
                rule_id=verdict.rule_id,
            )
            if isinstance(verdict, RelationVerdict):
                read["jointly_with"] = tuple(filter(None, verdict.jointly_with.split(";")))
                read["narrowed"] = bool(verdict.narrowed)
            by = verdict.reviewed_by or MODEL_LABELLED
            yield verdict.claim, support_from(verdict.claim, read, pieces, by)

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
