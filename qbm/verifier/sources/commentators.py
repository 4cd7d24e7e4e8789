"""Finds words that are ascribed to one of the commentaries, and holds them against his text."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import chain, islice
from typing import NamedTuple

from qbm.cancellation import watched
from qbm.graph.commentary import PAGE_MARK, Chunk, chunks_by_id, chunks_like, chunks_on
from qbm.graph.snapshot import Snapshot
from qbm.messages import say
from qbm.registry.sources import COMMENTARIES, SOURCES, TAFSIRS
from qbm.text.arabic import fold, is_arabic
from qbm.text.plain import plain
from qbm.text.reference import place
from qbm.verifier.quotations.enclosures import find_enclosures
from qbm.verifier.quotations.framing import CUES, given_as_revealed, lead_in
from qbm.verifier.quotations.model import Accuracy, Passage, Quotation
from qbm.verifier.sources import wording

_WRITES = re.compile(r"\b(?:writes?|wrote|explain\w*|comments?|commented|notes?|noted)\b|بقوله")
_SOMEONE_ELSE = re.compile(
    r"قال (?:الله|تعالي)|قوله تعالي\W*$|\bعن (?:ابن|ابي|\w+ (?:قال|انه))|allah says", re.I
)
_VERDICTS: dict[str, tuple[Accuracy, str]] = {
    "found": ("correct", "found"),
    "varied": ("correct", "found"),
    "altered": ("unchecked", "altered"),
    "anothers": ("incorrect", "anothers"),
    "perhaps_anothers": ("unchecked", "anothers"),
    "absent": ("unchecked", "absent"),
    "lacking": ("unchecked", "lacking"),
    "translated": ("unchecked", "translated"),
}
"""For each finding, its verdict and the message that explains it."""
_NEARLY = 0.94
_FEWEST_WORDS, _FEWEST_TO_BE_ANOTHERS = 3, 7
_NEAR = 130
_CANDIDATES, _MOST = 5, 500
_PHRASE = re.compile(r"[^\W\d][^\d()\[\]{}﴿﴾]*(?<![\s:،.])")
_BRACKET_AFTER = re.compile(r"[»”\"][\s.]*[(\[]([^()\[\]\n]+)")


class _Ascription(NamedTuple):
    start: int
    end: int
    source: str
    announced: bool
    """They are said to be his. Otherwise he is only cited, perhaps for what he quotes."""
    as_revealed: bool
    """They are introduced as God's words, or the Prophet's."""


def with_commentators(snapshot: Snapshot, text: str, found: Sequence[Quotation]) -> list[Quotation]:
    """The quotations so far and the commentators', in order. They still never overlap."""
    kept = list(found)
    for start, end, source, announced, as_revealed in islice(_ascribed(text), _MOST):
        inner = [q for q in kept if q.char_start < end and start < q.char_end]
        covering = [q for q in inner if 2 * (q.char_end - q.char_start) >= end - start]
        # That a commentator quotes a verse or a hadith does not make it his, nor make it sound.
        if any(as_revealed or _is_all(q, text, start, end) for q in covering):
            continue
        faulty = any(q.verdict == "incorrect" for q in inner)
        finding, chunk = _sought(snapshot, text[start:end], source)
        # Only his very words excuse what reads as a misquoted verse.
        his = finding in ("varied", "altered") or (announced and not covering)
        if finding == "found" or (his and not faulty):
            checked = _quotation(text[start:end], start, source, finding, chunk)
            kept = [*(q for q in kept if q not in inner), checked]
        elif announced and not faulty:
            # A true verse vouches for none of the words around it.
            for at, gloss in watched(_between(inner, text, start, end)):
                kept.append(_quotation(gloss, at, source, *_sought(snapshot, gloss, source)))
    return sorted(kept, key=lambda quotation: quotation.char_start)


def cited_commentary(note: str) -> str | None:
    """The first that a note names."""
    found = _names().search(plain(note[:_NEAR]))
    return found and found.lastgroup


def commentary_passage(quoted: str, chunk: Chunk) -> Passage:
    key, name = chunk.verse_keys[0], SOURCES[chunk.source].name
    return Passage(
        source=chunk.source,
        label=say("locating-comment", source=name, verses=place(key)),
        text=wording.passage(quoted, chunk.text),
        language="en" if SOURCES[chunk.source].original else "ar",
        verse_key=key,
        chunk_id=chunk.id,
    )


def _is_all(inner: Quotation, text: str, start: int, end: int) -> bool:
    """Whether a span is a true verse and next to nothing else."""
    around = fold(f"{text[start : inner.char_start]} {text[inner.char_end : end]}").split()
    return inner.kind == "quran" and inner.verdict == "correct" and len(around) < _FEWEST_WORDS


def _between(
    inner: Sequence[Quotation], text: str, start: int, end: int
) -> Iterator[tuple[int, str]]:
    """The words before, between and after a span's quotations, each stretch with its offset."""
    edges = sorted(at for q in inner for at in (q.char_start, q.char_end))
    for opens, closes in zip((start, *edges[1::2]), (*edges[::2], end), strict=True):
        phrases = _PHRASE.finditer(text, opens, closes)
        if own := [each for each in phrases if len(fold(each[0]).split()) >= _FEWEST_WORDS]:
            yield own[0].start(), text[own[0].start() : own[-1].end()]


