"""What the manuscript says of its own claims, scope, limitations and method."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Literal

from qbm.language.names import spot
from qbm.registry import entities
from qbm.review.checks.prose import OwnSentence, own_sentences
from qbm.review.checks.statistics.inline import read_tests
from qbm.review.document import Document
from qbm.review.findings import ContextSnapshot
from qbm.review.wording import pattern
from qbm.text.arabic import fold

FEWEST_CLAIMS, MOST_CLAIMS = 3, 7
_MOST_KEYWORDS = 10
_METHOD_SENTENCES = 3
_COMMAS = str.maketrans("،؛;·", ",,,,")
_SUMMING_UP = ("abstract", "conclusion", "introduction", "discussion")


def extract_context(document: Document) -> ContextSnapshot:
    sentences = own_sentences(document)
    limitations = (s for s in sentences if s.role == "limitations" or s.has("limitation"))
    method = [s for s in sentences if s.has("method") and not s.is_borrowed]
    method = method or [s for s in sentences if s.role == "methods"]
    return ContextSnapshot(
        main_claims=_texts(main_claims(sentences)),
        stated_scope=_texts(s for s in sentences if s.has("scope")),
        stated_limitations=_texts(limitations),
        methodology_summary=" ".join(_texts(method)[:_METHOD_SENTENCES]),
        domain_keywords=_keywords(document, sentences),
        design=_design(document, sentences),
    )


def main_claims(sentences: Sequence[OwnSentence]) -> list[OwnSentence]:
    """Announced claims, those of the abstract first. Too few are made up from the summing-up."""
    announced = [s for s in sentences if s.has("claim") and not s.has("others")]
    announced.sort(key=lambda s: (*_SUMMING_UP, s.role).index(s.role))
    closing = [s for s in sentences if s.role in ("abstract", "conclusion") and s.length > 5]
    closing = [s for s in closing if not s.has("claim") and not s.has("method")]
    return (announced + closing[::-1][: max(FEWEST_CLAIMS - len(announced), 0)])[:MOST_CLAIMS]


def _texts(sentences: Iterable[OwnSentence]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(s.sentence.text for s in sentences))[:MOST_CLAIMS]


def _keywords(document: Document, sentences: Sequence[OwnSentence]) -> tuple[str, ...]:
    """The author's own list, and then the behaviours that are named most."""
    listed = [
        word.strip(" .")
        for paragraph in document.paragraphs[:40]
        if pattern("cues", "keywords").match(fold(paragraph.text[:40]))
        for word in paragraph.text.partition(":")[2].translate(_COMMAS).split(",")
    ]
    sample = sentences[:: len(sentences) // 300 + 1]
    named = Counter(name.entity_ids[0] for s in sample for name in spot(s.text))
    behaviors = (entities()[id] for id, count in named.most_common() if count > 1)
    labels = [entity.name for entity in behaviors if entity.node_type == "BEHAVIOR"]
    return tuple({fold(word): word for word in listed + labels if word}.values())[:_MOST_KEYWORDS]


def _design(
    document: Document, sentences: Sequence[OwnSentence]
) -> Literal["experimental", "observational", "empirical", "textual"]:
    """A paper is textual unless it has data of its own, whatever its headings are called."""
    own = [
        s
        for s in sentences
        if s.role != "background" and not s.has("others") and not s.has("future")
    ]
    # A method cites its instruments, so only elsewhere does a citation mark another's study.
    own = [s for s in own if s.role == "methods" or not s.is_borrowed]
    tested = sum(bool(read_tests(s.sentence.text)) for s in own)
    tested += any(read_tests(p.text) for p in document.paragraphs if p.role == "results")
    gathered = sum(s.has("own_data") for s in own)
    measured = tested or any(s.has("instrument") for s in own)
    if not measured or (tested + gathered < 2 and not (gathered and "methods" in document.roles)):
        return "textual"
    described = [s for s in own if s.role not in ("discussion", "limitations", "conclusion")]
    if any(s.asserts("experiment") or (s.role == "methods" and _trial(s)) for s in described):
        return "experimental"
    if any(s.has("observation") for s in own) and not any(s.has("intervention") for s in described):
        return "observational"
    return "empirical"


def _trial(sentence: OwnSentence) -> bool:
    return sentence.has("experiment") and not sentence.has("denial")
