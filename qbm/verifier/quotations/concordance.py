"""Where runs of typed words stand in the Quran."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import accumulate, pairwise
from math import log

from qbm.text.arabic import fold
from qbm.text.index import Hit, QuranIndex
from qbm.text.reference import VerseRef, verse_order
from qbm.verifier.quotations.orthography import run_together, same_letters
from qbm.verifier.quotations.variants import spellings_with_variants
from qbm.verifier.quotations.words import TypedWord, word_key

Words = Sequence[TypedWord]

# Typed words against the Quran's: يا أيها is one there, and أينما is sometimes two.
# Only particles, and the hundreds, may be written either way.
_GROUPINGS = ((2, 1), (1, 2), (3, 1), (2, 2))


class Concordance:
    """The positions of each word and pair of words, and a walk along the text from one."""

    def __init__(self, index: QuranIndex) -> None:
        self.index = index
        self.spellings = spellings_with_variants(index)
        self.vocabulary = frozenset().union(*set(self.spellings))
        key_of = cache(lambda modern: word_key(fold(modern)))
        self.keys = [key_of(word.modern) for _, word in index.words]
        self.singles: dict[str, list[int]] = defaultdict(list)
        self.pairs: dict[tuple[str, str], list[int]] = defaultdict(list)
        for position, key in enumerate(self.keys):
            self.singles[key].append(position)
        for position, pair in enumerate(pairwise(self.keys)):
            self.pairs[pair].append(position)
        self._strong = [_strong(key) for key in self.keys]
        skeletons = list(map(cache(lambda key: _skeleton([key])), self.keys))
        self._skeleton = b"".join(skeletons)
        self._skeleton_at = list(accumulate(map(len, skeletons), initial=0))
        self.verses: dict[str, Hit] = {}
        position = 0
        while position < len(self.keys):
            verse = index.words[position][0]
            self.verses[verse.key] = Hit(position, position := position + len(verse.words))
        self._respelled = {
            other: key
            for forms, key in dict(zip(self.spellings, self.keys, strict=True)).items()
            if len(forms) > 1
            for other in map(word_key, forms)
            if other not in self.singles
        }

    def keys_of(self, words: Words) -> list[str]:
        return [self._respelled.get(word.key, word.key) for word in words]

    def rarity(self, key: str) -> float:
        """How much one shared word tells: about 3 for من, and 11 for a word used once."""
        return log(len(self.keys) / (len(self.singles.get(key, ())) or 1))

    def triples(self, a: str, b: str, c: str) -> list[int]:
        """The positions of three keys in a row."""
        keys, last = self.keys, len(self.keys) - 2
        return [at for at in self.pairs.get((a, b), ()) if at < last and keys[at + 2] == c]

    def written(self, position: int) -> tuple[str, str]:
        """A word's Uthmani and modern spelling."""
        verse, word = self.index.words[position]
        return verse.text[word.start : word.end], word.modern

    def opens_verse(self, position: int) -> bool:
        words = self.index.words
        return not 0 < position < len(words) or words[position - 1][0] is not words[position][0]

    def pauses_before(self, position: int) -> bool:
        """Whether a verse ends there, or the mushaf has a pause mark."""
        if self.opens_verse(position):
            return True
        verse, word = self.index.words[position - 1]
        return "\u06d6" <= verse.text[word.end + 1 : word.end + 2] <= "\u06dd"

    def verse_at(self, position: int) -> Hit:
        return self.verses[self.index.words[position][0].key]

    def extent(self, reference: VerseRef) -> Hit:
        first, last = (f"{reference.surah}:{n}" for n in (reference.first, reference.last))
        return Hit(self.verses[first].start, self.verses[last].stop)

    def references(self, hit: Hit) -> list[VerseRef]:
        """One reference, or more if the words run from one surah into the next."""
        by_surah: dict[int, list[int]] = defaultdict(list)
        for verse, _, _ in self.index.spans(hit):
            surah, ayah = verse_order(verse.key)
            by_surah[surah].append(ayah)
        return [VerseRef(surah, ayahs[0], ayahs[-1]) for surah, ayahs in by_surah.items()]

    def is_word(self, word: TypedWord, position: int) -> bool:
        """Whether this is a right spelling of that word of the Quran, vowels aside."""
        if word.folded in self.spellings[position]:
            return True
        return (
            _strong(word.key) == self._strong[position]
            and abs(len(word.key) - len(self.keys[position])) < 3
            and same_letters(word.text, *self.written(position))
        )

    def step(self, words: Words, i: int, position: int, way: int = 1) -> tuple[int, int] | None:
        """How many typed words from ``i`` match how many of the Quran's, forwards or back."""
        if not (0 <= i < len(words) and 0 <= position < len(self.keys)):
            return None
        if words[i].folded in self.spellings[position]:
            return 1, 1
        typed, key = _strong(words[i].key), self._strong[position]
        if typed == key and self.is_word(words[i], position):
            return 1, 1
        has = str.startswith if way > 0 else str.endswith
        if not (has(typed, key) or has(key, typed)):
            return None
        for count, length in _GROUPINGS:
            a, b = (i, position) if way > 0 else (i - count + 1, position - length + 1)
            fits = 0 <= a <= len(words) - count and 0 <= b <= len(self.keys) - length
            if fits and self._same_group(words[a : a + count], b, length):
                return count, length
        return None

    def walk(self, words: Words, i: int, position: int, way: int = 1) -> tuple[int, int]:
        """The first typed word and position that no longer match."""
        while step := self.step(words, i, position, way):
            i, position = i + way * step[0], position + way * step[1]
        return i, position

    def find(self, words: Words) -> list[Hit]:
        """Every place that has just these words, vowels aside."""
        keys = self.keys_of(words)
        pairs = [self.pairs.get(pair, []) for pair in pairwise(keys)]
        if not all(pairs) and _skeleton(keys) not in self._skeleton:
            return []
        hits = self._around(words, pairs)
        if not hits and len(words) < 5:
            # No pair is known when a word is spelled apart, or in a rare way.
            joined = [word_key(a + b) for a, b in pairwise(keys)]
            most = 60 if all(pairs) else 400
            for some in (keys, joined):
                singles = [self.singles.get(key, []) for key in some]
                hits |= self._around(
                    words, [p if len(p) < most or len(words) < 2 else [] for p in singles]
                )
        return sorted(hits)

    def _around(self, words: Words, anchors: list[list[int]]) -> set[Hit]:
        """The places found by walking out from the two rarest of the words' likely positions."""
        hits: set[Hit] = set()
        tried = set()
        for count, i in sorted((len(p), i) for i, p in enumerate(anchors) if p)[:3]:
            rest = _skeleton(self.keys_of(words[i:]))
            for position in anchors[i] if count < 20 or not hits else ():
                fits = self._skeleton.startswith(rest, self._skeleton_at[position])
                if fits and position - i not in tried:
                    tried.add(position - i)
                    end, stop = self.walk(words, i, position)
                    if end == len(words):
                        before, start = self.walk(words, i - 1, position - 1, -1)
                        if before < 0:
                            hits.add(Hit(start + 1, stop))
        return hits

    def _same_group(self, words: Words, position: int, length: int) -> bool:
        strong = "".join([_strong(word.key) for word in words])
        if abs(len(strong) - len("".join(self._strong[position : position + length]))) > 1:
            return False
        typed = " ".join([word.folded for word in words])
        if length == 1:
            forms = self.spellings[position]
            if typed in forms:
                return True
            uthmani, modern = self.written(position)
            if modern.count(" ") == len(words) - 1:
                return same_letters("".join(word.text for word in words), uthmani, modern)
            # Only particles may be written apart.
            particle = min(len(word.folded) for word in words) < 3 or typed.endswith(" هم")
            return particle and not forms.isdisjoint((typed.replace(" ", ""), run_together(typed)))
        firsts, seconds = self.spellings[position : position + 2]
        return any(
            typed.replace(" ", "") in (first + second, run_together(f"{first} {second}"))
            for first in firsts
            for second in seconds
            if min(len(first), len(second)) < 4 or first == "فمال" or second == "مايه"
        )


@lru_cache(maxsize=2)
def concordance(index: QuranIndex) -> Concordance:
    return Concordance(index)


_WEAK = str.maketrans({"و": None, "ي": None, "ص": "س", "ت": "ه", "ن": None})


def _skeleton(keys: list[str]) -> bytes:
    """What stays the same, however the words are spelled and wherever they are parted."""
    strong = "".join(map(_strong, keys)).replace("ل", "").replace("م", "")
    return strong.encode("cp1256", "replace")


@lru_cache(maxsize=1 << 16)
def _strong(key: str) -> str:
    """The letters of a key that no right spelling changes."""
    return key.translate(_WEAK)
