"""What a person asks to have recorded."""

import unicodedata
from typing import Literal

from pydantic import BaseModel, ConfigDict, Field, field_validator

from qbm.graph.intake.locating import MAX_QUOTE_LENGTH
from qbm.graph.vocabulary import MODEL_LABELLED, UNREVIEWED, Role, Stance, When, Whom
from qbm.hashing import stable_id
from qbm.messages import listed, say
from qbm.registry import entities_of
from qbm.registry.names import MAX_NAME_LENGTH, named
from qbm.text.arabic import fold
from qbm_loaders.ledger.verdicts import MentionRejection, RelationRejection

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
            raise ValueError(say("correction-name-needed"))
        if any(unicodedata.category(char) in _NOT_IN_A_NAME for char in name):
            raise ValueError(say("correction-name-one-line"))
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
    when: When | None = Field(None, description="When a relation holds.")
    whom: Whom | None = Field(None, description="Of whom a relation or counsel is stated.")
    role: Role | None = Field(None, description="How the target of counsel comes to a person.")
    agent: str | None = Field(None, max_length=MAX_NAME_LENGTH, description="A link's doer.")
    addressee: str | None = Field(
        None, max_length=MAX_NAME_LENGTH, description="Who is told to do it, or not to."
    )
    fault: MentionRejection | RelationRejection | None = Field(
        None, description="What is wrong with what is rejected, in the shipped ledgers' words."
    )

    @property
    def hash(self) -> str:
        return stable_id("request", self.model_dump_json(exclude_defaults=True))

    @field_validator("agent", "addressee")
    @classmethod
    def _an_agent(cls, name: str | None) -> str | None:
        if name is None:
            return None
        for entity in named(name):
            if entity.node_type == "AGENT":
                return entity.id
        known = listed(entity.name for entity in entities_of("AGENT"))
        raise ValueError(say("correction-agents", agents=known))

    @field_validator("jointly_with")
    @classmethod
    def _conditions(cls, conditions: tuple[str, ...] | None) -> tuple[str, ...] | None:
        if any(len(text) > MAX_NAME_LENGTH or not text.isprintable() for text in conditions or ()):
            raise ValueError(say("correction-condition-one-line", most=MAX_NAME_LENGTH))
        return conditions and tuple(filter(None, map(str.strip, ";".join(conditions).split(";"))))
