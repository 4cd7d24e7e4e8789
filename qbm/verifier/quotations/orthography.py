"""Whether a typed word is a word of the Quran: first by its letters, then by its vowels."""

import re
import unicodedata
from functools import cache, lru_cache
from itertools import product
from typing import NamedTuple

from rapidfuzz.distance import LCSseq

from qbm.text.arabic import fold
from qbm.verifier.quotations.words import WA

DAGGER_ALIF = "\u0670"
_HAMZA = re.compile(
    "[ؤئء]|[وىيی]\u0650?[\u0654\u0655]|(?<=[^وفلبكس])[أإ]|(?<=[سب]و)أ|[\u0654\u0655]"
)
_NOT_LETTER = re.compile("[\u064b-\u0653\u0656-\u065f\u06d6-\u06ed\u08ca-\u08ff]")
_MARK = re.compile("[\u0640\u064b-\u0652\u0670]")
_UNVOICED = re.compile("[\u0640\u0652\u0670]")
# Letters that print writes small or leaves out, and all that may be typed for each.
_SMALL = {
    "و\u0670": ("و", "ا", "وا"),
    "ى\u0670": ("ى", "ا"),
    "\u0670": ("", "ا"),
    "\u06e7": ("", "ي"),
    "\u06e8": ("", "ن"),
    "صۜ": ("ص", "س"),
}
_SMALL_LETTER = re.compile(f"({'|'.join(_SMALL)})")
# Particles that are written apart or run together: أن لا and ألا, من ما and مما.
_RUN_TOGETHER = re.compile(f"^({WA}?[اع])ن (?=[لم])|^({WA}?م)ن (?=م)|^({WA}?ا)م (?=م)")
# After و and ف an imperative may keep its own alif: فأتوا and فائتوا.
_JOINED_IMPERATIVE = re.compile(f"{WA}\u064eأ\u0652")
# With an alif these are other words: إلا and علا.
_PREPOSITION = re.compile(f"{WA}?(?:الي|علي|بلي)")

# Each mark's vowel. Three are a tanwin in one digital mushaf and a long vowel in another.
_VOWELS = {
    **dict.fromkeys("\u064e\u064b\u08f0", "a"),
    **dict.fromkeys("\u064f\u064c\u08f1\u065e", "u"),
    **dict.fromkeys("\u0650\u064d\u08f2\u0656", "i"),
    "\u0657": "au",
}
_TANWIN = set("\u064b\u064c\u064d\u08f0\u08f1\u08f2")
_MAYBE_TANWIN = set("\u0656\u0657\u065e\u06e2\u06ed\u06e8")
_SUKUN = set("\u0652\u06e1")
_SHADDA = "\u0651"


class _Letter(NamedTuple):
    written: str
    marks: frozenset[str]
    vowels: frozenset[str]


def same_letters(typed: str, uthmani: str, modern: str) -> bool:
    """Whether the words differ only in the seat of a hamza, or in letters printed small."""
    return not _outlines(typed).isdisjoint(_accepted(uthmani, modern))


def run_together(folded: str) -> str:
    """Folded words as they are spelled when written as one."""
    joined = _RUN_TOGETHER.sub(lambda m: m[1] or m[2] or m[3], folded)
    # The mushaf parts the lam of فما للذين from its noun.
    return joined.replace("مال ال", "مالل").replace(" ", "")


@lru_cache(maxsize=1 << 16)
def plainly_right(typed: str, modern: str) -> bool:
    """A quick test that most right words pass: the modern spelling with no vowels, or its own."""
    if typed == _MARK.sub("", modern):
        return True
    vowelled = _UNVOICED.sub("", unicodedata.normalize("NFC", modern))
    return _UNVOICED.sub("", typed) == vowelled and bool(_MARK.search(vowelled))


@lru_cache(maxsize=1 << 16)
def same_vowels(typed: str, uthmani: str, modern: str, loose_ending: bool) -> bool:
    """Whether no vowel that was typed is another than the Quran's.

    At a pause, and before a next word's silent alif, a word has a ``loose_ending``.
    """
    if typed in (uthmani, modern):
        return True
    letters = _letters(typed)
    spelled = fold(typed).replace(" ", "")
    models = sorted(
        (modern, uthmani), key=lambda model: LCSseq.distance(spelled, fold(model).replace(" ", ""))
    )
    model = _letters(models[0])
    if not any(letter.vowels for letter in model):
        return not any(letter.marks & _SUKUN for letter in letters[1:2]) or len(model) != 3
    if len(letters) != len(spelled):
        return True
    last = max((i for i, x in enumerate(model) if x.vowels or x.marks & _SUKUN), default=0)
    full = sum(bool(x.vowels) for x in letters) >= sum(bool(x.vowels) for x in model)
    pairs = [
        (block.a + step, block.b + step)
        for block in LCSseq.editops(spelled, fold(models[0]).replace(" ", "")).as_matching_blocks()
        for step in range(block.size)
    ]
    for i, j in pairs:
        if _other_hamza(letters[i], model[j], j == len(model) - 1):
            return False
        if _clash(letters[i], model[j], j == 0, j >= last and loose_ending):
            return False
        doubled = _SHADDA in model[j].marks and _SHADDA not in letters[i].marks
        audible = j and model[j - 1].vowels and model[j].written not in "ليى"
        if doubled and full and audible and letters[i].vowels:
            return False
    return True


