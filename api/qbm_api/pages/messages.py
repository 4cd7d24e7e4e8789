"""The domain's limitations, explanations and errors, which are in English, as a page says them."""

import re
from functools import cache

from qbm.registry import entities
from qbm.text.reference import is_verse_key
from qbm.text.surahs import SURAHS
from qbm.verifier.claims.verdicts import VERBS
from qbm_api.pages.wording import Words, arabic_digits, word_list

_SENTENCE_END = re.compile(r"(?<=[.?]) (?=[A-Z])")
_LONGEST_SENTENCE = 400


@cache
def _patterns() -> list[tuple[re.Pattern[str], str, str]]:
    """Each known sentence, with its English and its Arabic."""
    patterns = []
    for sentence, wording in word_list("messages").items():
        english, arabic = (sentence, wording) if isinstance(wording, str) else wording
        pattern = "(.+?)".join(map(re.escape, sentence.split("{}")))
        patterns.append((re.compile(pattern), english, arabic))
    return patterns


@cache
def _ids_by_label() -> dict[str, str]:
    return {entity.label_en: entity.id for entity in entities().values()}


def reworded(words: Words, message: str) -> list[str]:
    """Its sentences. One that is not known stays as it is, and one meant for programs goes."""
    if not _sentence(words, message):
        return []
    return list(filter(None, (_sentence(words, part) for part in _SENTENCE_END.split(message))))


def _sentence(words: Words, sentence: str) -> str:
    for pattern, english, arabic in _patterns() if len(sentence) <= _LONGEST_SENTENCE else ():
        if match := pattern.fullmatch(sentence):
            if words.arabic:
                return arabic.format(*(_in_arabic(words, value) for value in match.groups()))
            return english.format(*match.groups())
    return sentence


def _in_arabic(words: Words, value: str) -> str:
    """A part of a sentence: a list, a verse, a number, a name, a relation or a clause."""
    ids = _ids_by_label()
    if (parts := re.split("[,;] ", value))[1:]:
        return words("site.comma").join(_in_arabic(words, part) for part in parts)
    if is_verse_key(value):
        return words.verse(value)
    if re.fullmatch(r"[0-9.,]+", value):
        return arabic_digits(value)
    if surah := next((s for s in SURAHS.values() if s.name_en == value), None):
        return surah.name_ar
    for edge_type, verb in VERBS.items():
        source, _, target = value.partition(f" {verb} ")
        if source in ids and target in ids:
            return words.statement(ids[source], edge_type, ids[target])
    named = words.condition(ids.get(value, words.term("source", value)))
    # Isolated, since it may be a range of verses, or Latin words.
    return f"\u2068{_sentence(words, named)}\u2069"
