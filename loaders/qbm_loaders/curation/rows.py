"""The corrections in force as verdicts of the shipped ledgers, to be sent upstream."""

from collections.abc import Iterator, Sequence

from qbm.graph.amendments import Amendment
from qbm.graph.intake.claims import Support, details_of, pieces_of, supports
from qbm.graph.intake.corpus import Corpus
from qbm.graph.model import Citation, CounselRef, Mention
from qbm.graph.vocabulary import MODEL_LABELLED
from qbm.text.reference import verse_order
from qbm_loaders.curation.ledger import Correction
from qbm_loaders.ledger.address import Address, CommentSpan, WordSpan, digest
from qbm_loaders.ledger.verdicts import CounselVerdict, MentionVerdict, RelationVerdict, Verdict


def rows_of(
    amendment: Amendment, corrections: Sequence[Correction], corpus: Corpus
) -> Iterator[Verdict]:
    """One for each link or evidence of a claim that its corrections have signed or taken out."""
    held = {support.id: support for support in supports(amendment.held)}
    for support in held.values():
        if support.reviewed_by not in (None, MODEL_LABELLED):
            verdict = support.relevance if isinstance(support, Mention) else "stated"
            yield _row(amendment, support, corpus, verdict=verdict, reviewed_by=support.reviewed_by)
    for support in (each for each in supports(amendment.shipped) if each.id not in held):
        words = [corpus.anchor(piece) for piece in pieces_of(support)]
        cause = max(reversed(corrections), key=lambda each: each.judges(words))
        yield _row(
            amendment, support, corpus, verdict=cause.fault or "not_stated", reviewed_by=cause.by
        )


def _row(amendment: Amendment, support: Support, corpus: Corpus, **judged: object) -> Verdict:
    """A detail goes into the column of the same name."""
    source, relation, target = amendment.claim
    cells = details_of(support) | judged | {"rule_id": support.rule_id}
    cells["address"] = _address(corpus, pieces_of(support))
    kind: type[Verdict]
    if isinstance(support, Mention):
        gloss = support.commentary and _address(corpus, [support.commentary])
        kind, cells = MentionVerdict, cells | {"entity": source, "commentary": gloss}
    else:
        kind = CounselVerdict if isinstance(support, CounselRef) else RelationVerdict
        cells |= {"source": source, "target": target}
        cells["narrowed"] = "narrowed" if support.narrowed else None
        cells |= {"edge_type": relation, "jointly_with": ";".join(support.jointly_with)}
        cells["filed_under"] = support.verse_key if support.passage or support.chunk_id else None
    return kind.model_validate({name: cells[name] for name in cells.keys() & kind.model_fields})


def _address(corpus: Corpus, pieces: Sequence[Citation]) -> Address:
    first, last = corpus.anchor(pieces[0]), corpus.anchor(pieces[-1])
    if first.entry_key:
        comments = corpus.comments(first.source, first.verse_key)
        text = next(comment.text for comment in comments if comment.entry_key == first.entry_key)
        words = text[first.char_start : last.char_end]
        return CommentSpan(
            first.source, first.entry_key, first.char_start, last.char_end, digest(words)
        )
    surah, ayah = verse_order(first.verse_key)
    opening = sum(word.end <= first.char_start for word in corpus.verses[first.verse_key].words) + 1
    closing = sum(word.start < last.char_end for word in corpus.verses[last.verse_key].words)
    return WordSpan(surah, ayah, opening, verse_order(last.verse_key)[1], closing)
