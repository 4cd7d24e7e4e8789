"""The single source of entities: their ids, types, valence and names."""

import tomllib
from functools import cache
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ConfigDict

from qbm.messages import current_language

NodeType = Literal["BEHAVIOR", "ACT", "SITUATION", "AGENT", "ORGAN", "STATE", "CONSEQUENCE"]
Valence = Literal["positive", "negative", "mixed", "neutral"]
BEHAVIOR_COUNT = 87
CONDUCT: tuple[NodeType, ...] = ("BEHAVIOR", "ACT")
TOPICS: tuple[NodeType, ...] = (*CONDUCT, "SITUATION")
OUTCOMES: tuple[NodeType, ...] = ("CONSEQUENCE", "STATE", "SITUATION")

_FILES: dict[NodeType, str] = {
    "BEHAVIOR": "behaviors/*.toml",
    "ACT": "acts/*.toml",
    "SITUATION": "situations/*.toml",
    "AGENT": "agents.toml",
    "ORGAN": "organs.toml",
    "STATE": "states.toml",
    "CONSEQUENCE": "consequences.toml",
}


class Entity(BaseModel):
    """Whatever a text can mention or relate, and the words for it."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    id: str
    node_type: NodeType
    valence: Valence
    """Whether it is sought or shunned. ``mixed``: that turns on its object or its occasion."""
    label_ar: str
    label_en: str
    phrase_ar: str = ""
    phrase_en: str = ""
    """Its name within a sentence, where the label will not do. A group's is an object."""
    heading_ar: str = ""
    heading_en: str = ""
    """Its name standing alone, where neither will do."""
    feminine: bool = False
    """Its Arabic name is feminine, though it does not end in ة."""
    family: str = ""
    """The part of life under which it is listed. Unless it is given, the name of its file."""
    parents: tuple[str, ...] = ()
    """The behaviours or acts of which an act is a kind."""
    either_life: bool = False
    """An outcome that people mean of the next life too, unless they say otherwise."""
    definition_ar: str = ""
    definition_en: str = ""
    roots: tuple[str, ...] = ()
    lemmas: tuple[str, ...] = ()
    """Propose mentions, each of which is then read. A verb carries its form: ``صَبَرَ/I``."""
    plain_lemmas: tuple[str, ...] = ()
    """Have one sense only, so need no reading. Never a behaviour's, whose stance must be read."""
    phrases: tuple[str, ...] = ()
    synonyms_ar: tuple[str, ...] = ()
    synonyms_en: tuple[str, ...] = ()
    transliterations: tuple[str, ...] = ()
    antonyms: tuple[str, ...] = ()
    commentary_terms: tuple[str, ...] = ()
    """What commentators call it, in words that seldom mean anything else."""

    @property
    def name(self) -> str:
        """Its name standing alone, in the current language."""
        if current_language() == "ar":
            return self.heading_ar or self.phrase
        return self.heading_en or self.label_en

    @property
    def phrase(self) -> str:
        """Its name within a sentence, in the current language."""
        if current_language() == "ar":
            return self.phrase_ar or self.label_ar
        return self.phrase_en or self.label_en.lower()

    @property
    def gender(self) -> Literal["feminine", "masculine"]:
        """With which an Arabic verb agrees."""
        head = (self.phrase_ar or self.label_ar).split()[0]
        return "feminine" if self.feminine or head.endswith("ة") else "masculine"

    @property
    def sign(self) -> int:
        """1 if it is sought, -1 if it is shunned, and otherwise 0."""
        return {"positive": 1, "negative": -1}.get(self.valence, 0)

    @property
    def precedence(self) -> int:
        """Of those that share a name, the lowest is likeliest meant."""
        return {"BEHAVIOR": 0, "ACT": 1, "SITUATION": 3}.get(self.node_type, 2)

    @property
    def names(self) -> tuple[str, ...]:
        """Everything that a user may call it."""
        labels = (self.label_ar, self.label_en)
        return labels + self.synonyms_ar + self.synonyms_en + self.transliterations


@cache
def entities() -> dict[str, Entity]:
    """Every entity by id, in order of id."""
    found = (
        Entity(id=entity_id, node_type=node_type, **{"family": path.stem} | fields)
        for node_type, files in _FILES.items()
        for path in Path(__file__).parent.glob(files)
        for entity_id, fields in tomllib.loads(path.read_text(encoding="utf-8")).items()
    )
    return {entity.id: entity for entity in sorted(found, key=lambda entity: entity.id)}


def entities_of(*node_types: NodeType) -> list[Entity]:
    return [entity for entity in entities().values() if entity.node_type in node_types]


def type_of(entity_id: str) -> NodeType:
    return entities()[entity_id].node_type


def kinds_of(entity_id: str) -> list[Entity]:
    """The acts that name it as a parent."""
    return [entity for entity in entities().values() if entity_id in entity.parents]


def behaviors() -> list[Entity]:
    return entities_of("BEHAVIOR")
