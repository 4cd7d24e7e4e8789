"""Sentences in the language of the question."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from qbm.questions.model import Language
from qbm.questions.patterns import table
from qbm.registry import entities
from qbm.registry.relations import condition_in_words
from qbm.text.reference import VerseRef

_GENDERED = re.compile(r"\[([^|\]]*)\|([^\]]*)\]")
_PLACES = 3


@dataclass(frozen=True)
class Wording:
    language: Language

    def say(self, key: str, a: str = "", b: str = "", **values: object) -> str:
        """A sentence about the entities ``a`` and ``b``, with a capital."""
        said = self.phrase(key, a, b, **values)
        return said if said.startswith("al-") else said[:1].upper() + said[1:]

    def phrase(self, key: str, a: str = "", b: str = "", **values: object) -> str:
        names = {"a": a and self.name(a), "b": b and self.name(b)}
        head = names["a"].partition(" ")[0]
        feminine = head.endswith("ة") or head in table("wording")["grammar"]["feminine"]
        template = self.either(*table("wording")["sentences"][key])
        return _GENDERED.sub(r"\2" if feminine else r"\1", template).format(**names, **values)

    def name(self, entity_id: str) -> str:
        if entity_id in table("wording")["names"]:
            return self.either(*table("wording")["names"][entity_id])
        entity = entities()[entity_id]
        if self.language == "ar":
            words = entity.label_ar.split()
            indefinite = len(words) == 1 or entity.node_type == "STATE"
            return " ".join("ال" + w.removeprefix("ال") if indefinite else w for w in words)
        proper = table("wording")["grammar"]["proper"]
        words = entity.label_en.split("/")[0].split()
        article = {"STATE": "a ", "ORGAN": "the "}.get(entity.node_type, "")
        name = article + " ".join(word if word in proper else word.lower() for word in words)
        return re.sub("^a (?=[aeiou])", "an ", name)

    def names(self, entity_ids: Iterable[str]) -> str:
        return self.listed(map(self.name, entity_ids))

    def conditions(self, jointly_with: Iterable[str]) -> str:
        return self.listed(map(condition_in_words, jointly_with))

    def listed(self, items: Iterable[str]) -> str:
        *others, last = list(dict.fromkeys(items)) or [""]
        rest = self.either(", ", " و").join(others)
        return self.phrase("and").join(filter(None, (rest, last)))

    def places(self, keys: Iterable[str]) -> str:
        shown = list(dict.fromkeys(keys))[:_PLACES]
        labels = (self.either(key, VerseRef.parse(key).label("ar")) for key in shown)
        return self.phrase("comma").join(labels)

    def translated(self, note: str) -> str:
        """A limitation that every reply of the service may have, which is written in English."""
        for english, arabic in table("wording")["common_notes"].items():
            if self.language == "ar" and (match := re.fullmatch(english, note)):
                named = match.expand(arabic)
                return self._with_commentaries(named) if "commentaries" in english else named
        return note

    def _with_commentaries(self, note: str) -> str:
        """Their names in place of their ids."""
        return re.sub("[a-z_]+", lambda source: self.phrase(source[0]), note).replace(",", "،")

    def either(self, english: str, arabic: str) -> str:
        return arabic if self.language == "ar" else english
