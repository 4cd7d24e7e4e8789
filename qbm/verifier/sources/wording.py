"""Arabic prose as it is compared: a hadith's or a commentator's."""

import re
from collections.abc import Iterator
from difflib import SequenceMatcher

from rapidfuzz import fuzz

from qbm.graph.commentary import PAGE_MARK
from qbm.text.arabic import Normalized, fold
from qbm.text.limits import NEGATIONS
from qbm.text.plain import plain
from qbm.text.stems import stem

_BLESSING = re.compile(
    fold("صلى الله عليه وآله وسلم").replace("واله ", "(?:واله )?")
    + r"|رضي الله عن\w+|عز وجل|تبارك وتعالي|سبحانه وتعالي|\bتعالي\b|عليه (?:الصلاه و)?السلام"
)
_ELLIPSIS = re.compile(r"…|\. ?\. ?\.")
_SLIGHT = frozenset(fold("بها به له لها قد لقد إن فإن وإن هو ثم قال فقال").split())
_MOST_TERMS, _IN_A_ROW = 24, 8
_AROUND = 40


def bare(text: str) -> str:
    """Folded, without blessings, and with a lone conjunction joined to its word."""
    words = " ".join(_BLESSING.sub(" ", fold(text).replace("ء", "")).split())
    return re.sub(r"(?<!\S)و ", "و", words)


def parts(text: str) -> list[str]:
    """Those between ellipses, each without an opening conjunction."""
    found = (re.sub(r"^[وف](?=\w{2})", "", bare(part)) for part in _ELLIPSIS.split(text))
    return list(filter(None, found))


def likeness(quoted: str, source: str) -> float:
    """1 only if the source has each part to the letter."""
    held = bare(PAGE_MARK.sub(" ", source)).replace(" ", "")
    own = [part.replace(" ", "") for part in parts(quoted)]
    scores = (100 if part in held else min(_partly(part, held), 99.9) for part in own)
    total = sum(score * len(part) for score, part in zip(scores, own, strict=True))
    return total / (100 * sum(map(len, own)) or 1)


def varies_slightly(quoted: str, source: str) -> bool:
    """Whether only particles, conjunctions and endings differ, as they do between narrations."""
    ours, theirs = (
        [stem(re.sub(r"^[وف](?=\w{3})", "", word)) for word in bare(text).split()]
        for text in (quoted, passage(quoted, source))
    )
    slight = {stem(word) for word in _SLIGHT}
    edits = SequenceMatcher(None, ours, theirs, autojunk=False).get_opcodes()
    inner = (e for e in edits if e[0] != "equal" and not (e[1] == e[2] and e[1] in (0, len(ours))))
    return all({*ours[a:b], *theirs[c:d]} <= slight for _, a, b, c, d in inner)


def follows_a_negation(quoted: str, source: str) -> bool:
    """Whether the source denies these words wherever it has them."""
    opening = r"\W+".join(fold(quoted).split()[:_IN_A_ROW])
    # "Or not" ends a question, and denies nothing that follows.
    before = re.findall(rf"\b(?:(?<!\bام )(\w+) +)?{opening}", plain(source))
    return bool(before) and all(word in NEGATIONS for word in before)


def _partly(part: str, held: str) -> float:
    return fuzz.partial_ratio(part, held) if len(part) <= len(held) else fuzz.ratio(part, held)


def passage(quoted: str, source: str) -> str:
    """The source's own words, where they are most like the quoted ones."""
    text, wanted = Normalized(source), fold(quoted)
    found = fuzz.partial_ratio_alignment(wanted, text.text)
    if not found or len(wanted) >= len(text.text):
        return source
    start = text.text.rfind(" ", 0, max(found.dest_start - _AROUND, 0)) + 1
    end = text.text.find(" ", found.dest_end + _AROUND)
    return source[slice(*text.span(start, end if end > 0 else len(text.text)))]


def lucene(text: str) -> str:
    """A query for texts with many of these words, and above all with them in a row."""
    whole = fold(text).split()
    words = whole[:_MOST_TERMS]
    # A long quotation may open with a chain of narrators that many others have.
    rows = [whole[:_IN_A_ROW], *[whole[-_IN_A_ROW:]] * (len(whole) > _MOST_TERMS)]
    return " ".join(
        [
            *(f'"{" ".join(row)}"^20' for row in rows),
            *_pairs(words),
            *dict.fromkeys(word for word in words if word[3:]),
        ]
    )


def _pairs(words: list[str]) -> Iterator[str]:
    # Folded words hold nothing of Lucene's syntax.
    return (f'"{" ".join(words[at : at + 3])}"^2' for at in range(max(len(words) - 2, 1)))
