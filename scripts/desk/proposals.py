"""Relations in the Quran: those that await a reading, and those that a reading accepted."""

from collections.abc import Iterator
from itertools import groupby

from qbm.registry import type_of
from qbm_loaders.corpus.quran import read_quran
from qbm_loaders.ledger.address import WordSpan
from qbm_loaders.ledger.proposals.constructions import undecided
from qbm_loaders.ledger.verdicts import RelationVerdict
from scripts.desk.sheets import bare, in_context


def _name(entity: str) -> str:
    """The ending of an id that is enough for the desk."""
    kept = 1 if entity.endswith("_REMEMBRANCE") or type_of(entity) != "BEHAVIOR" else 2
    return entity.split("_", kept)[-1]


def _rule(rule_id: str) -> str:
    return rule_id.removeprefix("QURAN_").lower()


def _words(span: WordSpan) -> str:
    return " * ".join(
        bare(" ".join(word.modern for word in verse.words[first:last]))
        for ayah in range(span.ayah, span.last_ayah + 1)
        for verse in [read_quran()[f"{span.surah}:{ayah}"]]
        for first in [span.first - 1 if ayah == span.ayah else 0]
        for last in [span.last if ayah == span.last_ayah else None]
    )


def _claims(verdicts: list[RelationVerdict]) -> Iterator[str]:
    """The verdicts on one span, folded as a reader types them."""
    targets: dict[tuple[str, str, str, str], dict[str, None]] = {}
    for verdict in verdicts:
        together = sorted([verdict.source, *filter(None, verdict.jointly_with.split(";"))])
        others = " ".join(filter(None, (verdict.when, verdict.whom, verdict.narrowed)))
        key = "+".join(map(_name, together)), verdict.edge_type, _rule(verdict.rule_id), others
        targets.setdefault(key, {})[_name(verdict.target)] = None
    for (sources, edge_type, rule, others), ends in targets.items():
        claim = f"{sources} {edge_type} {','.join(ends)} | {rule}"
        yield f"{claim} | {others}" if others else claim


def stated(surahs: list[int]) -> Iterator[str]:
    """Each accepted span with its words, and under it what it was found to state."""
    accepted = (v for v in RelationVerdict.read("quran/*") if v.verdict == "stated")
    for span, verdicts in groupby(accepted, lambda verdict: verdict.address):
        if isinstance(span, WordSpan) and (not surahs or span.surah in surahs):
            yield f"{span} {_words(span)}"
            yield from (f" {claim}" for claim in _claims(list(verdicts)))


def unread(width: int) -> Iterator[str]:
    """Each span that awaits a verdict, in its verse, and under it what is proposed."""
    for span, proposals in groupby(undecided(), lambda proposal: proposal.span):
        yield in_context(span, width)
        for _, source, edge_type, target, rule_id in proposals:
            yield f" {_name(source)} {edge_type} {_name(target)} | {_rule(rule_id)}"
