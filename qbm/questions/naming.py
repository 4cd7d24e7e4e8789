"""Finds what a question names or describes, and leaves out words that only look like names."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from qbm.graph.snapshot import Snapshot
from qbm.language.names import Spotted, is_subject, spot
from qbm.lookup.search.retrieval import is_known
from qbm.questions.patterns import holds, is_all, is_cue, pattern, plain_words, table
from qbm.registry import entities, type_of
from qbm.text.affixes import bare
from qbm.text.arabic import Normalized, fold

SURELY_A_SLIP = 7
"""A shorter word that is one letter off a name, as "player" is, may be meant as written."""
_LONGEST_LINK = 6


def names_in(snapshot: Snapshot, text: Normalized, put: Sequence[Spotted] = ()) -> list[Spotted]:
    """In order, and without overlaps. ``put`` has what the text says in other words."""
    visible = blanked(text, table("reading")["never_names"])
    spotted = spot(visible, typos=True, known=RealWords(snapshot))
    spotted = [name for name in spotted if not name.corrected or _begins_alike(text, name)]
    names: list[Spotted] = []
    for name in sorted(
        [*_described(text), *spotted, *put], key=lambda n: (n.corrected, n.start - n.end)
    ):
        if not any(name.start < kept.end and kept.start < name.end for kept in names):
            names.append(name)
    sure = [name for name in names if not name.corrected or _length(text, name) >= SURELY_A_SLIP]
    return sorted(sure if any(is_subject(name.entity_ids[0]) for name in sure) else names)


def subjects_among(text: str, names: list[Spotted]) -> list[Spotted]:
    """Leave out words such as "reward" and "increase" where they only ask about another name."""
    reading = table("reading")
    described = any(type_of(name.entity_ids[0]) == "AGENT" for name in names[1:])
    described &= holds("<traits>", fold(text))
    names = [name for name in names if any(is_subject(i) for i in name.entity_ids)]

    def doubles(name: Spotted) -> bool:
        return is_all(reading["doubling"], fold(text[name.start : name.end]))

    def is_end(name: Spotted) -> bool:
        before, after = fold(text[: name.start]).split(), fold(text[name.end :]).split()
        if after and is_all(reading["end_after"], after[0]):
            return True
        if _is_joined(text, name, names):
            return True
        cue = reading["end_before" if name is names[-1] else "start_before"]
        return holds(cue, " ".join(before[-2:]))

    names = [name for name in names if not _is_bystander(text, name, names)]
    classes = [n for n in names if is_all(reading["class_word"], fold(text[n.start : n.end]))]
    if classes and holds(reading["surveying"], fold(text)):
        names = [name for name in names if name not in classes]
    elif all(map(doubles, names)) and not described:
        return [name for name in names[:-1] if is_end(name)] + names[-1:]
    return [name for name in names if not doubles(name) or is_end(name)]


def _is_joined(text: str, name: Spotted, names: list[Spotted]) -> bool:
    """Whether it is the first or last name of a premise: "charity cancels the reward"."""
    if len(names) < 2 or holds("^<what>(?! (?:verse|ayah?|الآية|الدليل|وجه))", fold(text)):
        return False
    if name is names[-1]:
        return _joins(_outline(text, names[-2], name).split()[-_LONGEST_LINK:])
    link = fold(text[name.end : names[1].start]).split()
    opens = plain_words().issuperset(fold(text[: name.start]).split())
    return name is names[0] and opens and link[:1] not in (["of"], ["for"]) and _joins(link[:4])


def _joins(words: list[str]) -> bool:
    return holds("<joins>", " ".join([*words, "#"]))


def _outline(text: str, first: Spotted, second: Spotted) -> str:
    return f"{fold(text[: first.start])} # {fold(text[first.end : second.start])}".strip()


def _is_bystander(text: str, name: Spotted, names: list[Spotted]) -> bool:
    """Whether it only says to whom a thing is done: "does prayer make believers anxious?"."""
    if name not in names[1:-1] or "AGT_BELIEVER" not in name.entity_ids:
        return False
    return _joins(fold(text[: name.start]).split()[-2:])


def blanked(text: Normalized, patterns: Iterable[str]) -> str:
    """The original with stars in place of what matches, so that offsets hold."""
    rest = text.original
    for source in patterns:
        for match in pattern(source).finditer(text.text):
            start, end = text.span(*match.span())
            rest = rest[:start] + "*" * (end - start) + rest[end:]
    return rest


def _begins_alike(text: Normalized, name: Spotted) -> bool:
    """A first letter is seldom the slip, and in Arabic it comes after the article."""
    term = fold(text.original[name.start : name.end])
    meant = (bare(fold(n)) for i in name.entity_ids for n in entities()[i].names)
    return not term.startswith("ال") or any(m[:1] == bare(term)[:1] for m in meant)


def _length(text: Normalized, name: Spotted) -> int:
    return len(bare(fold(text.original[name.start : name.end])))


def _described(text: Normalized) -> Iterator[Spotted]:
    for ids, source in table("descriptions").items():
        for match in pattern(source).finditer(text.text):
            yield Spotted(*text.span(*match.span()), tuple(ids.split()))


@dataclass(frozen=True)
class RealWords:
    snapshot: Snapshot

    def __contains__(self, word: object) -> bool:
        return word in plain_words() or is_cue(str(word)) or is_known(self.snapshot, str(word))
