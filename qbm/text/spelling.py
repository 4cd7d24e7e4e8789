"""The ways in which one word may rightly be written, as folded text."""

import re
from functools import cache

from qbm.text.arabic import fold

_DAGGER_ALIF = "\u0670"
# A dagger alif inside a word, with any waw or ya that only carries it, as in ٱلصَّلَوٰة.
_INNER_ALIF = re.compile(f"[وى]?{_DAGGER_ALIF}(?=.*[\u0621-\u064a])")
# Modern print has these both ways: السماوات and السموات, مائة and مئة, مسئول and مسؤول.
_OTHER_WAY = {"مَاوَات": "موات", "مِائَ": "مئ", "ئُو": "ؤو", "ءُو": "ؤو", "وْءَة": "وأة"}
_TWO_WAYS = re.compile("|".join(_OTHER_WAY))
# Lemmas that the morphology itself spells with an open ta.
_OPEN_TA = ("امرات", "ابنت", "معصيت", "فطرت", "بقيت", "قرت", "غيبت", "جملت")


@cache
def spellings(uthmani: str, modern: str, lemma: str) -> frozenset[str]:
    """Modern, Uthmani and IndoPak spellings, and those that lie between them."""
    written_out = _INNER_ALIF.sub("ا", uthmani)
    forms = {fold(modern), fold(uthmani), fold(written_out)}
    if _TWO_WAYS.search(modern):
        forms.add(fold(_TWO_WAYS.sub(lambda part: _OTHER_WAY[part[0]], modern)))
    forms |= {form.replace("ءا", "ا") for form in forms}
    forms |= {form.replace(" ", "") for form in forms}
    if ("ة" in lemma or fold(lemma) in _OPEN_TA) and not re.search(
        f"[ا{_DAGGER_ALIF}]\u0653?ت\\W*$", uthmani
    ):
        forms |= {form[:-1] + "ه" for form in forms if form.endswith("ت")}
    return frozenset(forms)
