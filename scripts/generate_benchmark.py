"""Write the benchmark's generated questions anew, from the full graph that Neo4j holds.

Run ``python -m scripts.generate_benchmark``. The same graph gives the same file.
"""

from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from itertools import combinations
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

from qbm.errors import QbmError
from qbm.graph.store import GraphStore
from qbm.tables import read_table
from qbm.text.arabic import fold, is_arabic
from qbm_api.release.evaluation.questions import (
    DATA,
    Effect,
    Gold,
    GoldQuestion,
    GoldRelation,
    write_questions,
)

SEED = 87
TEMPLATES = Path(__file__).with_name("benchmark_templates.tsv")
_NAMES = {"ar": ("synonyms_ar",), "en": ("synonyms_en", "transliterations")}
# These share their words by design, so a question on one may rightly be answered with the other.
_REMEMBRANCES = ("BEH_SPI_REMEMBRANCE", "BEH_SPEECH_REMEMBRANCE")


class Filling(NamedTuple):
    names: tuple[str, ...]
    gold: dict[str, Any]


class Material:
    """For each form of template, every way to fill it in one language."""

    def __init__(self, store: GraphStore) -> None:
        self.rows = {row["entity"]["id"]: row for row in store.read("evaluation/gold")}
        self.behaviors = [entity for entity in self.rows if entity.startswith("BEH_")]
        self.linked = {(e["source"], e["target"]) for e in store.read("evaluation/edges")}

    def fillings(self, form: str, language: str) -> list[Filling]:
        forms: dict[str, Callable[[str], Iterator[Filling]]] = {
            "label": self._labels,
            "synonym": self._synonyms,
            "chain": self._chains,
            "effects": partial(self._ends, "source", "promotes", ("CAUSES", "LEADS_TO")),
            "causes": partial(self._ends, "target", "promotes", ("CAUSES", "LEADS_TO")),
            "preventers": partial(self._ends, "target", "prevents", ("PREVENTS",)),
            "prevented": partial(self._ends, "source", "prevents", ("PREVENTS",)),
            "strengtheners": partial(self._ends, "target", "promotes", ("STRENGTHENS", "LEADS_TO")),
            "opposites": self._opposites,
            "pair": self._pairs,
        }
        return list(forms[form](language) if form in forms else self._contexts(form, language))

    def _fill(self, language: str, *entities: str, **gold: Any) -> Filling:
        labels = (self.rows[entity]["entity"][f"label_{language}"] for entity in entities)
        names = tuple(map(_in_a_sentence, labels))
        return Filling(names, {"entities": [_readings(entity) for entity in entities], **gold})

    def _edges(self, *types: str) -> list[tuple[str, str]]:
        return [(a, b) for a, row in self.rows.items() for t, b in row["relations"] if t in types]

    def _labels(self, language: str) -> Iterator[Filling]:
        for entity in self.behaviors:
            yield self._fill(language, entity, verses=self.rows[entity]["key_verses"])

    def _synonyms(self, language: str) -> Iterator[Filling]:
        names = {
            entity: [name for field in _NAMES[language] for name in row["entity"][field] or ()]
            for entity, row in self.rows.items()
        }
        owners = Counter(name for own in names.values() for name in set(map(fold, own)))
        for entity, label in zip(self.behaviors, self._labels(language), strict=True):
            for name in names[entity]:
                if owners[fold(name)] == 1 and is_arabic(name) == (language == "ar"):
                    yield Filling((name,), label.gold)

    def _contexts(self, field: str, language: str) -> Iterator[Filling]:
        for entity in self.behaviors:
            if verses := {key: 1 for of, key in self.rows[entity]["contexts"] if of == field}:
                yield self._fill(language, entity, verses=list(verses))

    def _chains(self, language: str) -> Iterator[Filling]:
        """Two stated hops through a behaviour, where the graph has no single one."""
        edges = [edge for edge in self._edges("CAUSES", "LEADS_TO") if edge[0] in self.behaviors]
        ends = {(a, d) for a, b in edges for c, d in edges if b == c and a != d}
        for a, b in sorted(ends - self.linked):
            if a not in _REMEMBRANCES and b not in _REMEMBRANCES:
                chain = GoldRelation(source=(a,), sign="promotes", target=(b,))
                yield self._fill(language, a, b, chain=chain, min_hops=2)

    def _ends(
        self, end: str, sign: Effect, types: tuple[str, ...], language: str
    ) -> Iterator[Filling]:
        for entity in sorted({edge[end == "target"] for edge in self._edges(*types)}):
            if entity in self.behaviors or (sign, end) == ("prevents", "target"):
                relation = {"sign": sign, end: _readings(entity)}
                yield self._fill(language, entity, relations=[relation], checks=["direction"])

    def _opposites(self, language: str) -> Iterator[Filling]:
        for a, b in self._edges("OPPOSITE"):
            relation = GoldRelation(source=(a,), sign="opposes", target=(b,))
            yield self._fill(language, a, b, relations=[relation])

    def _pairs(self, language: str) -> Iterator[Filling]:
        """Behaviours of one sphere, such as two of speech."""
        for a, b in combinations(self.behaviors, 2):
            if a.split("_")[1] == b.split("_")[1] and not {(a, b), (b, a)} & self.linked:
                yield self._fill(language, a, b, checks=["both"])


def _in_a_sentence(label: str) -> str:
    """In English lower case but for proper names, and in Arabic definite."""
    name = label.split("/")[0]
    if not is_arabic(name):
        return name.lower().replace("allah", "Allah").replace("satan", "Satan")
    words = name.split()
    return name if any(w.startswith("ال") for w in words) else " ".join(f"ال{w}" for w in words)


def _readings(entity: str) -> tuple[str, ...]:
    return _REMEMBRANCES if entity in _REMEMBRANCES else (entity,)


def generate(store: GraphStore) -> Iterator[GoldQuestion]:
    material = Material(store)
    for row in read_table(TEMPLATES):
        form, count = row["form"], int(row["count"])
        shares = (("ar", "arabic", count // 2), ("en", "english", count - count // 2))
        for language, column, share in shares:
            fillings = material.fillings(form, language)
            if len(fillings) < share:
                raise QbmError(f"The graph can fill {form} {len(fillings)} times, not {share}.")
            # Seeded by each filling, so that a correction to the graph moves few questions.
            fillings.sort(key=lambda f: Random(f"{SEED}{form}{f.gold['entities']}").random())
            if form == "synonym":
                fillings.sort(key=lambda f: Random(f"{SEED}{f.names}").random())
            # English takes from the other end, so that the two cover all that they can.
            chosen = fillings[:share] if language == "ar" else fillings[-share:]
            for number, (names, gold) in enumerate(chosen, 1):
                template = Random(f"{SEED}{names}").choice(row[column].split(";"))
                yield GoldQuestion(
                    format_version=1,
                    id=f"{form}-{language}-{number:02}",
                    category=row["category"],
                    kind=form,
                    query=template.format_map(dict(zip("ab", names, strict=False))),
                    gold=Gold(statuses=("answered",), **gold),
                )


if __name__ == "__main__":
    with GraphStore.connect() as connected:
        write_questions(DATA / "generated.jsonl", generate(connected))
