"""The retrieval's indexes. They hold no claim, so a correction leaves them as they are.

They take seconds to make, so a build keeps them in the home, under a digest of their inputs.
"""

from collections import defaultdict
from dataclasses import dataclass
from functools import partial
from threading import Lock

from qbm.graph.commentary import chunks_of
from qbm.graph.snapshot import Snapshot
from qbm.lookup.search import ledgers
from qbm.lookup.search.postings import Field, Postings
from qbm.lookup.search.terms import roots_by_form, terms
from qbm.registry import entities

_COMMENTARIES = {"muyassar": 0.6}
_MAKING = Lock()


@dataclass(frozen=True, slots=True)
class Indexes:
    roots: dict[str, str]
    verses: Postings
    entities: Postings


def indexes(snapshot: Snapshot) -> Indexes:
    sources = tuple(source for source in _COMMENTARIES if source in snapshot.build.sources)
    with _MAKING:
        return snapshot.quran.memo(("indexes", sources), lambda: _made(snapshot, sources))


def _made(snapshot: Snapshot, sources: tuple[str, ...]) -> Indexes:
    roots = roots_by_form(snapshot.verses.values())
    analyse = partial(terms, roots=roots)
    return Indexes(
        roots,
        Postings.of(_verse_fields(snapshot, sources), analyse),
        Postings.of(_entity_fields(), analyse),
    )


def _verse_fields(snapshot: Snapshot, sources: tuple[str, ...]) -> list[Field]:
    verses = snapshot.verses
    about = {key: row for keys, row in ledgers.topics() for key in keys}
    fields = [
        Field([verse.modern for verse in verses.values()], 1),
        Field([verse.translation for verse in verses.values()], 1),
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


def _entity_fields() -> list[Field]:
    known, phrasings = entities().values(), ledgers.phrasings()
    return [
        Field([f"{entity.label_ar} {entity.label_en}" for entity in known], 3),
        Field([" ".join(entity.names) for entity in known], 1, 0.3),
        Field([" ".join(phrasings.get(entity.id, ())) for entity in known], 0.5, 0.3),
    ]
