"""The retrieval's indexes. They hold no claim, so a correction leaves them as they are.

They take seconds to make, so a build keeps them in the home, under a digest of their inputs.
"""

from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from os.path import getmtime
from pathlib import Path
from threading import Lock
from zipfile import BadZipFile

import numpy as np

from qbm.graph.commentary import chunks_of
from qbm.graph.snapshot import Snapshot
from qbm.hashing import files_hash
from qbm.lookup.search import ledgers
from qbm.lookup.search.postings import Arrays, Field, Postings, packed, unpacked
from qbm.lookup.search.terms import roots_by_form, stop_words, terms
from qbm.registry.sources import SOURCES
from qbm.registry.translations import read_verses

_COMMENTARIES = {"muyassar": 0.6, "jalalayn": 0.3}
TRANSLATIONS = ("pickthall", "sahih", "itani", "hilali", "sarwar")
_HERE = Path(__file__).parent
TEXT_CODE = (
    *(_HERE / f"{name}.py" for name in ("indexes", "ledgers", "postings", "terms")),
    *(_HERE.parents[1] / f"text/{name}.py" for name in ("affixes", "arabic", "stems")),
)
_OLDER_FILES = 3
"""Kept beside a new one, for other releases that use the same home."""
_MAKING = Lock()


@dataclass(frozen=True, slots=True, eq=False)
class Indexes:
    roots: dict[str, str]
    verses: Postings

    def stems(self, first_letter: str) -> list[str]:
        return [term for term in self.verses.rows if term[0] == first_letter]


def indexes(snapshot: Snapshot) -> Indexes:
    sources = tuple(source for source in _COMMENTARIES if source in snapshot.build.sources)
    with _MAKING:
        return snapshot.quran.memo(("indexes", sources), lambda: _read(snapshot, sources))


def _read(snapshot: Snapshot, sources: tuple[str, ...]) -> Indexes:
    home, verses = snapshot.store.home, snapshot.build.verses_hash
    code = files_hash(*TEXT_CODE, seed=f"{verses} {sorted(stop_words())}")
    lexicon = kept(home, "roots", code, lambda: _lexicon(snapshot))
    roots = dict(zip(unpacked(lexicon["forms"]), unpacked(lexicon["roots"]), strict=True))

    texts = " ".join([code, *(SOURCES[source].sha256 for source in (*sources, *TRANSLATIONS))])
    arrays = kept(
        home,
        "verses",
        files_hash(ledgers.TOPICS, seed=texts),
        lambda: Postings.of(_verse_fields(snapshot, sources), partial(terms, roots=roots)).arrays(),
    )
    return Indexes(roots, Postings.from_arrays(arrays))


def kept(home: Path | None, name: str, digest: str, make: Callable[[], Arrays]) -> Arrays:
    """A file that is missing or damaged is made again. One that cannot be written is not needed."""
    if home is None:
        return make()
    path = home / "search" / f"{name}-{digest}.npz"
    with suppress(OSError, ValueError, EOFError, BadZipFile), np.load(path) as stored:
        return dict(stored)
    arrays = make()
    with suppress(OSError):
        path.parent.mkdir(exist_ok=True)
        for old in sorted(path.parent.glob(f"{name}-*"), key=getmtime)[:-_OLDER_FILES]:
            old.unlink()
        np.savez(path, allow_pickle=False, **arrays)
    return arrays


def _lexicon(snapshot: Snapshot) -> Arrays:
    roots = roots_by_form(snapshot.verses.values())
    return {"forms": packed(roots), "roots": packed(roots.values())}


def _verse_fields(snapshot: Snapshot, sources: tuple[str, ...]) -> list[Field]:
    verses = snapshot.verses
    about = {key: row for keys, row in ledgers.topics() for key in keys}
    fields = [
        Field([verse.modern for verse in verses.values()], 1),
        *(Field(read_verses(name), 0.3) for name in TRANSLATIONS),
        *(
            Field([about.get(key, {}).get(language, "") for key in verses], 2, 0.2)
            for language in ("ar", "en")
        ),
    ]
    for source in sources:
        comments: dict[str, str] = defaultdict(str)
        for chunk in chunks_of(snapshot.store, source):
            for key in chunk.verse_keys:
                comments[key] += f" {chunk.text}"
        fields.append(Field([comments[key] for key in verses], _COMMENTARIES[source]))
    return fields
