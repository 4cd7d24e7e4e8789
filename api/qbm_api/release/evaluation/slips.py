"""Scores search on phrases drawn at random from the Quran, each typed with one slip."""

from collections.abc import Iterator
from random import Random

from qbm.graph.reply import Page
from qbm.graph.snapshot import Snapshot
from qbm.lookup.search.results import search
from qbm.registry.translations import translation
from qbm.text.arabic import fold
from qbm_api.release.evaluation.trials import Trial

GOALS = {"Arabic, found": 0.9, "English, found": 0.9}
_WORDS = (4, 8)
_FIRST = Page(limit=3)


def slip_trials(snapshot: Snapshot, count: int, seed: int) -> Iterator[Trial]:
    """Right if one of the first three verses has the phrase as it should be."""
    random = Random(seed)
    arabic = {key: fold(verse.modern) for key, verse in snapshot.verses.items()}
    english = {key: fold(text) for key, text in translation("sahih").items()}
    for name, texts in zip(GOALS, (arabic, english), strict=True):
        verses = [words for text in texts.values() if len(words := text.split()) >= _WORDS[0]]
        for words in random.sample(verses, count):
            length = min(random.randint(*_WORDS), len(words))
            start = random.randint(0, len(words) - length)
            phrase = words[start : start + length]
            typed = " ".join(_slipped(phrase, random.choice(random.choice(verses)), random))
            found = search(snapshot, typed, "auto", "verses", None, _FIRST).answer.verses
            right = " ".join(phrase)
            yield name, any(right in texts[each.verse_key] for each in found), f"{typed} | {right}"


def _slipped(words: list[str], other: str, random: Random) -> list[str]:
    """A letter changed, dropped or added; or a word changed, dropped, added or out of place."""
    at = random.randrange(1, len(words) - 1)
    word, following = words[at : at + 2]
    cut = random.randrange(len(word))
    head, letter, tail = word[:cut], random.choice(other), word[cut + 1 :]
    spelt = (head + letter + tail, head + tail, head + letter + word[cut:])
    slips = [*([each, following] for each in (*spelt, other)), [following], [following, word]]
    return [*words[:at], *random.choice([*slips, [word, other, following]]), *words[at + 2 :]]
