"""How aligned words differ from the Quran's, word by word."""

import re
from typing import Literal

from qbm.text.arabic import fold
from qbm.verifier.quotations.alignment import Alignment, WordLink
from qbm.verifier.quotations.concordance import Concordance, Words
from qbm.verifier.quotations.model import Difference
from qbm.verifier.quotations.orthography import (
    DAGGER_ALIF,
    plainly_right,
    run_together,
    same_vowels,
)

_PAUSE = re.compile("[.،,؛*\u06d6-\u06dd\n]")
_SHORT_VOWEL = re.compile("[\u064e-\u0650]")
_MUSHAF_SIGN = re.compile("[\u0670\u0671\u06df-\u06e8]")


def find_differences(
    quran: Concordance, text: str, words: Words, alignment: Alignment
) -> tuple[Difference, ...]:
    wrong = []
    for link in (part for whole in alignment.links for part in _by_word(quran, words, whole)):
        if _lacks_alif(quran, words, link) and _would_write_alif(quran, words, alignment, link):
            wrong.append(link._replace(same=False))
        elif not link.same or not _vowelled_rightly(quran, text, words, link):
            wrong.append(link)
    return tuple(describe(quran, text, words, link) for link in wrong)


def _vowelled_rightly(quran: Concordance, text: str, words: Words, link: WordLink) -> bool:
    typed = " ".join([word.text for word in words[link.i : link.j]])
    uthmani, modern = quran.written(link.start)
    if typed == uthmani or link.stop > link.start + 1 or plainly_right(typed, modern):
        return True
    if " " in typed and run_together(fold(typed)) != fold(typed).replace(" ", ""):
        # Written apart, a particle has its own sukun: أَمْ مَاذَا.
        return True
    verse, word = quran.index.words[link.start]
    pause = (
        link.j == len(words)
        or quran.pauses_before(link.stop)
        or _PAUSE.search(text, words[link.j - 1].end - 1, words[link.j].start)
    )
    liaison = verse.text.startswith(" ٱ", word.end)
    return same_vowels(typed, uthmani, modern, bool(pause or liaison))


def _lacks_alif(quran: Concordance, words: Words, link: WordLink) -> bool:
    """Whether the word is another word of the Quran, unless its alif is understood."""
    if not link.same or link.j > link.i + 1 or link.stop > link.start + 1:
        return False
    word, (uthmani, modern) = words[link.i], quran.written(link.start)
    if DAGGER_ALIF not in uthmani or DAGGER_ALIF in word.text or len(word.folded) < 2:
        return False
    spelled = fold(modern)
    shorter = len(word.folded) < len(spelled) and " " not in spelled
    return shorter and any(
        fold(quran.written(position)[1]) == word.folded
        for position in quran.singles.get(word.key, ())
    )


def _would_write_alif(
    quran: Concordance, words: Words, alignment: Alignment, link: WordLink
) -> bool:
    """Uthmani spelling leaves alifs out, but in modern spelling قتلوا is not قاتلوا."""
    vowelled = len(_SHORT_VOWEL.findall(words[link.i].text)) > 1
    if vowelled and not any(_MUSHAF_SIGN.search(word.text) for word in words):
        return True
    return any(_has_modern_alif(quran, words, other) for other in alignment.links)


def _has_modern_alif(quran: Concordance, words: Words, link: WordLink) -> bool:
    if not link.same:
        return False
    uthmani, modern = quran.written(link.start)
    typed = words[link.i]
    written_out = typed.folded == fold(modern) and len(typed.folded) > len(fold(uthmani))
    return DAGGER_ALIF in uthmani and written_out and "\u06e1" not in typed.text


def _by_word(quran: Concordance, words: Words, link: WordLink) -> list[WordLink]:
    if link.same or link.j - link.i != link.stop - link.start:
        return [link]
    return [
        WordLink(i, i + 1, at, at + 1, quran.is_word(words[i], at))
        for at, i in enumerate(range(link.i, link.j), link.start)
    ]


def describe(quran: Concordance, text: str, words: Words, link: WordLink) -> Difference:
    start = words[link.i].start if link.i < link.j else words[link.i - 1].end
    end = words[link.j - 1].end if link.i < link.j else start
    written = [quran.written(at) for at in range(link.start, link.stop)]
    expected = " ".join(modern for _, modern in written)
    unlike: Literal["changed", "added", "dropped"] = (
        "dropped" if start == end else "changed" if expected else "added"
    )
    return Difference(
        kind="vowels" if link.same else unlike,
        char_start=start,
        char_end=end,
        quoted=text[start:end],
        expected=expected,
        expected_uthmani=" ".join(uthmani for uthmani, _ in written),
    )
