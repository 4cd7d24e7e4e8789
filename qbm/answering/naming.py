"""Finds what a question names or describes, and leaves out words that only look like names."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from qbm.answering.lexicon import Lexicon
from qbm.answering.patterns import holds, is_all, is_cue, pattern, plain_words, table
from qbm.graph.snapshot import Snapshot
from qbm.registry.inflection import bare
from qbm.registry.spotting import Spotted, spot
from qbm.text.arabic import Normalized, fold

SUBJECTS = ("BEH", "CSQ", "STA", "AGT_SHAYTAN")
SURELY_A_SLIP = 7
"""A shorter word that is one letter off a name, as "player" is, may be meant as written."""


def names_in(snapshot: Snapshot, text: Normalized) -> list[Spotted]:
    """In order, and without overlaps."""
    visible = blanked(text, table("reading")["never_names"])
    spotted = spot(visible, typos=True, known=_RealWords(snapshot))
    names: list[Spotted] = []
    for name in sorted([*_described(text), *spotted], key=lambda n: (n.corrected, n.start - n.end)):
        if not any(name.start < kept.end and kept.start < name.end for kept in names):
            names.append(name)
    sure = [name for name in names if not name.corrected or _length(text, name) >= SURELY_A_SLIP]
    return sorted(sure if any(name.entity_ids[0].startswith(SUBJECTS) for name in sure) else names)


def subjects_among(text: str, names: list[Spotted]) -> list[Spotted]:
    """Leave out words such as "reward" and "increase" where they only ask about another name."""
    reading = table("reading")
    names = [name for name in names if any(i.startswith(SUBJECTS) for i in name.entity_ids)]

    def doubles(name: Spotted) -> bool:
        return is_all(reading["doubling"], fold(text[name.start : name.end]))

    def is_end(name: Spotted) -> bool:
        before, after = fold(text[: name.start]).split(), fold(text[name.end :]).split()
        if after and is_all(reading["end_after"], after[0]):
            return True
        cue = reading["end_before" if name is names[-1] else "start_before"]
        return holds(cue, " ".join(before[-2:]))

    if all(map(doubles, names)):
        return [name for name in names[:-1] if is_end(name)] + names[-1:]
    return [name for name in names if not doubles(name) or is_end(name)]


def blanked(text: Normalized, patterns: Iterable[str]) -> str:
    """The original with stars in place of what matches, so that offsets hold."""
    rest = text.original
    for source in patterns:
        for match in pattern(source).finditer(text.text):
            start, end = text.span(*match.span())
            rest = rest[:start] + "*" * (end - start) + rest[end:]
    return rest


def _length(text: Normalized, name: Spotted) -> int:
    return len(bare(fold(text.original[name.start : name.end])))


def _described(text: Normalized) -> Iterator[Spotted]:
    for ids, source in table("descriptions").items():
        for match in pattern(source).finditer(text.text):
            yield Spotted(*text.span(*match.span()), tuple(ids.split()))


@dataclass(frozen=True)
class _RealWords:
    snapshot: Snapshot

    def __contains__(self, word: object) -> bool:
        return word in plain_words() or is_cue(str(word)) or word in Lexicon.of(self.snapshot)
