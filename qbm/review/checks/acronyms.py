"""Acronyms that are used before the manuscript says what they stand for."""

import re
from collections.abc import Iterator, Sequence

from qbm.review.checks.drafts import draft
from qbm.review.checks.prose import OwnSentence
from qbm.review.document import Document
from qbm.review.findings import Finding
from qbm.review.wording import words

_NAME = r"[A-Z]{2,6}"
_ACRONYM = re.compile(rf"(?<![A-Za-zÀ-ɏḀ-ỿ\d_/@.-])({_NAME})s?(?![A-Za-zÀ-ɏḀ-ỿ\d_/]|\.\w)")
_DEFINITION = re.compile(
    rf"[(\[](?:[^()\[\]]{{0,60}}(?:[,;:،]|hereafter|henceforth) )?({_NAME})s?[-\d]*[)\];,]"
    rf"|\b({_NAME})s?[-\d]*(?: \([^\W\d]+[ -][^\W\d]| ?[:=\t] ?[^\W\d]|,? (?:stands|short) for)"
    rf"|(?:, or|known as|called|abbreviated(?: as)?|اختصار\S*(?: بـ?)?) ({_NAME})\b"
)
_ROMAN = re.compile(r"X{0,3}(?:IX|IV|V?I{0,3})")


def undefined_acronyms(document: Document, sentences: Sequence[OwnSentence]) -> Iterator[Finding]:
    defined: dict[str, int] = {}
    for at, paragraph in enumerate(document.paragraphs):
        # A list of abbreviations, or a note, serves the whole paper.
        place = at if paragraph.is_prose else 0
        for match in _DEFINITION.finditer(paragraph.text):
            defined.setdefault(match[match.lastindex or 0], place)
        if paragraph.role == "back" and (listed := _ACRONYM.match(paragraph.text)):
            defined[listed[1]] = 0
    seen = set(words("cues")["known_acronyms"])
    ordinary = {word for own in sentences for word in own.text.split() if word.islower()}
    for own in sentences:
        if own.text.isupper() and not own.paragraph.arabic:
            continue
        for match in _ACRONYM.finditer(own.text):
            name = match[1]
            if name in seen or name.lower() in ordinary or _ROMAN.fullmatch(name):
                continue
            if name in defined and own.role in ("front", "abstract"):
                continue
            seen.add(name)
            where = own.within(*match.span(1))
            if name not in defined:
                yield draft("undefined_acronym", where, name=name)
            elif defined[name] > document.order[own.paragraph.id]:
                yield draft("late_acronym", where, name=name)
