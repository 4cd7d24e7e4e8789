"""Compares quoted words with the Quran: where they stand, and how they differ."""

import re
from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from qbm.text.affixes import CONJUNCTIONS
from qbm.text.index import Hit
from qbm.verifier.quotations.alignment import Alignment, WordLink, align_at, nearest
from qbm.verifier.quotations.concordance import Concordance, Words
from qbm.verifier.quotations.differences import describe, find_differences
from qbm.verifier.quotations.framing import without
from qbm.verifier.quotations.model import Difference
from qbm.verifier.quotations.words import TypedWord, word_key

MOST_PLACES = 120
"""Only a word or two stands in more places, and is then given its first ones."""

_ELLIPSIS = re.compile(r"\. ?\.|…|[\u0621-\u064a]")
"""Dots, or words that were left out of the collation: إلى قوله."""
_SET_APART = re.compile("يَا |أَل\u064e?\u0651")
_LONGEST_OMISSION = 600
"""How many words an ellipsis may stand for, unless each side is a passage in its own right."""
_OWN_RIGHT = 4
_MOST_PARTS = 12


@dataclass(frozen=True, slots=True)
class Collation:
    """``places`` holds, for each place, the passage that each part between ellipses quotes."""

    words: Words
    places: tuple[tuple[Hit, ...], ...]
    differences: tuple[Difference, ...]
    shared: tuple[TypedWord, ...]
    """The typed words that the passage has, vowels aside."""
    cited: bool = False
    """The first place is one that a reference beside the words names."""

    def moved(self, by: int) -> "Collation":
        """The same collation, of the same words further on in the text."""
        if not by:
            return self
        words, shared = (
            tuple(word._replace(start=word.start + by, end=word.end + by) for word in some)
            for some in (self.words, self.shared)
        )
        differences = tuple(
            d.model_copy(update={"char_start": d.char_start + by, "char_end": d.char_end + by})
            for d in self.differences
        )
        return replace(self, words=words, shared=shared, differences=differences)

    @property
    def correct(self) -> bool:
        return bool(self.places) and not self.differences

    @property
    def share(self) -> float:
        return len(self.shared) / len(self.words)

    @property
    def opening(self) -> tuple[TypedWord, ...]:
        """The words up to the first that the passage lacks."""
        return tuple(a for a, b in zip(self.words, self.shared, strict=False) if a == b)

    @property
    def same_words(self) -> bool:
        return bool(self.places) and all(d.kind == "vowels" for d in self.differences)


def compare_recitation(
    quran: Concordance, text: str, words: Words, cited: Sequence[Hit]
) -> Collation:
    """Compare the words, without what is said before, after and in place of a recitation."""
    found = _compare(quran, text, words, cited)
    if not found.same_words:
        recited = without("not_recited", words)
        if 0 < len(recited) < len(words):
            found = _compare(quran, text, recited, cited)
    return replace(found, cited=bool(found.places) and _is_cited(found.places[0], cited))


def _compare(quran: Concordance, text: str, words: Words, cited: Sequence[Hit]) -> Collation:
    """Every place that has these words or, failing any, the nearest. A cited one comes first."""
    cuts = [
        n for n, (a, b) in enumerate(pairwise(words), 1) if _ELLIPSIS.search(text, a.end, b.start)
    ]
    parts = [words[i:j] for i, j in pairwise([0, *cuts, len(words)])]
    if len(parts) > _MOST_PARTS:
        parts = [words]
    found = [_places(quran, part) for part in parts]
    chains = _chains([sorted(places) for places in found], min(map(len, parts)))
    chains.sort(key=lambda chain: not _is_cited(chain, cited))
    exact = [
        _joined(words, [_at(quran, text, found[n][hit], hit) for n, hit in enumerate(chain)])
        for chain in chains[:MOST_PLACES]
    ]
    exact.sort(key=lambda one: len(one.differences))
    if exact:
        places = tuple(one.places[0] for one in exact if one.correct)
        return replace(exact[0], places=places or exact[0].places)
    return _nearest(quran, text, parts, cited)


