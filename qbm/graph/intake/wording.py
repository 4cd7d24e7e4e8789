"""Claims and places as a person is told of them, in the current language."""

from qbm.graph.claim import Claim
from qbm.messages import current_language, say
from qbm.registry import entities
from qbm.registry.relations import counsel_in_words, relation_in_words
from qbm.registry.sources import QURAN, SOURCES
from qbm.text.reference import VerseRef


def text_name(source: str) -> str:
    """A stored correction may name a commentary that this release does not know."""
    if source == QURAN:
        return say("locating-quran")
    return SOURCES[source].name if source in SOURCES else source


def place_name(source: str, verses: VerseRef | str | None) -> str:
    if not verses:
        return text_name(source)
    reference = VerseRef.parse(str(verses))
    label = reference.label("ar") if current_language() == "ar" else str(reference)
    if source == QURAN:
        return label
    return say("locating-comment", source=text_name(source), verses=label)


def claim_name(claim: Claim) -> str:
    if claim.relation == "MENTIONED_IN":
        entity = entities()[claim.source].name
        return say("correction-link", entity=entity, verse=place_name(QURAN, claim.target))
    if claim.relation == "PRESCRIBED_FOR":
        return counsel_in_words(claim.source, claim.target)
    return relation_in_words(claim.source, claim.relation, claim.target)
