"""Holds words that are given as the Prophet's against the six books. QBM grades nothing itself."""

import re
from collections.abc import Sequence
from functools import cache

from qbm.graph.commentary import chunks_like
from qbm.graph.hadith import Hadith, search_hadith
from qbm.graph.snapshot import Snapshot
from qbm.messages import listed, say
from qbm.registry.sources import HADITH_BOOKS, SOURCES
from qbm.text.arabic import fold, is_arabic
from qbm.text.plain import plain
from qbm.verifier.quotations.model import Accuracy, Passage, Quotation
from qbm.verifier.sources import english, wording
from qbm.verifier.sources.commentators import commentary_passage

_CANDIDATES, _SHOWN = 14, 3
_SAME, _CLOSE, _VARIANT, _GARBLED = 0.995, 0.92, 0.72, 0.8
_ENGLISH_SAME, _ENGLISH_NEAR = 0.75, 0.5
_FEWEST_WORDS, _FEWEST_TO_GARBLE = 2, 5
_BOTH = re.compile(r"متفق عليه|الصحيحين|الشيخان|agreed upon")
_CITING = re.compile(
    r"رواه|اخرجه|روي|صحيح |سنن|جامع|متفق|[(\[]|narrat|report|sahih|sunan|jami|[-–—]"
)
_BESIDE = 70

Match = tuple[float, Hadith]


def check_hadith(snapshot: Snapshot, text: str, quotation: Quotation, floor: int) -> Quotation:
    """``floor`` is where the quotation before it ends."""
    books = [book for book in HADITH_BOOKS if book in snapshot.build.texts]
    words, arabic = quotation.text, is_arabic(quotation.text)
    if not books or len(fold(words).split()) < _FEWEST_WORDS:
        return quotation
    found = _matches(snapshot, words, books)
    same = [match for match in found if match[0] >= (_SAME if arabic else _ENGLISH_SAME)]
    if not same:
        return _unconfirmed(snapshot, quotation, found)
    named = [book for book in _books_named(text, quotation, floor) if book in books]
    lacking = []
    for book in (book for book in named if all(hadith.source != book for _, hadith in same)):
        theirs = _matches(snapshot, words, [book])[:1]
        if not theirs or theirs[0][0] < (_VARIANT if arabic else _ENGLISH_NEAR):
            lacking.append(SOURCES[book].name)
    same.sort(key=lambda m: (m[1].source not in named, m[1].weak, books.index(m[1].source)))
    first = same[0][1]
    said = say("quotations-hadith-found", place=first.label, grade=first.grade or "none")
    if lacking:
        said = f"{say('quotations-hadith-other-book', named=listed(lacking))} {said}"
    # Translators differ too much for English words to show that a book lacks a hadith.
    verdict: Accuracy = "correct" if not lacking else "incorrect" if arabic else "unchecked"
    judged = _judged(quotation, verdict, said, same)
    if all(hadith.weak for _, hadith in same):
        return judged.model_copy(
            update={"warning": say("quotations-hadith-weak", grade=first.grade)}
        )
    return judged


def _unconfirmed(snapshot: Snapshot, quotation: Quotation, found: Sequence[Match]) -> Quotation:
    words, arabic = quotation.text, is_arabic(quotation.text)
    near = [match for match in found if match[0] >= (_GARBLED if arabic else _ENGLISH_NEAR)]
    chunks = (
        chunks_like(snapshot.store, wording.lucene(words), snapshot.build.sources, 3)
        if arabic
        else []
    )
    if quoting := [chunk for chunk in chunks if wording.likeness(words, chunk.text) == 1]:
        said = say("quotations-hadith-in-commentary", who=SOURCES[quoting[0].source].name)
        judged = _judged(quotation, "unchecked", said, near)
        passages = (commentary_passage(words, quoting[0]), *judged.passages)
        return judged.model_copy(update={"passages": passages})
    if not near:
        return _judged(quotation, "unchecked", say("quotations-hadith-absent"), [])
    garbled = arabic and len(fold(words).split()) >= _FEWEST_TO_GARBLE
    said = say(f"quotations-hadith-{'garbled' if garbled else 'near'}", place=near[0][1].label)
    return _judged(quotation, "incorrect" if garbled else "unchecked", said, near)


def _matches(snapshot: Snapshot, words: str, books: Sequence[str]) -> list[Match]:
    found = search_hadith(snapshot.store, wording.lucene(words), books, _CANDIDATES)
    return sorted(((_likeness(words, each), each) for each in found), key=lambda match: -match[0])


def _likeness(words: str, hadith: Hadith) -> float:
    if is_arabic(words):
        likeness = wording.likeness(words, hadith.text)
        if _CLOSE <= likeness < 1:
            # In a long hadith, one letter that negates leaves the likeness very high.
            return _SAME if wording.varies_slightly(words, hadith.text) else _CLOSE
        return likeness
    quoted = english.stems(words, asides=False)
    likeness, run, negations = english.aligned(quoted, english.stems(hadith.english, asides=False))
    opposed = (
        english.rivals().get(word, set()) & theirs
        for ours, theirs in english.changes(quoted, run)
        for word in ours
    )
    altered = quoted.count(english.NOT) != negations or any(opposed)
    if likeness < 1 and not quoted[3:]:
        return 0
    return min(likeness, _ENGLISH_NEAR) if altered else likeness


def _books_named(text: str, quotation: Quotation, floor: int) -> list[str]:
    """In the words that cite it right after it, or else in the sentence that leads up to it."""
    after = plain(text[quotation.char_end : quotation.char_end + _BESIDE]).lower()
    after = re.split(r"(?<=\w\w)[.!?؟:«\"“]|\n\s*\n|\n(?![\s>*(\[-]*(?:رواه|[(\[]))", after)[0]
    before = plain(
        text[max(floor, quotation.char_start - _BESIDE * 2) : quotation.char_start]
    ).lower()
    before = re.split(r"[.!?؟)\]]\s|\n(?=.*\w)", before)[-1]
    for side in (after, before):
        if (cue := _CITING.search(side)) and (side is before or not fold(side[: cue.start()])):
            cited = side[cue.start() :]
            books = [book for book, name in _book_names().items() if name.search(cited)]
            if books := books + ["bukhari", "muslim"] * bool(_BOTH.search(cited)):
                return list(dict.fromkeys(books))
    return []


@cache
def _book_names() -> dict[str, re.Pattern[str]]:
    return {
        book: re.compile(rf"\b(?:و|a[lnt]-)?(?:{'|'.join(map(plain, SOURCES[book].aliases))})\b")
        for book in HADITH_BOOKS
    }


def _judged(
    quotation: Quotation, verdict: Accuracy, said: str, found: Sequence[Match]
) -> Quotation:
    arabic = is_arabic(quotation.text)
    passages = tuple(
        Passage(
            source=hadith.source,
            label=hadith.label,
            text=wording.passage(quotation.text, hadith.text if arabic else hadith.english),
            language="ar" if arabic else "en",
            chunk_id=hadith.id,
            grade=hadith.grade or None,
        )
        for _, hadith in found[:_SHOWN]
    )
    return quotation.model_copy(
        update={"verdict": verdict, "explanation": said, "passages": passages}
    )
