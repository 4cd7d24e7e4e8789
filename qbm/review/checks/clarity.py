"""The Clarity Inspector's checks: length, acronyms, the passive, and repetition."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby

from qbm.messages import listed
from qbm.review.checks.acronyms import undefined_acronyms
from qbm.review.checks.drafts import draft
from qbm.review.checks.prose import OwnSentence, own_sentences
from qbm.review.findings import Finding, TextAnchor
from qbm.review.grounding import anchor
from qbm.review.tasks import Contribution, Task
from qbm.review.wording import pattern
from qbm.text.arabic import fold

LONG_SENTENCE = 40
LONG_ARABIC_SENTENCE = 60
"""Arabic joins with commas what English parts with stops, so less than this is a suggestion."""
LONG_PARAGRAPH = 300
_PASSIVES, _PASSIVE_SHARE = 3, 0.6
_REPEATED_SENTENCE, _SAME_OPENINGS, _SAME_WORD = 8, 3, 4
_MOST_ANCHORS = 10
_JOINT = re.compile(
    r"; (?=[a-z])(?!and |or )|, (?=(?:but|yet|and|so) (?:we|I|it|they|this|these|there) )"
    r"|[،؛] (?=(?:ولكن|لكن|غير أن|كما أن|وقد|ولذلك|ثم إن|وهذا) )"
)
_DOUBLED = re.compile(r"(?i)(?<![^\s(])([^\W\d_]{2,})( \1)(?![^\s.,;:،؛])")


def check_clarity(task: Task) -> Contribution:
    document, sentences = task.document, own_sentences(task.document)
    drafts = list(undefined_acronyms(document, sentences))
    for _, group in groupby(sentences, key=lambda sentence: sentence.paragraph.id):
        drafts += _paragraph(list(group))
    for sentence in sentences:
        drafts += _sentence(sentence)
    if not document.is_short:
        drafts += _repeated(sentences)
        if not document.is_structured:
            drafts.append(draft("no_headings", anchor(document.opening)))
    return Contribution(drafts, checked={"sentences": len(sentences)})


def _sentence(own: OwnSentence) -> Iterator[Finding]:
    if own.length > LONG_SENTENCE:
        usual = own.paragraph.arabic and own.length <= LONG_ARABIC_SENTENCE
        yield draft(
            "long_sentence",
            own.anchor,
            edit=_split(own),
            severity="suggestion" if usual else None,
            count=own.length,
        )
    for twice in _DOUBLED.finditer(own.text):
        is_name = twice[2][1].isupper()
        if not is_name and _doubles_by_mistake(twice[1]):
            words, second = (own.within(*twice.span(group)) for group in (0, 2))
            yield draft("doubled_word", words, edit=(second, ""), word=twice[1])
    counts = Counter(word for word in own.folded.text.split() if len(word) > 4)
    for word, count in counts.most_common(1):
        if count >= _SAME_WORD and 6 * count > own.length:
            written = own.text[slice(*own.folded.find(word)[0])]
            yield draft("repeated_word", own.anchor, word=written, count=count)


def _doubles_by_mistake(word: str) -> bool:
    """Arabic doubles words on purpose, as in صفا صفا, but never its particles."""
    if not word.isascii():
        return bool(pattern("cues", "particle").fullmatch(fold(word)))
    return word.lower() not in ("had", "that")


def _split(own: OwnSentence) -> tuple[TextAnchor, str] | None:
    """A full stop at the joint between two clauses that is nearest the middle."""
    size = len(own.text)
    joints = [j for j in _JOINT.finditer(own.text) if 0.2 * size < j.start() < 0.8 * size]
    if not joints or own.text.count(";") > 1:
        return None
    joint = min(joints, key=lambda joint: abs(joint.start() - size / 2))
    word = own.text[joint.end() :].split()[0]
    where = own.within(joint.start(), joint.end() + len(word))
    return where, f". {word[0].upper()}{word[1:]}"


def _paragraph(sentences: Sequence[OwnSentence]) -> Iterator[Finding]:
    paragraph = sentences[0].paragraph
    passive = [found for sentence in sentences for found in sentence.find("passive")]
    share = len({found.sentence_id for found in passive}) / len(sentences)
    if len(passive) >= _PASSIVES and share > _PASSIVE_SHARE and _is_dense(passive, sentences):
        yield draft(
            "passive",
            anchor(paragraph),
            severity="suggestion" if paragraph.role == "methods" else None,
            count=len(passive),
            words=listed([found.quoted_text for found in passive[:_PASSIVES]]),
        )
    if (length := sum(sentence.length for sentence in sentences)) > LONG_PARAGRAPH:
        yield draft("long_paragraph", sentences[0].anchor, count=length)
    for opening, group in groupby(sentences, key=lambda s: s.sentence.text.split()[:2]):
        if len(alike := [sentence.anchor for sentence in group]) >= _SAME_OPENINGS:
            words = " ".join(opening)
            yield draft("same_opening", *alike[:_MOST_ANCHORS], words=words, count=len(alike))


def _is_dense(passive: Sequence[TextAnchor], sentences: Sequence[OwnSentence]) -> bool:
    """Long sentences hold a few passives without being heavy."""
    return 25 * len(passive) >= sum(sentence.length for sentence in sentences)


def _repeated(sentences: Sequence[OwnSentence]) -> Iterator[Finding]:
    """The abstract is meant to repeat the paper."""
    places: dict[str, list[TextAnchor]] = {}
    for own in sentences:
        if own.length >= _REPEATED_SENTENCE and own.role != "abstract":
            places.setdefault(own.sentence.text.casefold(), []).append(own.anchor)
    for first, *again in places.values():
        if again:
            anchors = (*again[:_MOST_ANCHORS], first)
            yield draft("repeated_sentence", *anchors, count=len(again) + 1)
