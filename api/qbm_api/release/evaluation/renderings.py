"""Scores the check of English quotations, on verses drawn at random from the translations."""

import re
from collections.abc import Iterator
from random import Random

from qbm.graph.snapshot import Snapshot
from qbm.registry.sources import TRANSLATIONS
from qbm.registry.translations import translation, verse_numbers
from qbm.text.reference import VerseRef
from qbm.verifier.checking import check_text
from qbm.verifier.quotations import Quotation
from qbm.verifier.sources.renderings import check_rendering
from qbm_api.release.evaluation.trials import Trial

_NEGATED = re.compile(r" (?:not|never)\b")
_AFFIRMED = re.compile(r"\b(?:is|are|will|shall|has|have)\b")
_SHORTEST = 6
GOALS = {
    "true, confirmed": 0.98,
    "reversed, caught": 0.9,
    "wrong reference, caught": 0.97,
    "translator left out, no alarm": 0.98,
}


def rendering_trials(snapshot: Snapshot, count: int, seed: int) -> Iterator[Trial]:
    """Each drawn quotation is tried as it is, reversed, misplaced, and by an unknown translator."""
    random, keys = Random(seed), list(verse_numbers())
    for key in random.sample(keys, count):
        name = random.choice(TRANSLATIONS)
        words = _quoted(translation(name)[key], random)
        if len(words.split()) < _SHORTEST:
            continue
        text = f'The Quran says: "{words}" ({key}).'
        yield "true, confirmed", _verdicts(snapshot, text) == {"correct"}, text
        if (opposite := _reversed(words)) != words:
            text = f'The Quran says: "{opposite}" ({key}).'
            yield "reversed, caught", "incorrect" in _verdicts(snapshot, text), text
        text = f'The Quran says: "{words}" ({_another(key, keys, random)}).'
        yield "wrong reference, caught", "incorrect" in _verdicts(snapshot, text), f"{text} {key}"
        unknown = Quotation(
            char_start=0, char_end=len(words), text=words, verdict="unchecked", explanation=""
        )
        others = [each for each in TRANSLATIONS if each != name]
        judged = check_rendering(snapshot, unknown, [VerseRef.parse(key)], others)
        told = f"{words} ({key}) {judged.explanation}"
        yield "translator left out, no alarm", judged.verdict != "incorrect", told


def _quoted(verse: str, random: Random) -> str:
    """The whole verse, or as often one of its sentences."""
    verse = re.sub('["“”]', "", verse)
    return random.choice([verse, random.choice(re.split(r"(?<=[.!?;]) ", verse))]).strip(" ,;-")


def _reversed(words: str) -> str:
    if _NEGATED.search(words):
        return _NEGATED.sub("", words, 1)
    return _AFFIRMED.sub(r"\g<0> not", words, 1)


def _another(key: str, keys: list[str], random: Random) -> str:
    """A verse a few places away, or as often any."""
    near = (verse_numbers()[key] + random.choice((-10, -3, -2, 2, 3, 10))) % len(keys)
    return random.choice([keys[near], random.choice(keys)])


def _verdicts(snapshot: Snapshot, text: str) -> set[str]:
    found = check_text(snapshot, text)
    verdicts: set[str] = {reference.verdict for reference in found.references}
    return verdicts | ({quotation.verdict for quotation in found.quotations} or {"unchecked"})