def _nearest(quran: Concordance, text: str, parts: list[Words], cited: Sequence[Hit]) -> Collation:
    words = [word for part in parts for word in part]
    # The longest part says where the others are to be looked for.
    main = max(range(len(parts)), key=lambda n: len(parts[n]))
    alignment = nearest(quran, parts[main], cited)
    if not alignment:
        return Collation(words, (), (), ())
    return _joined(
        words,
        [
            _differences(quran, text, part, alignment)
            if n == main
            else _beside(quran, text, part, alignment.hit, n > main)
            for n, part in enumerate(parts)
        ],
    )


def _joined(words: Words, parts: list[Collation]) -> Collation:
    return Collation(
        words,
        (tuple(part.places[0][0] for part in parts if part.places),),
        tuple(difference for part in parts for difference in part.differences),
        tuple(word for part in parts for word in part.shared),
    )


def _places(quran: Concordance, words: Words) -> dict[Hit, Words]:
    """Each place, with the words as they are there.

    A quotation may begin after the و or ف that joins it to what went before, after a vocative,
    or after the أن that is hidden in ألّا and ألّن.
    """
    places: dict[Hit, Words] = {}
    first = words[0]
    particles = [*CONJUNCTIONS, "يا", *(["ا"] if first.folded in ("لا", "لن") else [])]
    for particle in particles if len(words) > 1 else ():
        folded = particle + first.folded
        joined = first._replace(text=particle + first.text, folded=folded, key=word_key(folded))
        a, b = quran.keys_of([joined, words[1]])
        if (a, b) in quran.pairs:
            spelled = [joined, *words[1:]]
            for hit in quran.find(spelled):
                if particle in CONJUNCTIONS or _SET_APART.match(quran.written(hit.start)[1]):
                    places[hit] = spelled
    return places | dict.fromkeys(quran.find(words), words)


def _at(quran: Concordance, text: str, words: Words, hit: Hit) -> Collation:
    return _differences(quran, text, words, align_at(quran, words, [(0, hit.start)]))


def _chains(parts: list[list[Hit]], shortest: int) -> list[list[Hit]]:
    """The places where the parts follow one another. ``shortest`` counts a part's words."""
    chains = [[hit] for hit in parts[0]]
    for later in parts[1:]:
        chains = [
            [*chain, hit]
            for chain in chains
            for at in [bisect_left(later, Hit(chain[-1].stop, 0))]
            for hit in later[at : at + 1]
            if hit.start - chain[-1].stop <= _LONGEST_OMISSION
        ]
    if not chains:
        return [[hits[0] for hits in parts]] if all(parts) and shortest >= _OWN_RIGHT else []
    # Places that leave out far more than the closest does are there by chance.
    least = min(chain[-1].stop - chain[0].start for chain in chains)
    return [chain for chain in chains if chain[-1].stop - chain[0].start <= least + 10]


def _beside(quran: Concordance, text: str, words: Words, centre: Hit, after: bool) -> Collation:
    window = (
        Hit(centre.stop, centre.stop + 150)
        if after
        else Hit(max(0, centre.start - 150), centre.start)
    )
    if alignment := nearest(quran, words, [window], only_cited=True):
        return _differences(quran, text, words, alignment)
    added = describe(quran, text, words, WordLink(0, len(words), 0, 0, False))
    return Collation(words, (), (added,), ())


def _differences(quran: Concordance, text: str, words: Words, alignment: Alignment) -> Collation:
    return Collation(
        words,
        ((alignment.hit,),),
        find_differences(quran, text, words, alignment),
        tuple(word for link in alignment.links if link.same for word in words[link.i : link.j]),
    )


def _is_cited(place: Sequence[Hit], cited: Sequence[Hit]) -> bool:
    return any(a.start < b.stop and b.start < a.stop for a in place for b in cited)
