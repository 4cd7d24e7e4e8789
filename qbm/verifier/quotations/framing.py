"""What a text itself says of its quotations: their brackets, and whose words they are."""

import re
from enum import IntEnum, auto
from pathlib import Path
from typing import NamedTuple

from qbm.text.citations import Citation
from qbm.text.plain import plain, read_patterns

CUES = read_patterns(Path(__file__).with_name("cues.tsv"))

_CLOSERS = {"“": '”"“', "”": "“”", "«": "»", "{": "}", "(": ")", "[": "]", "﴿": "﴾", "﴾": "﴿"}
_CLOSERS |= {'"': '"”', "'": "'", "‘": "’"}
_MARK = re.compile(r"""["“”«»{}()\[\]﴿﴾]|(?<!\w)['‘]|['’](?!\w)|\n(?:[ \t\r]*\n)?""")
_SENTENCE_END = re.compile(r"[.!?؟](?=\s)|\n(?=[^\n]*[^\W\d_])")
_SPEAKERS = ("god_says", "verse", "prophet", "hadith", "other_speaker", "gloss")
_DEEPEST = 6
_LEAD = 220


class Source(IntEnum):
    """Whose the words are said to be, from the least to the most likely the Quran's."""

    HADITH = auto()
    OTHER = auto()
    UNKNOWN = auto()
    NEAR_QURAN = auto()
    """The sentence is about the Quran, but does not say that these are its words."""
    QURAN = auto()


class Enclosure(NamedTuple):
    """What stands between two brackets or quotation marks, or after one that is never closed."""

    start: int
    end: int
    opener: str
    closed: bool


def find_enclosures(text: str) -> list[Enclosure]:
    """All of them, an outer one before those inside it."""
    found: list[Enclosure] = []
    stack: list[tuple[str, int]] = []

    def abandon(depth: int, end: int) -> None:
        for opener, start in stack[depth:]:
            line_end = text.find("\n", start, end)
            found.append(Enclosure(start, end if line_end < 0 else line_end, opener, False))
        del stack[depth:]

    for mark in _MARK.finditer(text):
        char, at = mark[0], mark.start()
        if char[0] == "\n":
            if len(char) > 1:
                abandon(0, at)
            continue
        depth = next((d for d in range(len(stack))[::-1] if char in _CLOSERS[stack[d][0]]), None)
        if depth is not None and char in "\"'“﴿﴾" and _opens(text, at, stack[depth][1]):
            abandon(depth, at)
        elif depth is not None:
            abandon(depth + 1, at)
            opener, start = stack.pop()
            found.append(Enclosure(start, at, opener, True))
            continue
        if char in _CLOSERS:
            if len(stack) == _DEEPEST:
                abandon(0, at)
            stack.append((char, at + 1))
    abandon(0, len(text))
    return sorted(found, key=lambda enclosure: (enclosure.start, -enclosure.end))


def _opens(text: str, at: int, opened: int) -> bool:
    """Whether a mark that could close an earlier one rather starts anew."""
    before, after = text[at - 1], text[at + 1 : at + 2]
    if text[max(opened, at - 4) : at].rstrip(" *").endswith(":") and after.strip():
        return after.isalpha() or after in "(*"
    if text.find("\n", opened, at) >= 0 and text[opened] in "\r\n" and text[at] == '"':
        return before not in "\r\n." and not before.isalpha() and after.isalpha()
    return (before.isspace() or before in "*(>") and after.isalpha()


def lead_in(text: str, floor: int, start: int) -> str:
    """The sentence that leads up to ``start``, in plain form, with a line that announces it."""
    lead = plain(text[max(floor, start - _LEAD) : start])
    cuts = [0, *(end.end() for end in _SENTENCE_END.finditer(lead))]
    return lead[cuts[-1] :]


def adjoins(text: str, start: int, end: int, citation: Citation) -> bool:
    """Whether a reference is given for this span: inside it, right after it, or to announce it."""
    if citation.start >= end:
        if citation.start - end > 40:
            return False
        gap, after = plain(text[end : citation.start]), text[citation.end : citation.end + 2]
        new_sentence = re.search(r"[.,،] $", gap) and re.match(r" [^\W\d]", after)
        return not new_sentence and bool(CUES["to_reference"].fullmatch(gap))
    if citation.end <= start:
        near = start - citation.end < 90
        return near and bool(CUES["from_reference"].fullmatch(plain(text[citation.end : start])))
    return True


def attribute(lead: str, trail: str, cited: bool) -> Source:
    """Whose words stand between this lead and this trail. ``cited``: a reference adjoins them."""
    if CUES["narrated"].match(trail) or CUES["qudsi"].search(lead):
        return Source.HADITH
    last = {name: _last(name, lead) for name in _SPEAKERS}
    spoken = max(last["prophet"], last["hadith"])
    other = max(last["other_speaker"], last["gloss"])
    about_prophet = 0 <= max(last["god_says"], last["verse"]) < last["prophet"]
    if (
        about_prophet
        and last["hadith"] < 0
        and not CUES["speech"].search(lead, max(last["god_says"], last["verse"]))
    ):
        # "God says to His Prophet" is no hadith.
        spoken = -1
    if last["god_says"] > max(spoken, other):
        # The Prophet may report God's words, which are then no verse.
        reported = last["verse"] < spoken and CUES["reports"].match(lead[spoken : last["god_says"]])
        if reported and not cited:
            return Source.HADITH
        direct = len(lead) - last["god_says"] < 25 or CUES["introduces"].search(lead[-30:])
        return Source.QURAN if direct or cited else Source.NEAR_QURAN
    if cited or CUES["sealed"].match(trail):
        return Source.QURAN
    if spoken > max(last["verse"], last["other_speaker"]):
        return Source.HADITH
    if last["verse"] < other or (last["other_speaker"] >= 0 and not CUES["in_quran"].search(lead)):
        return Source.OTHER
    if last["verse"] < 0:
        return Source.UNKNOWN
    direct = other < 0 and CUES["introduces"].search(lead[-30:])
    return Source.QURAN if direct else Source.NEAR_QURAN


def _last(cue: str, lead: str) -> int:
    return max((match.end() for match in CUES[cue].finditer(lead)), default=-1)
