"""Quotations that follow "God says" or "the Prophet said" without brackets."""

import re
from bisect import bisect_right
from collections.abc import Iterator

from qbm.text.plain import Plain, plain
from qbm.verifier.quotations import resemblance
from qbm.verifier.quotations.concordance import Words
from qbm.verifier.quotations.framing import CUES, Speaker
from qbm.verifier.quotations.model import Quotation
from qbm.verifier.quotations.scan import LONGEST, Scan
from qbm.verifier.quotations.words import SENTENCE

_COLON = re.compile(r":[\s*_>]*(?=[\u0621-\u06d3])")
_HADITH = re.compile(r"[^\x00\n.\"“”«»{}﴿﴾()\[\]]+")
_CLAUSE_END = re.compile(r"[،,؛;(\[-]")
_REACH = 20 * LONGEST


def find_announced(scan: Scan) -> Iterator[Quotation]:
    """After a colon."""
    floor = 0
    for colon in _COLON.finditer(scan.free):
        if colon.start() >= floor and (quotation := _after_colon(scan, colon, floor)):
            floor = quotation.char_end
            yield quotation


def find_run_on(scan: Scan) -> Iterator[Quotation]:
    """With no colon, "God says" may lead to a paraphrase: a reference must follow too."""
    copy, floor = Plain(scan.free), 0
    for cue in CUES["runs_on"].finditer(copy.text):
        start = copy.offset(cue.end())
        if start >= floor and (sentence := SENTENCE.match(scan.free, start)):
            floor = sentence.end()
            words = scan.words(start, floor)
            if 2 < len(words) <= LONGEST and any(
                citation.start > start for citation in scan.cited(start, words[-1].end)
            ):
                source = scan.source(start, words[-1].end)
                if source is Speaker.QURAN:
                    yield scan.judged(scan.compare(quoted_part(scan, words)))


def _after_colon(scan: Scan, colon: re.Match[str], floor: int) -> Quotation | None:
    start = colon.end()
    lead = plain(scan.text[max(0, colon.start() - 70) : colon.start()]).rstrip(" *")
    sentence = SENTENCE.match(scan.free, start, start + _REACH)
    if not sentence or not CUES["announces"].search(lead):
        return None
    words = scan.words(*sentence.span())
    if not words:
        return None
    source = scan.source(start, sentence.end(), floor)
    if source is Speaker.QURAN:
        words = quoted_part(scan, words)
        sure = CUES["god_announces"].search(lead) or resemblance.vowelled(words)
        return scan.attributed(words, source if sure else Speaker.NEAR_QURAN)
    spoken = source is Speaker.HADITH and CUES["prophet_announces"].search(lead)
    if not spoken or CUES["chain"].search(plain(sentence[0])):
        return None
    whole = _HADITH.match(scan.free, start) or sentence
    return scan.attributed(scan.words(*whole.span()) or words, source)


def quoted_part(scan: Scan, words: Words) -> Words:
    """Leave off the writer's own words, where they go on in the same sentence."""
    if len(words) > 2 and resemblance.vowelled(words[:2]):
        bare = (n for n in range(2, len(words) - 1) if resemblance.unvowelled(words[n : n + 2]))
        words = words[: next(bare, len(words))]
    found = scan.compare(words)
    # One more word, further on, is shared by chance.
    shared = found.opening if len(found.opening) > max(3, len(found.shared) - 2) else found.shared
    stop = bisect_right(words, shared[-1].start, key=lambda word: word.start) if shared else 0
    if len(shared) < max(2, 0.6 * stop) or stop == len(words) or resemblance.vowelled(words[stop:]):
        return words
    if CUES["own_words"].fullmatch(words[stop].folded):
        return words[:stop]
    for end in range(stop, min(stop + 3, len(words))):
        if _CLAUSE_END.search(scan.text, words[end - 1].end, words[end].start):
            return words[:end]
    cited = any(c.start > words[0].start for c in scan.cited(words[0].start, words[-1].end))
    if cited or len(shared) < 3 or len(words) - stop < 3:
        return words
    # A few words that break off in the middle of a clause are the start of an invention.
    passage = scan.compare(words[:stop]).places
    ended = any(scan.quran.pauses_before(place[-1].stop) for place in passage)
    return words[:stop] if ended or len(shared) > 5 else words
