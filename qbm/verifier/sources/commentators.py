"""Finds words that are ascribed to one of the commentaries, and holds them against his text."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import chain, islice

from qbm.graph.commentary import Chunk, chunks_by_id, chunks_like, chunks_on
from qbm.graph.snapshot import Snapshot
from qbm.messages import say
from qbm.registry.sources import COMMENTARIES, SOURCES, TAFSIRS
from qbm.text.arabic import fold, is_arabic
from qbm.text.plain import plain
from qbm.text.reference import place
from qbm.verifier.quotations.enclosures import find_enclosures
from qbm.verifier.quotations.framing import CUES, lead_in
from qbm.verifier.quotations.model import Accuracy, Passage, Quotation
from qbm.verifier.sources import wording

_WRITES = re.compile(r"\b(?:writes?|wrote|explain\w*|comments?|commented|notes?|noted)\b|بقوله")
_SOMEONE_ELSE = re.compile(
    r"قال (?:الله|تعالي)|قوله تعالي\W*$|\bعن (?:ابن|ابي|\w+ (?:قال|انه))|allah says", re.I
)
_FOUND = 0.94
_FEWEST_WORDS, _FEWEST_TO_BE_ANOTHERS = 3, 7
_NEAR = 130
_CANDIDATES, _MOST = 5, 500
_CITED_AFTER = re.compile(r"[»”\"][\s.]*[(\[]\s*(?:تفسير |tafsir )?", re.IGNORECASE)


def with_commentators(snapshot: Snapshot, text: str, found: Sequence[Quotation]) -> list[Quotation]:
    """The quotations so far and the commentators', in order. They still never overlap."""
    kept = list(found)
    for start, end, source, announced in islice(_ascribed(text), _MOST):
        inner = [q for q in kept if q.char_start < end and start < q.char_end]
        covering = [q for q in inner if 2 * (q.char_end - q.char_start) >= end - start]
        if any(q.kind == "quran" and q.verdict == "correct" for q in covering):
            continue
        checked = _checked(snapshot, text[start:end], start, source)
        # A source that is cited afterwards may be cited for what it quotes or discusses.
        free = announced and not covering and all(q.verdict != "incorrect" for q in inner)
        if free or (checked.verdict == "correct"):
            kept = [*(q for q in kept if q not in inner), checked]
    return sorted(kept, key=lambda quotation: quotation.char_start)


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


def _ascribed(text: str) -> Iterator[tuple[int, int, str, bool]]:
    """Each span in quotation marks that is a commentator's, and whether he is named before it."""
    if not _names().search(plain(text)):
        return
    floor = 0
    for start, end, opener, closed in find_enclosures(text):
        if start < floor or opener in "﴿﴾{[(" or not closed:
            continue
        lead = lead_in(text, floor, start - 1)[-_NEAR:]
        *_, named = None, *_names().finditer(lead)
        if named and len(fold(text[start:end]).split()) >= _FEWEST_WORDS:
            rest = lead[named.end() :]
            other = CUES["prophet"].search(rest) or _SOMEONE_ELSE.search(rest)
            if not other and (CUES["introduces"].search(lead) or _WRITES.search(rest)):
                floor = end
                yield start, end, str(named.lastgroup), True
                continue
        trail = plain(text[end : end + _NEAR])
        if (cited := _CITED_AFTER.match(trail)) and (after := _names().match(trail, cited.end())):
            floor = end
            yield start, end, str(after.lastgroup), False


def _checked(snapshot: Snapshot, words: str, start: int, source: str) -> Quotation:
    verdict, key, chunk = _sought(snapshot, words, source)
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


def _sought(snapshot: Snapshot, words: str, source: str) -> tuple[Accuracy, str, Chunk | None]:
    build = snapshot.build
    held = build.sources if is_arabic(words) else [s for s in build.texts if s in COMMENTARIES]
    own = [each for each in held if source in (each, SOURCES[each].original)]
    if not own:
        return "unchecked", "lacking" if is_arabic(words) else "translated", None

    def quoting(sources: Sequence[str]) -> Chunk | None:
        chunks = chunks_like(snapshot.store, wording.lucene(words), sources, _CANDIDATES)
        texts = chain(((c, c.text) for c in chunks), (_with_next(snapshot, c) for c in chunks[:2]))
        return next((c for c, text in texts if wording.likeness(words, text) >= _FOUND), None)

    if chunk := quoting(own):
        return "correct", "found", chunk
    if chunk := quoting([each for each in held if each not in own]):
        # His own comment there may be one of the gaps in the digital text.
        his = chunks_on(snapshot.store, chunk.verse_keys[0], own)
        whole = bool(his) and not any(each.truncated for each in his)
        sure = whole and len(fold(words).split()) >= _FEWEST_TO_BE_ANOTHERS
        return "incorrect" if sure else "unchecked", "anothers", chunk
    return "unchecked", "absent", None


def _with_next(snapshot: Snapshot, chunk: Chunk) -> tuple[Chunk, str]:
    """A quotation may run over either end of a chunk."""
    stem, _, number = chunk.id.rpartition(":")
    around = chunks_by_id(snapshot.store, (f"{stem}:{int(number) + step}" for step in (-1, 0, 1)))
    return chunk, " ".join(each.text for each in sorted(around, key=lambda c: c.entry_start))


@cache
def _names() -> re.Pattern[str]:
    def either(source: str) -> str:
        names = {plain(name) for name in (SOURCES[source].name_en, *SOURCES[source].aliases)}
        # الميسر alone is also gambling.
        spelt = (re.escape(name).replace("'", "['’ʿ]?") for name in sorted(names - {"الميسر"}))
        return f"(?P<{source}>{'|'.join(spelt)})"

    return re.compile(rf"\b(?:و|ول|ل)?(?:{'|'.join(map(either, TAFSIRS))})\b", re.IGNORECASE)
