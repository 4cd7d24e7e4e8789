"""A manuscript's sentences in the author's own words, without what the author quotes."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from weakref import WeakKeyDictionary

from qbm.cancellation import stop_if_cancelled, watched
from qbm.review.document import Document, Paragraph, PlacedSentence, Role
from qbm.review.findings import TextAnchor
from qbm.review.grounding import anchor
from qbm.review.wording import mentions, pattern, replacement
from qbm.text.arabic import Normalized, fold
from qbm.text.citations import find_citations
from qbm.verifier.quotations.enclosures import find_enclosures

_VOWELLED_WORD = r"(?:[ء-يٱ]{0,3}[ء-يٱ][\u064b-\u065f\u0670\u06d6-\u06ed]+){2,}[ء-ي]{0,3}"
_RECITED = re.compile(rf"(?<!\S){_VOWELLED_WORD}(?:(?:\s\S{{1,4}})?\s{_VOWELLED_WORD}){{3,}}")
_CITATION = re.compile(r"\b(?:1[5-9]|20)\d\d[a-z]?\s*[,،;؛:)]|\[\d{1,3}[\],–-]|\bet al\b")
_QUOTATION_WORDS = 3


@dataclass(frozen=True)
class OwnSentence:
    paragraph: Paragraph
    sentence: PlacedSentence
    text: str
    """The sentence at its own offsets, with quotations and asides in brackets blanked."""

    @cached_property
    def folded(self) -> Normalized:
        return Normalized(self.text)

    @cached_property
    def length(self) -> int:
        return sum(any(map(str.isalpha, word)) for word in self.text.split())

    @property
    def role(self) -> Role:
        return self.paragraph.role

    @property
    def anchor(self) -> TextAnchor:
        return anchor(self.paragraph, self.sentence.start, self.sentence.end)

    def within(self, start: int, end: int) -> TextAnchor:
        return anchor(self.paragraph, self.sentence.start + start, self.sentence.start + end)

    def has(self, cue: str) -> bool:
        stop_if_cancelled()
        return bool(pattern("cues", cue).search(self.folded.text))

    def find(self, cue: str) -> list[TextAnchor]:
        """Where the phrases of one list in ``cues.toml`` stand."""
        found = pattern("cues", cue).finditer(self.folded.text)
        return [self.within(*self.folded.span(*match.span("words"))) for match in found]

    def asserts(self, cue: str) -> TextAnchor | None:
        """The first such phrase that is not asked, denied, doubted or left to others."""
        match = pattern("cues", cue).search(self.folded.text)
        if not match or self.text.rstrip().endswith(("?", "؟")) or self.is_borrowed:
            return None
        doubted = pattern("cues", "doubt").search(self.folded.text[: match.start("words")])
        return None if doubted else self.find(cue)[0]

    def around(self, where: TextAnchor) -> tuple[str, str]:
        """Its text before some of its words, and after them."""
        start = self.sentence.start
        return self.text[: where.start_char - start], self.text[where.end_char - start :]

    def reworded(self, verb: TextAnchor, table: str) -> tuple[TextAnchor, str] | None:
        """The edit that ``edits.toml`` has for a verb, if the sentence would still parse."""
        before, after = map(fold, self.around(verb))
        new = replacement(table, verb.quoted_text)
        bound = mentions("auxiliary", before) or pattern("cues", "complement").match(after)
        return (verb, new) if new and not bound else None

    @property
    def is_borrowed(self) -> bool:
        """Whether it reports other people's work, or scripture."""
        cited = _CITATION.search(self.sentence.text) or find_citations(self.sentence.text)
        return bool(cited) or self.has("others")


_READ: WeakKeyDictionary[Document, tuple[OwnSentence, ...]] = WeakKeyDictionary()


def own_sentences(document: Document) -> tuple[OwnSentence, ...]:
    if (sentences := _READ.get(document)) is None:
        sentences = _READ[document] = tuple(_own_sentences(document))
    return sentences


def _own_sentences(document: Document) -> Iterator[OwnSentence]:
    before = ""
    for paragraph in watched(document.prose):
        if not _is_block_quotation(paragraph, before):
            own = _blanked(paragraph.text)
            for sentence in paragraph.sentences:
                if any(map(str.isalpha, text := own[sentence.start : sentence.end])):
                    yield OwnSentence(paragraph, sentence, text)
        before = paragraph.text


def _is_block_quotation(paragraph: Paragraph, before: str) -> bool:
    """One that the file does not mark: a colon announces it, and its source closes it."""
    closed = paragraph.text.rstrip(" .").endswith((")", "]")) or bool(paragraph.calls)
    return paragraph.kind == "body" and before.rstrip().endswith(":") and closed


def _blanked(text: str) -> str:
    spans = [match.span() for match in _RECITED.finditer(text)]
    for start, end, opener, closed in find_enclosures(text):
        quoted = len(text[start:end].split()) >= _QUOTATION_WORDS
        if (closed and (quoted or opener in "([")) or opener in "﴿﴾“«":
            spans.append((start - 1, min(end + 1, len(text))))
    own = list(text)
    for start, end in spans:
        own[start:end] = " " * (end - start)
    return "".join(own)
