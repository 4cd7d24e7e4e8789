"""Tells when English words are clearly a rendering of another verse than the one cited.

Only Pickthall's translation is stored, and translators differ much. So the cited verse is doubted
only when another one has just these words, or far more of them.
"""

from collections.abc import Sequence
from math import log
from typing import NamedTuple

from qbm.text.index import QuranIndex
from qbm.text.reference import verse_order
from qbm.verifier.quotations.english import stems
from qbm.verifier.quotations.translation import Fit, Rendering, Translation, translation

_NEAR = 3
_NEARLY = 0.6
_HALF = 0.5
_LITTLE = 0.7
"""The weight, for each word, under which a rendering has next to nothing of a verse."""
_EVERYWHERE = frozenset(stems("Allah Lord"))
_SLIP_FAVOUR = 3.0
_CLEAR_LEAD = 1.25
"""A rival is named only if it weighs this many times the next that is as easily meant."""


class Signs(NamedTuple):
    """What speaks for a rival verse and against the cited one. Lengths are logarithms."""

    rival_weight: float
    cited_weight: float
    """As a part of the rival's."""
    rival_share: float
    slip: float
    """Whether the rival's number is easily mistyped as the cited one."""
    parallel: float
    """How much of their Arabic the two have in common."""
    length: float
    cited_length: float
    rival_length: float
    overflow: float
    """How much longer the words are than the cited verse."""


class Elsewhere(NamedTuple):
    meant: str | None
    """The verse that is rendered, if one stands out."""


# A logistic regression on other translators' words, cited rightly and wrongly: docs/quotations.md.
_WORTH = Signs(
    rival_weight=1.5,
    cited_weight=-12.3,
    rival_share=3.2,
    slip=3.6,
    parallel=-3.7,
    length=2.4,
    cited_length=1.1,
    rival_length=-0.6,
    overflow=2.5,
)
_ENOUGH = 10.5


def rendered_elsewhere(index: QuranIndex, words: str, keys: Sequence[str]) -> Elsewhere | None:
    """None if the cited verses may well be the ones rendered."""
    exact = translation(index).exactly_elsewhere(words, keys)
    return Elsewhere(exact) if exact else _doubt(translation(index), Rendering.of(words), keys)


def shares_little(index: QuranIndex, words: str, keys: Sequence[str]) -> bool:
    """Whether English words have next to nothing of the cited verses, nor run on from them."""
    english, rendering = translation(index), Rendering.of(words)
    cited = english.fit(rendering, keys)
    # Words beside a long passage may be its title or its gist.
    titled = len(keys) > _NEAR and cited.share >= _HALF / 2
    if titled or cited.weight >= _LITTLE * len(rendering.stems):
        return False
    surah, ayah = verse_order(keys[-1])
    following = (f"{surah}:{ayah + step}" for step in range(1, _NEAR + 1))
    passage = english.fit(rendering, [*keys, *(k for k in following if k in english.verses)])
    return len(passage.shared) <= _NEAR or passage.share < _HALF


def word_for_word(index: QuranIndex, words: str, keys: Sequence[str]) -> str | None:
    """The first verse that has just these words, if the cited ones lack all the telling ones."""
    english = translation(index)
    if english.fit(Rendering.of(words), keys).shared - _EVERYWHERE:
        return None
    return next(iter(english.word_for_word(words)), None)


def _doubt(english: Translation, rendering: Rendering, keys: Sequence[str]) -> Elsewhere | None:
    """The case for the verse that fits best, unless the cited ones fit nearly as well."""
    cited = english.fit(rendering, keys)
    if len(rendering.stems) < 2 or cited.share > 0.7:
        return None
    slips = [key for key in (*_slips(keys[0]), *_slips(keys[-1])) if key in english.verses]
    rivals = [key for key in dict.fromkeys([*english.likely(rendering), *slips]) if key not in keys]
    fits = {key: english.fit(rendering, [key]) for key in rivals}
    favoured = {key: fit.weight + _SLIP_FAVOUR * (key in slips) for key, fit in fits.items()}
    best, *others = sorted(rivals, key=lambda key: -favoured[key]) or [""]
    # Words beside a long passage may be its title or its gist.
    least_share = 0.4 if len(keys) <= _NEAR else 0.85
    if not (rival := fits.get(best)) or rival.share < least_share:
        return None
    if _NEARLY * rival.weight <= cited.weight or _also_rendered(cited, rival):
        return None
    if _runs_on(english, rendering, keys, rival):
        return None
    next_best = max(
        (favoured[key] for key in others if key in slips or best not in slips), default=0
    )
    signs = Signs(
        rival_weight=log(rival.weight),
        cited_weight=cited.weight / rival.weight,
        rival_share=rival.share,
        slip=best in slips,
        parallel=english.parallel(best, keys),
        length=log(len(rendering.stems)),
        cited_length=log(1 + cited.length),
        rival_length=log(1 + rival.length),
        overflow=max(0, log(len(rendering.stems) / (2 + cited.length))),
    )
    if sum(sign * worth for sign, worth in zip(signs, _WORTH, strict=True)) < _ENOUGH:
        return None
    return Elsewhere(best if favoured[best] >= _CLEAR_LEAD * next_best else None)


def _also_rendered(cited: Fit, rival: Fit) -> bool:
    """Whether the words may run over several verses, of which the cited is one."""
    return len(cited.shared - rival.shared) >= max(1, 0.3 * cited.length)


def _runs_on(english: Translation, rendering: Rendering, keys: Sequence[str], rival: Fit) -> bool:
    """Whether the words may be of a few verses, cited by the first."""
    surah, ayah = verse_order(keys[-1])
    passage = list(keys)
    for key in (f"{surah}:{ayah + step}" for step in range(1, _NEAR + 1)):
        if key not in english.verses:
            break
        last = english.fit(rendering, [key])
        fits = last.weight >= _NEARLY * rival.weight
        if fits and _also_rendered(english.fit(rendering, passage), last):
            return True
        passage.append(key)
    return False


def _slips(key: str) -> list[str]:
    """The verses near one, and those that have its digits in another order."""
    surah, ayah = verse_order(key)
    near = [f"{surah}:{ayah + step}" for step in range(-_NEAR, _NEAR + 1)]
    swapped = [key[:n] + key[n + 1] + key[n] + key[n + 2 :] for n in range(len(key) - 1)]
    return [*near, *swapped, f"{surah - 1}:{ayah}", f"{surah + 1}:{ayah}", f"{ayah}:{surah}"]
