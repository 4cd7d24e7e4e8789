"""The words of the interface, and the names of things, in one language."""

import tomllib
from functools import cache
from pathlib import Path
from typing import Any

from qbm.discovery.results import Claim
from qbm.graph.model import EdgeV3
from qbm.graph.vocabulary import RULES
from qbm.questions.model import Language
from qbm.questions.wording import Wording
from qbm.registry import entities
from qbm.registry.names import name_key
from qbm.registry.relations import condition_in_words
from qbm.text.reference import VerseRef

_ARABIC_DIGITS = str.maketrans("0123456789.,%", "٠١٢٣٤٥٦٧٨٩٫٬٪")
_TYPE_OF_SIGN = {"promotes": "LEADS_TO", "prevents": "PREVENTS", "opposes": "OPPOSITE"}


@cache
def word_list(name: str) -> dict[str, Any]:
    path = Path(__file__).parent / "words" / f"{name}.toml"
    return tomllib.loads(path.read_text(encoding="utf-8"))


class Words:
    def __init__(self, language: Language) -> None:
        self.language = language
        self.arabic = language == "ar"
        self._sentences = Wording(language)

    def __call__(self, key: str, **values: object) -> str:
        """The text under ``section.name``. Numbers among the values get the language's digits."""
        section, name = key.split(".")
        shown = {k: self.number(v) if isinstance(v, int | float) else v for k, v in values.items()}
        return self.either(*word_list("interface")[section][name]).format(**shown)

    def term(self, group: str, value: str) -> str:
        """A value of one of the domain's lists. One that has no wording is shown as it is."""
        return self.either(*word_list("terms")[group].get(value, (value, value)))

    def either(self, english: str, arabic: str) -> str:
        return arabic if self.arabic else english

    def of(self, thing: object, field: str) -> str:
        """A field that comes as ``field_ar`` and ``field_en``."""
        return str(getattr(thing, f"{field}_{self.language}"))

    def number(self, value: float, style: str = ",") -> str:
        written = format(value, style)
        return self.either(written, arabic_digits(written))

    def name(self, entity_id: str) -> str:
        """In Arabic with its article. Sentences name an agent in a case that cannot stand alone."""
        if entity_id in word_list("terms")["agents"]:
            return self.term("agents", entity_id)
        return self.either(entities()[entity_id].label_en, self._sentences.name(entity_id))

    def alphabetical(self, node_type: str) -> list[tuple[str, str]]:
        """The name and id of each entity of a type."""
        ids = (entity.id for entity in entities().values() if entity.node_type == node_type)
        return sorted(((self.name(id), id) for id in ids), key=lambda pair: name_key(pair[0]))

    def verse(self, reference: str, *, short: bool = False) -> str:
        """In Arabic by its surah's name, which no change of direction can turn round."""
        label = VerseRef.parse(reference).label(self.language)
        return self.either(reference if short else label, arabic_digits(label.replace(":", "")))

    def relation(self, edge: EdgeV3) -> str:
        return self._sentences.say(edge.edge_type, edge.source, edge.target, joint="")

    def statement(self, source: str, edge_type: str, target: str) -> str:
        """A relation as a clause within a sentence."""
        return self._sentences.phrase(edge_type, source, target, joint="")

    def verb(self, edge: EdgeV3) -> str:
        """The words between the two ends of a relation, in agreement with its source."""
        said = self._sentences.phrase(edge.edge_type, edge.source, joint="")
        return said.removeprefix(self._sentences.name(edge.source)).strip()

    def conjecture(self, claim: Claim) -> str:
        said = self.statement(claim.source, _TYPE_OF_SIGN[claim.sign], claim.target)
        return self("hypotheses.maybe", relation=said)

    def condition(self, condition: str) -> str:
        """The graph holds one as an entity's id, or in English words."""
        if condition in entities():
            return self.name(condition)
        return condition_in_words(condition)

    def rule(self, rule_id: str) -> str:
        described = RULES.get(rule_id, rule_id)
        return self.either(described, word_list("rules").get(rule_id, described))


def arabic_digits(text: str) -> str:
    return text.translate(_ARABIC_DIGITS)
