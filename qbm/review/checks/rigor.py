"""The Rigor Inspector's checks: p-values, causal wording, controls and intervals."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from qbm.review.checks.drafts import draft
from qbm.review.checks.prose import OwnSentence, own_sentences
from qbm.review.checks.statistics import check_statistics, find_tests
from qbm.review.checks.statistics.model import PlacedTest
from qbm.review.document import Document
from qbm.review.findings import DOUBTFUL, Finding, TextAnchor
from qbm.review.grounding import anchor
from qbm.review.tasks import Contribution, Task
from qbm.review.wording import mentions, pattern
from qbm.text.arabic import fold
from qbm.text.stems import stem

MANY_TESTS = 10
_SHARED_VARIABLES = 2


def check_rigor(task: Task) -> Contribution:
    document, design = task.document, task.context.design
    sentences, found = own_sentences(document), find_tests(document)
    statistics = check_statistics(document, found)
    drafts = list(statistics.findings)
    if design == "observational":
        drafts += _causal_wording(document, sentences)
    if design != "textual":
        drafts += _missing_control(sentences)
        drafts += _reporting(document, found)
        nearly = (words for own in sentences for words in own.find("near_significance"))
        drafts += (draft("near_significance", words) for words in nearly)
    return replace(statistics, findings=drafts)


def _causal_wording(document: Document, sentences: Sequence[OwnSentence]) -> Iterator[Finding]:
    """Causal verbs between the study's own variables, where it states what it found."""
    measured = [s.text for s in sentences if s.has("association") and not s.is_borrowed]
    variables = _terms(" ".join([document.title or "", *measured]))
    for sentence in sentences:
        verb = sentence.asserts("causal")
        if not verb or sentence.role in ("methods", "limitations") or _is_idiom(sentence, verb):
            continue
        if any(map(sentence.has, ("scripture", "future", "limitation", "procedure"))):
            continue
        announced = sentence.has("own_result")
        concluding = sentence.role in ("results", "discussion", "conclusion")
        on_topic = len(variables & _terms(sentence.text)) >= _SHARED_VARIABLES
        if announced or (on_topic and sentence.role not in ("introduction", "background")):
            yield draft(
                "causal",
                sentence.anchor,
                edit=sentence.reworded(verb, "associated"),
                severity=None if announced or concluding else "minor",
                words=verb.quoted_text,
            )


def _is_idiom(sentence: OwnSentence, verb: TextAnchor) -> bool:
    """No variable acts on another in "stress decreases", or "our study raises a question"."""
    before, after = sentence.around(verb)
    subject = mentions("paper_as_subject", fold(before))
    return not after[:1].isspace() or bool(subject or pattern("cues", "talk").match(fold(after)))


def _terms(text: str) -> set[str]:
    common = pattern("cues", "not_a_variable")
    return {
        stem(word) for word in fold(text).split() if len(word) > 3 and not common.fullmatch(word)
    }


def _missing_control(sentences: Sequence[OwnSentence]) -> Iterator[Finding]:
    """An intervention that is said to work, on a comparison of one group with itself."""
    own = [s for s in sentences if s.role != "background" and not s.is_borrowed]
    treated = [s for s in own if s.has("intervention") and not s.has("future")]
    if not treated:
        return
    admitted = [s for s in own if s.has("no_control")]
    compared = [s for s in own if s.has("control") and not s.has("future")]
    if not all(s.has("no_control") for s in compared):
        return
    if any(s.role == "limitations" or s.has("limitation") for s in admitted):
        return
    effect = next((s for s in own if s.asserts("effective")), None)
    one_group = admitted or any(s.has("before_and_after") for s in own)
    where = (admitted or [s for s in treated if s.role == "methods"] or treated)[0]
    if effect and one_group:
        yield draft("no_control", where.anchor, effect.anchor)
    elif effect or one_group:
        yield draft("no_control", where.anchor, severity="minor", confidence=DOUBTFUL)


def _reporting(document: Document, tests: Sequence[PlacedTest]) -> Iterator[Finding]:
    if not tests:
        return
    text = fold(" ".join(p.text for p in document.paragraphs if p.role != "references"))
    # These would be merged into the finding on a faulty test, so they stand on sound ones.
    sound = [t.statistic for t in tests if not t.test.can_be_recomputed or t.test.fits()]
    sound = sound or [anchor(document.opening)]
    if not mentions("interval", text):
        yield draft("no_intervals", sound[0])
    if len(tests) >= MANY_TESTS and not mentions("correction", text):
        yield draft("many_tests", sound[-1], count=len(tests))
