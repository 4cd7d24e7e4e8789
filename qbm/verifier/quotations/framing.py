"""What a text itself says of its quotations: whose words they are, and from where."""

import re
from collections.abc import Iterator, Mapping
from enum import IntEnum, auto
from functools import lru_cache
from pathlib import Path

from qbm.text.citations import WrittenReference
from qbm.text.patterns import read_patterns
from qbm.text.plain import Plain, plain
from qbm.text.surahs import Surah, surah_named
from qbm.verifier.quotations.concordance import Words

CUES = read_patterns(Path(__file__).with_name("cues.tsv"))

_SENTENCE_END = re.compile(r"(?<!\n\d)[.!?؟](?=\s)|\n(?=[^\n]*[^\W\d_])")
_ASIDE = re.compile(r"\([^()]*\)")
_SPEAKERS = ("god_says", "verse", "prophet", "hadith", "other_speaker", "gloss")
_LEAD = 220
_LONGEST_GAP = 40
_LONGEST_RENDERING = 900


class Speaker(IntEnum):
    """Whose the words are said to be, from the least to the most likely the Quran's."""

    HADITH = auto()
    OTHER = auto()
    UNKNOWN = auto()
    NEAR_QURAN = auto()
    """The sentence is about the Quran, but does not say that these are its words."""
    QURAN = auto()


def without(cue: str, words: Words) -> Words:
    """The words that are no part of a cue."""
    spoken = " ".join(word.folded for word in words)
    masked = CUES[cue].sub(lambda match: re.sub(r"\S", "-", match[0]), spoken).split(" ")
    return [word for word, mask in zip(words, masked, strict=True) if "-" not in mask]


def lead_in(text: str, floor: int, start: int) -> str:
    """The sentence that leads up to ``start``, in plain form, with a line that announces it."""
    lead = plain(text[max(floor, start - _LEAD) : start])
    cuts = [0, *(end.end() for end in _SENTENCE_END.finditer(lead))]
    return lead[cuts[-1] :]


def adjoins(text: str, start: int, end: int, citation: WrittenReference) -> bool:
    """Whether a reference is given for this span: inside it, right after it, or to announce it."""
    if citation.start >= end:
        arabic = not text[start].isascii()
        if citation.start - end > (_LONGEST_RENDERING if arabic else _LONGEST_GAP):
            return False
        gap, after = plain(text[end : citation.start]), text[citation.end : citation.end + 2]
        if arabic and (rendering := CUES["rendered"].match(gap)):
            gap = gap[rendering.end() :]
        if len(gap) > _LONGEST_GAP:
            return False
        new_sentence = re.search(r"[.,،] $", gap) and re.match(r" [^\W\d]", after)
        return not new_sentence and bool(CUES["to_reference"].fullmatch(gap))
    if citation.end <= start:
        if start - citation.end >= 90:
            return False
        gap = plain(text[citation.end : start])
        line = text[max(citation.start - _LEAD, 0) : citation.start].rpartition("\n")[2]
        closing = "\n" in gap and ":" not in gap and re.search('[”»﴾"]', line)
        return not closing and bool(CUES["from_reference"].fullmatch(gap))
    return True


def may_be_for(text: str, start: int, end: int, citation: WrittenReference) -> bool:
    """Whether a reference further off may be a span's: under it, or in the sentence before it."""
    if citation.start >= end and citation.start - end <= _LONGEST_RENDERING:
        closes = CUES["closes"].match(plain(text[citation.end : citation.end + 12]))
        return bool(
            closes and CUES["far_to_reference"].fullmatch(plain(text[end : citation.start]))
        )
    near = 0 <= start - citation.end <= _LEAD // 2
    return near and bool(CUES["far_from_reference"].fullmatch(plain(text[citation.end : start])))


def surahs_beside(text: str, start: int, end: int) -> Iterator[tuple[int, int, Surah]]:
    """A surah that is named, with no verse, to announce a span or in brackets right after it."""
    first = max(0, start - 90)
    lead, trail = Plain(text[first:start]), Plain(text[end : end + 50])
    for offset, side, match in (
        (first, lead, CUES["surah_announces"].search(lead.text)),
        (end, trail, CUES["surah_follows"].match(trail.text)),
    ):
        if match and (surah := surah_named(match["name"])):
            begin, stop = (offset + side.offset(at) for at in match.span("surah"))
            yield begin, stop, surah


def attribute(lead: str, trail: str, cited: bool) -> Speaker:
    """Whose words stand between this lead and this trail. ``cited``: a reference adjoins them."""
    if CUES["narrated"].match(trail) or CUES["qudsi"].search(lead):
        return Speaker.HADITH
    if CUES["paraphrase"].search(lead[-60:]) or CUES["supplied"].search(lead[-60:]):
        return Speaker.OTHER
    last = _last_cues(lead)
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
    if last["god_says"] >= max(spoken + 1, other, 0):
        # The Prophet may report God's words, which are then no verse.
        reported = last["verse"] < spoken and CUES["reports"].match(lead[spoken : last["god_says"]])
        if reported and not cited:
            return Speaker.HADITH
        direct = len(lead) - last["god_says"] < 25 or CUES["introduces"].search(lead[-30:])
        return Speaker.QURAN if direct or cited else Speaker.NEAR_QURAN
    if cited or CUES["sealed"].match(trail):
        # A scholar's words on a verse are given with its reference too.
        commented = last["other_speaker"] > max(last["verse"], len(lead) - 60)
        return Speaker.NEAR_QURAN if commented else Speaker.QURAN
    if spoken > max(last["verse"], last["other_speaker"]):
        return Speaker.HADITH
    if last["verse"] < other or (last["other_speaker"] >= 0 and not CUES["in_quran"].search(lead)):
        return Speaker.OTHER
    if last["verse"] < 0:
        return Speaker.UNKNOWN
    introduced = CUES["introduces"].search(lead[-30:]) and not CUES["about"].search(lead)
    return Speaker.QURAN if other < 0 and introduced else Speaker.NEAR_QURAN


def given_as_revealed(lead: str) -> bool:
    """Whether a lead has God or the Prophet speak, and does more than mention them."""
    last = _last_cues(lead)
    speaks = last["prophet"] >= 0 and CUES["speech"].search(_ASIDE.sub("", lead))
    return bool(speaks) or max(last["god_says"], last["hadith"]) >= 0


@lru_cache(maxsize=1024)
def _last_cues(lead: str) -> Mapping[str, int]:
    """Where each kind of speaker is last named. A text introduces many quotations alike."""
    return {
        name: max((match.end() for match in CUES[name].finditer(lead)), default=-1)
        for name in _SPEAKERS
    }
