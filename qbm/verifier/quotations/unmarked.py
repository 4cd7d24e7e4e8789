"""Quotations that nothing marks off but their likeness to the Quran, and perhaps their vowels."""

import re
from collections.abc import Iterator
from itertools import groupby

from qbm.verifier.quotations import resemblance
from qbm.verifier.quotations.concordance import Words
from qbm.verifier.quotations.framing import CUES, Speaker
from qbm.verifier.quotations.model import Quotation
from qbm.verifier.quotations.running import find_echoes
from qbm.verifier.quotations.scan import LONGEST, Scan
from qbm.verifier.quotations.words import LETTER, SENTENCE

_ARABIC = "[\u0621-\u064a\u0671-\u06d3\ufb50-\ufd3d\ufe80-\ufefc]"
_STRETCH = re.compile(f'{_ARABIC}[^\x00:|"“”«»A-Za-z]*')
_BREAK = re.compile(r"\D*[.!?؟(){}]\D*")


def find_sentences(scan: Scan) -> Iterator[Quotation]:
    """Sentences, and vowelled runs in unvowelled prose, that are a passage from end to end."""
    for sentence in SENTENCE.finditer(scan.free):
        words = scan.words(*sentence.span())
        if len(words) > 2 and (whole := _as_a_whole(scan, words)):
            yield whole
            continue
        for vowelled, run in groupby(words, lambda word: word.vowelled):
            part = list(run) if vowelled else []
            if 3 < len(part) < 0.7 * len(words) and (whole := _as_a_whole(scan, part)):
                yield whole


def find_running(scan: Scan) -> Iterator[Quotation]:
    """The Quran's words anywhere in a sentence."""
    for stretch in _STRETCH.finditer(scan.free):
        words = scan.words(*stretch.span())
        if len(words) == 1 and not _is_whole_text(scan, words[0].start, words[0].end):
            continue
        if 0 < len(words) < 5 and _stands_alone(scan, words) and scan.quran.find(words):
            yield from _echoed(scan, words)
            continue
        for echo in find_echoes(scan.quran, words):
            whole = words[echo[0][0] : echo[-1][1]]
            if len(echo) > 1 and len(whole) <= LONGEST and (slip := _slipped(scan, whole)):
                yield slip
            else:
                for first, stop in echo:
                    yield from _echoed(scan, _trimmed(scan.text, words[first:stop]))


def _as_a_whole(scan: Scan, words: Words) -> Quotation | None:
    if len(words) > LONGEST or CUES["comment"].fullmatch(words[-1].folded):
        return None
    start, end = words[0].start, words[-1].end
    offered = resemblance.vowelled(words) or _reads_as_a_verse(scan, words)
    cited = offered and _is_referenced(scan, start, end)
    if not cited and not resemblance.worth_comparing(scan.quran, words):
        return None
    found = scan.compare(words)
    in_prose = not _fills_line(scan, start, end)
    if found.same_words:
        # An unbroken passage is found as running text.
        return scan.judged(found) if len(found.places[0]) > 1 and not in_prose else None
    if not (cited or resemblance.is_misquotation(scan.quran, found, in_prose)):
        return None
    source = scan.source(start, end)
    unclaimed = in_prose and source < Speaker.QURAN and not resemblance.vowelled(words)
    return scan.judged(found, unclaimed) if source >= Speaker.UNKNOWN else None


def _reads_as_a_verse(scan: Scan, words: Words) -> bool:
    """Whether they fill a line but for its reference, open as verses do, and speak of no verse."""
    start, spoken = words[0].start, " ".join(word.folded for word in words)
    before = scan.text[scan.text.rfind("\n", 0, start) + 1 : start]
    after = scan.free[words[-1].end :].partition("\n")[0]
    if LETTER.search(before + after) or len(words) < 5 or not CUES["opens_a_verse"].match(spoken):
        return False
    reporting = (CUES[cue].search(spoken) for cue in ("verse", "prophet", "gloss", "reported"))
    return not any(reporting)


def _is_referenced(scan: Scan, start: int, end: int) -> bool:
    """Whether a reference follows the words, or heads a line that they fill."""
    citations = scan.cited(start, end)
    if any(citation.start > start for citation in citations):
        return True
    headed = citations and _fills_line(scan, start, end)
    return bool(headed) and scan.source(start, end) is Speaker.QURAN


def _slipped(scan: Scan, words: Words) -> Quotation | None:
    source = scan.source(words[0].start, words[-1].end)
    if source < Speaker.UNKNOWN:
        return None
    found, in_prose = scan.compare(words), source < Speaker.QURAN
    if not resemblance.is_misquotation(scan.quran, found, in_prose):
        return None
    return scan.judged(found, in_prose and not resemblance.vowelled(words))


def _echoed(scan: Scan, words: Words) -> Iterator[Quotation]:
    """A run of the Quran's own words, if it is too long or too marked to be chance."""
    start, end = words[0].start, words[-1].end
    alone = _stands_alone(scan, words)
    if len(words) < 3 and not alone:
        return
    cited = bool(scan.cited(start, end))
    marked = alone or cited or resemblance.vowelled(words)
    offered = alone and cited and len(words) > 1
    whole_text = _is_whole_text(scan, start, end)
    if not offered and not resemblance.is_echo(scan.quran, words, marked, whole_text):
        return
    found = scan.compare(words)
    if found.correct:
        yield scan.judged(found)
    elif found.same_words and len(words) > 3:
        if not marked and found.differences[0].char_start == start:
            # The writer's own sentence governs the first word: إن becomes أن.
            yield from _echoed(scan, words[1:])
        elif scan.source(start, end) >= Speaker.UNKNOWN:
            yield scan.judged(found)


def _trimmed(text: str, words: Words) -> Words:
    """Without a word of the sentence before or after, which follows the Quran by chance."""
    if len(words) < 4:
        return words
    before, after = (
        bool(_BREAK.fullmatch(text, a.end, b.start)) for a, b in (words[:2], words[-2:])
    )
    return words[before : len(words) - after]


def _stands_alone(scan: Scan, words: Words) -> bool:
    before = scan.free[max(0, words[0].start - 4) : words[0].start]
    after = scan.free[words[-1].end : words[-1].end + 4]
    return not re.search(f"{_ARABIC}[^.:|\n\x00]*$", before) and not re.match(
        f"[^.|\n\x00]*{_ARABIC}", after
    )


def _fills_line(scan: Scan, start: int, end: int) -> bool:
    before = re.split("[\n:|]", scan.free[max(0, start - 40) : start])[-1]
    after = re.split("[\n|]", scan.free[end : end + 40])[0]
    return not re.search(_ARABIC, before + after)


def _is_whole_text(scan: Scan, start: int, end: int) -> bool:
    if start + len(scan.text) - end > 60:
        return False
    return not LETTER.search(scan.free[:start] + scan.free[end:])
