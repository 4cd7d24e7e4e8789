"""The Adversarial Critic's checks: what a study with data leaves out."""

import re
from collections.abc import Iterator, Sequence

from qbm.review.checks.drafts import draft
from qbm.review.checks.prose import OwnSentence, own_sentences
from qbm.review.document import Document, Role
from qbm.review.findings import Finding, Severity
from qbm.review.grounding import anchor
from qbm.review.structure import role_of
from qbm.review.tasks import Contribution, Task
from qbm.review.wording import pattern
from qbm.text.arabic import fold

SMALL_SAMPLE = 30
_EXPECTED: tuple[Role, ...] = ("methods", "results")


def check_gaps(task: Task) -> Contribution:
    document, context = task.document, task.context
    sentences = own_sentences(document)
    if context.design == "textual":
        return Contribution(list(_one_sided(document, sentences)))
    drafts = list(_missing_sections(document))
    if not context.stated_limitations and not document.is_short:
        drafts.append(draft("no_limitations", anchor(document.opening)))
    if context.design == "observational" and not any(s.has("confounding") for s in sentences):
        found = [s for s in sentences if s.asserts("association") and s.role != "introduction"]
        causal = [f.anchors[0] for f in task.earlier if f.metadata.get("check") == "causal"]
        for where in (causal or [s.anchor for s in found if s.role == "results"])[:1]:
            drafts.append(draft("confounding", where))
    drafts += _small_sample(sentences)
    return Contribution(drafts)


def _missing_sections(document: Document) -> Iterator[Finding]:
    if document.is_short and not document.is_structured:
        return
    headings = [p for p in document.paragraphs if p.kind == "heading"]
    top = min((heading.level for heading in headings), default=0)
    # What stands under a heading of the author's own may be hard to find, but not missing.
    usual = document.is_structured and all(role_of(h.text) or h.level > top for h in headings)
    named = fold(" ".join(heading.text for heading in headings))
    for role in _EXPECTED:
        if role not in document.roles and not pattern("sections", role).search(named):
            severity: Severity | None = None if usual else "minor"
            yield draft(f"no_{role}", anchor(document.opening), severity=severity)


def _small_sample(sentences: Sequence[OwnSentence]) -> Iterator[Finding]:
    if any(s.has("small_sample_weighed") for s in sentences):
        return
    sizes = [
        (int(re.findall(r"\d+", match[0])[0]), sentence)
        for sentence in sentences
        if sentence.role in ("abstract", "methods") and not sentence.is_borrowed
        for match in pattern("cues", "sample_size").finditer(sentence.folded.text)
    ]
    size, sentence = max(sizes, key=lambda pair: pair[0], default=(0, None))
    if sentence and size < SMALL_SAMPLE:
        yield draft("small_sample", sentence.anchor, count=size)


def _one_sided(document: Document, sentences: Sequence[OwnSentence]) -> Iterator[Finding]:
    """A thesis that is argued at length without a word of any other view."""
    thesis = next((s for s in sentences if s.has("thesis")), None)
    if thesis and not document.is_short and not any(s.has("other_view") for s in sentences):
        yield draft("one_sided", thesis.anchor)
