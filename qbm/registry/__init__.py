"""The single source of entity ids and vocabulary."""

import tomllib
from functools import cache
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ConfigDict

NodeType = Literal["BEHAVIOR", "AGENT", "ORGAN", "STATE", "CONSEQUENCE"]
NODE_TYPES: dict[str, NodeType] = {
    "BEH": "BEHAVIOR",
    "AGT": "AGENT",
    "ORG": "ORGAN",
    "STA": "STATE",
    "CSQ": "CONSEQUENCE",
}
BEHAVIOR_COUNT = 87


class Entity(BaseModel):
    """A behaviour, agent, organ, heart state or consequence, and the words for it."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    id: str
    label_ar: str
    label_en: str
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
    def node_type(self) -> NodeType:
        return NODE_TYPES[self.id[:3]]

    @property
    def names(self) -> tuple[str, ...]:
        """Everything that a user may call it."""
        labels = (self.label_ar, self.label_en)
        return labels + self.synonyms_ar + self.synonyms_en + self.transliterations


@cache
def entities() -> dict[str, Entity]:
    """Every entity by id, in order of id."""
    tables = [
        table
        for path in Path(__file__).parent.glob("*/*.toml")
        for table in tomllib.loads(path.read_text(encoding="utf-8")).items()
    ]
    return {
        entity_id: Entity(id=entity_id, **fields)
        for entity_id, fields in sorted(tables, key=lambda table: table[0])
    }


def behaviors() -> list[Entity]:
    return [entity for entity in entities().values() if entity.node_type == "BEHAVIOR"]