def _ascribed(text: str) -> Iterator[_Ascription]:
    """Each span in quotation marks for which a commentator is named, before it or after."""
    if not _names().search(plain(text)):
        return
    floor = 0
    for start, end, opener, closed in find_enclosures(text):
        if start >= floor and opener not in "﴿﴾{[(" and closed:
            lead = lead_in(text, floor, start - 1)
            if found := _ascription(text, start, end, lead):
                floor = end
                yield found


def _ascription(text: str, start: int, end: int, lead: str) -> _Ascription | None:
    enough = len(fold(text[start:end]).split()) >= _FEWEST_WORDS
    *_, named = None, *_names().finditer(lead if enough else "")
    if named and _announces(lead, named):
        return _Ascription(start, end, str(named.lastgroup), True, False)
    # The source that follows the words outranks a name in the sentence before them.
    source = named.lastgroup if named else None
    if bracket := _BRACKET_AFTER.match(text, end):
        source = cited_commentary(bracket[1])
    elif CUES["narrated"].match(plain(text[end : end + _NEAR])):
        return None
    return _Ascription(start, end, source, False, given_as_revealed(lead)) if source else None


def _announces(lead: str, name: re.Match[str]) -> bool:
    rest = lead[name.end() :]
    if len(lead) - name.start() > _NEAR or CUES["prophet"].search(rest):
        return False
    introduced = CUES["introduces"].search(lead) or _WRITES.search(rest)
    return bool(introduced) and not _SOMEONE_ELSE.search(rest)


def _quotation(words: str, start: int, source: str, finding: str, chunk: Chunk | None) -> Quotation:
    verdict, key = _VERDICTS[finding]
    other = SOURCES[chunk.source].name if chunk else ""
    where = place(chunk.verse_keys[0]) if chunk else ""
    return Quotation(
        char_start=start,
        char_end=start + len(words),
        text=words,
        kind="commentary",
        verdict=verdict,
        explanation=say(
            f"quotations-commentary-{key}", who=SOURCES[source].name, other=other, place=where
        ),
        passages=(commentary_passage(words, chunk),) if chunk else (),
    )


def _sought(snapshot: Snapshot, words: str, source: str) -> tuple[str, Chunk | None]:
    """One of the findings in ``_VERDICTS``, and the passage that shows it."""
    build = snapshot.build
    held = build.sources if is_arabic(words) else [s for s in build.texts if s in COMMENTARIES]
    own = [each for each in held if source in (each, SOURCES[each].original)]
    if not own:
        return "lacking" if is_arabic(words) else "translated", None
    likeness, chunk, text = _nearest(snapshot, words, own)
    if likeness == 1:
        return "altered" if wording.follows_a_negation(words, text) else "found", chunk
    if likeness >= _NEARLY:
        # In a long passage, a dropped negation leaves the likeness very high.
        return "varied" if wording.varies_slightly(words, text) else "altered", chunk
    likeness, chunk, _ = _nearest(snapshot, words, [each for each in held if each not in own])
    if not chunk or likeness < _NEARLY:
        return "absent", None
    # His own comment there may be one of the gaps in the digital text.
    his = chunks_on(snapshot.store, chunk.verse_keys[0], own)
    whole = bool(his) and not any(each.truncated for each in his)
    sure = whole and len(fold(words).split()) >= _FEWEST_TO_BE_ANOTHERS
    return "anothers" if sure else "perhaps_anothers", chunk


def _nearest(
    snapshot: Snapshot, words: str, sources: Sequence[str]
) -> tuple[float, Chunk | None, str]:
    """The likeness, the chunk and the text of the passage that is most like the words."""
    chunks = chunks_like(snapshot.store, wording.lucene(words), sources, _CANDIDATES)
    best: tuple[float, Chunk | None, str] = 0, None, ""
    for chunk, text in chain(
        ((c, c.text) for c in chunks), (_with_next(snapshot, c) for c in chunks[:2])
    ):
        if (likeness := wording.likeness(words, text)) > best[0]:
            best = likeness, chunk, PAGE_MARK.sub(" ", text)
        if likeness == 1:
            break
    return best


def _with_next(snapshot: Snapshot, chunk: Chunk) -> tuple[Chunk, str]:
    """A quotation may run over either end of a chunk."""
    stem, _, number = chunk.id.rpartition(":")
    around = chunks_by_id(snapshot.store, (f"{stem}:{int(number) + step}" for step in (-1, 0, 1)))
    return chunk, " ".join(each.text for each in sorted(around, key=lambda c: c.entry_start))


@cache
def _names() -> re.Pattern[str]:
    def either(source: str) -> str:
        own = SOURCES[source]
        names = {plain(name) for name in (own.name_en, own.name_ar, *own.aliases)}
        # الميسر alone is also gambling.
        spelt = (re.escape(name).replace("'", "['’ʿ]?") for name in sorted(names - {"الميسر"}))
        return f"(?P<{source}>{'|'.join(spelt)})"

    return re.compile(rf"\b(?:و|ول|ل)?(?:{'|'.join(map(either, TAFSIRS))})\b", re.IGNORECASE)
