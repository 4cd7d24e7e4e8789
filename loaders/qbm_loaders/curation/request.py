"""What a person asks to have recorded."""

import unicodedata
from typing import Literal

from pydantic import BaseModel, ConfigDict, Field, field_validator

from qbm.graph.intake.locating import MAX_QUOTE_LENGTH
from qbm.graph.vocabulary import MODEL_LABELLED, UNREVIEWED, Stance
from qbm.registry.names import MAX_NAME_LENGTH
from qbm.text.arabic import fold

MAX_NOTE_LENGTH = 2000
_NOT_IN_A_NAME = ("Cc", "Cn", "Zl", "Zp")


class Signature(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", str_strip_whitespace=True)

    by: str = Field(max_length=MAX_NAME_LENGTH, description="The person whose verdict it is.")
    note: str = Field("", max_length=MAX_NOTE_LENGTH, description="Their reason.")

    @field_validator("by")
    @classmethod
    def _a_person(cls, name: str) -> str:
        if fold(name) in ("", fold(MODEL_LABELLED), UNREVIEWED):
            raise ValueError("Give the name of the person whose verdict this is")
        if any(unicodedata.category(char) in _NOT_IN_A_NAME for char in name):
            raise ValueError("A name is one line of text")
        return name


def _name(description: str) -> str:
    return Field("", max_length=2 * MAX_NAME_LENGTH, description=description)


class VerdictRequest(Signature):
    """Name what is judged by `id`; or by `source`, `relation` and `target`; or, for a link, by
    `source` and `verse`."""

    action: Literal["accept", "reject", "add"]
    id: str = _name("Of an edge, an evidence, a link, an imported claim or a hypothesis.")
    source: str = _name("An entity, by its id or any name.")
    relation: str = _name("Such as LEADS_TO, in either language.")
    target: str = _name("An entity.")
    verse: str = _name("A verse or a run of verses, in any style.")
    commentary: str = _name(
        "A commentary's name or a chunk's id, if the words are not the verse's."
    )
    words: str = Field(
        "", max_length=MAX_QUOTE_LENGTH, description="In any spelling, whole or as `first … last`."
    )
    occurrence: int | None = Field(None, ge=1, description="Which, if the words stand twice.")
    stance: Stance | None = Field(None, description="How the verse regards a link's entity.")
    relevance: Literal["direct", "indirect"] | None = Field(
        None, description="Whether a link's words are the entity's own."
    )
    jointly_with: tuple[str, ...] | None = Field(
        None, max_length=10, description="What the text requires besides a relation's source."
    )

    @field_validator("jointly_with")
    @classmethod
    def _conditions(cls, conditions: tuple[str, ...] | None) -> tuple[str, ...] | None:
        if any(len(text) > MAX_NAME_LENGTH or not text.isprintable() for text in conditions or ()):
            raise ValueError(f"A condition is one line of at most {MAX_NAME_LENGTH} characters")
        return conditions and tuple(filter(None, conditions))
