"""One answer, checked."""

from collections.abc import Sequence
from typing import Literal

from pydantic import Field, computed_field

from qbm.engine import BehaviorMasteryEngine
from qbm.errors import InvalidInputError
from qbm.graph.model import Frozen
from qbm.graph.reply import Provenance, reply
from qbm.graph.snapshot import Snapshot
from qbm.language.assertions import read_assertions
from qbm.messages import say
from qbm.text.citations import find_citations
from qbm.verifier.checking import check_text
from qbm.verifier.claims import CheckedClaim
from qbm.verifier.quotations import Quotation
from qbm.verifier.references import Reference
from qbm.verifier.signals import Glossary, Signal, SignalName, score_signals

MAX_TEXT_LENGTH = 100_000
MAX_LLMS_TXT_LENGTH = 2_000_000
MAX_EXAMPLES = 20
MAX_LISTED = 20_000
_LISTS = ("verse_keys", "places", "cited_verse_keys", "unrelated_verse_keys", "evidence")
_MOST_WITH_PASSAGES = 40

Outcome = Literal["pass", "fail", "unverified"]
Judged = Quotation | Reference | CheckedClaim


class Verification(Frozen):
    """Offsets are code points into the checked text, end-exclusive."""

    quotations: list[Quotation]
    references: list[Reference]
    claims: list[CheckedClaim]
    signals: dict[SignalName, Signal]
    overall_score: float = Field(description="The mean of the signals. Faults do not lower it.")

    checked: bool = Field(True, exclude=True)
    """False if the text needed a graph, and there was none."""

    @computed_field(  # type: ignore[prop-decorator]
        description="fail: a fault. unverified: none, but quoted words could not be confirmed."
    )
    @property
    def outcome(self) -> Outcome:
        return (
            "fail"
            if self.faults
            else "pass"
            if self.checked and not self.unconfirmed
            else "unverified"
        )

    @property
    def unconfirmed(self) -> list[Judged]:
        return [found for found in self.findings if found.verdict == "unchecked"]

    @property
    def findings(self) -> list[Judged]:
        """Quotations, references and claims, in the order of the text."""
        found: list[Judged] = [*self.quotations, *self.references, *self.claims]
        return sorted(found, key=lambda finding: finding.char_start)

    @property
    def faults(self) -> list[Judged]:
        """What is incorrect or contradicted."""
        return [found for found in self.findings if found.verdict in ("incorrect", "contradicted")]


class VerifierReply(Frozen):
    """The usual envelope. It has no provenance if no graph was used."""

    answer: Verification
    provenance: Provenance | None
    limitations: list[str]


class Verifier:
    """Checks answers against a graph. Without one, it scores the five signals only.

    Terms come from ``llms_txt`` if it is given, and format is judged against any ``examples``.
    """

    def __init__(
        self,
        graph: BehaviorMasteryEngine | Snapshot | None = None,
        *,
        llms_txt: str | None = None,
        examples: Sequence[str] = (),
    ) -> None:
        if len(examples) > MAX_EXAMPLES:
            raise InvalidInputError(say("file-too-many-examples", limit=MAX_EXAMPLES))
        for example in examples:
            check_length(example, say("file-example"))
        if llms_txt is not None:
            check_length(llms_txt, "llms.txt", MAX_LLMS_TXT_LENGTH)
        self._graph = graph
        self._glossary = None if llms_txt is None else Glossary(llms_txt)
        self._examples = examples

    def verify(self, text: str) -> VerifierReply:
        check_length(text, say("file-text"))
        if self._graph is None:
            answer = self._scored(text, [], [], []).model_copy(
                update={"checked": not needs_graph(text)}
            )
            return VerifierReply(
                answer=answer, provenance=None, limitations=[say("reference-no-graph")]
            )
        snapshot = self._graph if isinstance(self._graph, Snapshot) else self._graph.snapshot()
        quotations, references, claims, notes = check_text(snapshot, text)
        answer = self._scored(text, quotations, references, claims)
        if (shorter := _shortened(answer)) is not answer:
            answer, notes = shorter, [*notes, say("reference-lists-cut", limit=MAX_LISTED)]
        if any(claim.verdict == "unsupported" for claim in claims):
            notes.append(say("reference-unsupported-note"))
        cited = (evidence for claim in claims for evidence in claim.evidence)
        wrapped = reply(snapshot, answer, cited=cited, limitations=notes)
        return VerifierReply(
            answer=answer, provenance=wrapped.provenance, limitations=wrapped.limitations
        )

    def _scored(
        self,
        text: str,
        quotations: list[Quotation],
        references: list[Reference],
        claims: list[CheckedClaim],
    ) -> Verification:
        signals = score_signals(
            text, quotations, references, claims, self._glossary, self._examples
        )
        return Verification(
            quotations=quotations,
            references=references,
            claims=claims,
            signals=signals,
            overall_score=sum(signal.score for signal in signals.values()) / len(signals),
        )


def _shortened(answer: Verification) -> Verification:
    """A few characters bring hundreds of verses, so the findings' lists share one allowance."""
    if answer.references[_MOST_WITH_PASSAGES:]:
        bare = (
            r.model_copy(update={"passages": ()}) for r in answer.references[_MOST_WITH_PASSAGES:]
        )
        answer = answer.model_copy(
            update={"references": [*answer.references[:_MOST_WITH_PASSAGES], *bare]}
        )
    lengths = [len(items) for found in answer.findings for items in _lists(found).values()]
    if sum(lengths) <= MAX_LISTED:
        return answer
    share = max(MAX_LISTED // len(lengths), 1)

    def cut(found: Judged) -> Judged:
        return found.model_copy(
            update={name: items[:share] for name, items in _lists(found).items()}
        )

    kinds = ("quotations", "references", "claims")
    return answer.model_copy(update={kind: list(map(cut, getattr(answer, kind))) for kind in kinds})


def _lists(found: Judged) -> dict[str, Sequence[object]]:
    return {name: items for name, items in found if name in _LISTS}


def needs_graph(text: str) -> bool:
    """Whether it has a reference, a quotation or a claim, which only the graph can check."""
    claims = (assertions for _, assertions in read_assertions(text))
    quoting = any(mark in text for mark in '﴿«"“')
    return quoting or bool(find_citations(text)) or any(claims)


def check_length(text: str, name: str, limit: int = MAX_TEXT_LENGTH) -> None:
    if len(text) > limit:
        raise InvalidInputError(say("file-too-long", name=name, limit=limit))
    if not text.strip():
        raise InvalidInputError(say("file-empty", name=name))
