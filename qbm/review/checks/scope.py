"""The Context Builder's checks: claims that are too wide or too timid, and a scope left unsaid."""

from collections.abc import Iterator

from qbm.messages import listed
from qbm.review.checks.drafts import draft
from qbm.review.checks.prose import OwnSentence, own_sentences
from qbm.review.findings import Finding, Severity
from qbm.review.grounding import anchor
from qbm.review.tasks import Contribution, Task

_STACKED_HEDGES = 3


def check_scope(task: Task) -> Contribution:
    document, context = task.document, task.context
    empirical = context.design != "textual"
    drafts = [found for own in own_sentences(document) for found in _claimed(own, empirical)]
    if not (context.stated_scope or context.stated_limitations or document.is_short):
        drafts.append(draft("no_scope", anchor(document.opening)))
    return Contribution(drafts)


def _claimed(sentence: OwnSentence, empirical: bool) -> Iterator[Finding]:
    """Only data can be outrun. An argument from texts may well speak of proof, or of all people."""
    of_data = empirical and sentence.has("own_result") and not sentence.has("scripture")
    of_data &= sentence.role != "methods"
    unhedged = not sentence.has("hedge") and not sentence.has("procedure")
    if of_data and unhedged and (words := sentence.asserts("everyone")):
        yield draft("generalisation", sentence.anchor, words=words.quoted_text)
    elif of_data and (words := sentence.asserts("proof")):
        yield draft(
            "proof",
            sentence.anchor,
            edit=sentence.reworded(words, "softer"),
            severity=None if sentence.has("certainty") or _sums_up(sentence) else "minor",
            words=words.quoted_text,
        )
    elif (words := sentence.asserts("certainty")) and not sentence.has("scripture"):
        own = empirical or sentence.has("own_result")
        severity: Severity | None = None if own else "suggestion"
        yield draft("certainty", sentence.anchor, severity=severity, words=words.quoted_text)
    elif (words := sentence.asserts("novelty")) and not sentence.has("hedge"):
        yield draft("novelty", sentence.anchor, words=words.quoted_text)
    elif len(hedges := sentence.find("hedge")) >= _STACKED_HEDGES and sentence.has("own_result"):
        words_used = listed([hedge.quoted_text for hedge in hedges])
        yield draft("hedges", sentence.anchor, words=words_used)


def _sums_up(sentence: OwnSentence) -> bool:
    """Elsewhere the proof may be another's. Arabic often says أثبتت for a mere finding."""
    elsewhere = sentence.role in ("introduction", "background", "other")
    return not elsewhere and not sentence.paragraph.arabic
