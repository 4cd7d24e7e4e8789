"""The words of each verse, its translation and its plainest commentary."""

import re
from collections import defaultdict
from functools import cache, cached_property

from qbm.graph.commentary import chunks_of
from qbm.graph.snapshot import Snapshot
from qbm.questions.patterns import WORDS
from qbm.tables import read_table
from qbm.text.affixes import bare
from qbm.text.arabic import fold
from qbm.text.stems import stem

PLAIN_COMMENTARY = "muyassar"


@cache
def glossary() -> dict[str, set[str]]:
    """For the stem of a word that people ask with, those that the texts use."""
    sought: dict[str, set[str]] = defaultdict(set)
    for row in read_table(WORDS / "glossary.tsv"):
        for word in fold(row["asked"]).split():
            sought[stem(word)] |= set(map(stem, fold(row["sought"]).split()))
    return dict(sought)


class Lexicon:
    """Each part is worked out when a question first needs it."""

    def __init__(self, snapshot: Snapshot) -> None:
        self._verses, self._store = snapshot.verses, snapshot.store
        self._stems: dict[str, tuple[frozenset[str], frozenset[str]]] = {}

    @classmethod
    def of(cls, snapshot: Snapshot) -> "Lexicon":
        return snapshot.quran.memo(
            ("lexicon", snapshot.build.commentary_hash), lambda: cls(snapshot)
        )

    def __contains__(self, word: object) -> bool:
        """Whether the texts have this folded word, in some form."""
        return stem(str(word)) in (self._english if str(word).isascii() else self._arabic)

    def stems(self, key: str) -> tuple[frozenset[str], frozenset[str]]:
        """The stems and roots of a verse and its translation, and the stems of its comment."""
        if key not in self._stems:
            verse = self._verses[key]
            lemmas = " ".join(word.lemma for word in verse.words)
            own = _stems(f"{verse.modern} {verse.translation} {lemmas}")
            roots = {"√" + word.root for word in verse.words}
            self._stems[key] = own | roots, _stems(self._comments.get(key, ""))
        return self._stems[key]

    def root(self, word: str) -> str | None:
        """As ``stems`` marks it."""
        if word.isascii():
            return None
        # A word that the Quran lacks may still be a root and long vowels, as ركون is.
        return self._roots.get(stem(word)) or "√" + re.sub("(?<=.)[اوي]", "", bare(word))

    @cached_property
    def _comments(self) -> dict[str, str]:
        comments: dict[str, str] = defaultdict(str)
        for chunk in chunks_of(self._store, PLAIN_COMMENTARY):
            for key in chunk.verse_keys:
                comments[key] += " " + chunk.text
        return dict(comments)

    @cached_property
    def _roots(self) -> dict[str, str]:
        words = (word for verse in self._verses.values() for word in verse.words)
        forms = {form: w.root for w in words if w.root for form in (w.modern, w.lemma)}
        return {stem(fold(form)): "√" + root for form, root in forms.items()}

    @cached_property
    def _english(self) -> frozenset[str]:
        translation = " ".join(verse.translation for verse in self._verses.values())
        return _stems(translation).union(glossary())

    @cached_property
    def _arabic(self) -> frozenset[str]:
        return _stems(" ".join(self._comments.values())).union(self._roots, glossary())


def _stems(text: str) -> frozenset[str]:
    return frozenset(map(stem, fold(" ".join(set(text.split()))).split()))