def _other_hamza(typed: _Letter, model: _Letter, last: bool) -> bool:
    """A hamza over or under its alif tells a vowel, but at the end it may always be over: نبأ."""
    return {typed.written, model.written} == {"أ", "إ"} and not (last and typed.written == "أ")


def _clash(typed: _Letter, model: _Letter, first: bool, loose_ending: bool) -> bool:
    if first and model.marks & _SUKUN:
        # No one can begin on a sukun: ثم لْيقطع, but لِيقطع.
        return bool(typed.vowels - {"i"})
    if model.written in "اٱآ" or (typed.written in "اى" and not first and not model.vowels):
        return False
    doubled = _SHADDA in typed.marks and _SHADDA not in model.marks
    if doubled and not first and model.vowels and model.written not in "ليى":
        return True
    if not typed.vowels:
        return bool(typed.marks & _SUKUN and model.vowels) and not loose_ending
    if not model.vowels:
        return model.written not in "وىيء" or bool(model.marks & _SUKUN and not loose_ending)
    if typed.vowels.isdisjoint(model.vowels):
        return True
    if (typed.marks | model.marks) & _MAYBE_TANWIN:
        return False
    if typed.marks & _TANWIN:
        return not model.marks & _TANWIN
    return bool(model.marks & _TANWIN) and not loose_ending


@lru_cache(maxsize=1 << 16)
def _letters(word: str) -> tuple[_Letter, ...]:
    """Each letter with its marks. Those of a hamza or small letter with no seat are left out."""
    letters: list[tuple[str, set[str]]] = []
    seated = True
    for char in re.sub(
        "\u0640(?![\u064b-\u0652\u0670\u06e2\u06ed]*[\u0654\u0655\u06e7])", "", word
    ):
        if char in "\u0640\u06e5\u06e6":
            seated = False
        elif fold(char):
            letters.append((char, set()))
            seated = True
        elif letters and seated:
            letters[-1][1].add(char)
    return tuple(
        _Letter(char, frozenset(marks), frozenset("".join(_VOWELS.get(m, "") for m in marks)))
        for char, marks in letters
    )


@lru_cache(maxsize=1 << 16)
def _outlines(word: str) -> frozenset[str]:
    """The folded word with any hamza on the line, and with a seatless one left out."""
    bare = _NOT_LETTER.sub("", unicodedata.normalize("NFC", word)).replace(" ", "")
    outline = fold(_HAMZA.sub("ء", bare).replace("آ", "ءا"))
    outline = re.sub(f"^({WA}?)ءا", r"\1ا", outline)
    # Older print sets a hamza after its ya, and not on it: يستهزىء.
    seated = fold(bare.replace("ىء", "ء"))
    return frozenset({fold(bare), outline, seated, re.sub("ءوا?$", "ءو", outline)})


@cache
def _accepted(uthmani: str, modern: str) -> frozenset[str]:
    forms: set[str] = set()
    for word in (uthmani, modern):
        pieces = [_SMALL.get(piece, (piece,)) for piece in _SMALL_LETTER.split(word)]
        forms.update(*(_outlines("".join(choice)) for choice in product(*pieces)))
    # Print writes one waw for two, as in داود and رؤف, and some editions an alif after a last one.
    forms |= {re.sub("([وء])و", r"\1", form) for form in forms}
    forms |= {form + "ا" for form in forms if form.endswith("و") and "وا" in fold(uthmani)[-2:]}
    if fold(modern).endswith(("اود", "وود")):
        forms |= {form[:-2] + "وود" for form in forms}
    forms.add(fold(modern.replace("سْأَ", "سئ")).replace(" ", ""))
    if modern.endswith("اءً"):
        forms.add(fold(modern) + "ا")
    if _JOINED_IMPERATIVE.match(modern):
        forms |= {
            f"{form[:2]}{seat}{form[2:]}" for form in forms for seat in "ءيو" if form[1] == "ا"
        }
    if _PREPOSITION.fullmatch(fold(modern)):
        forms = {form for form in forms if not form.endswith("ا")}
    if modern.endswith("إِذًا"):
        forms.add(fold(modern)[:-1] + "ن")
    return frozenset(forms | {re.sub("(?<=م)ا(?=ء[هت])|ي(?=ء$)", "", form) for form in forms})
