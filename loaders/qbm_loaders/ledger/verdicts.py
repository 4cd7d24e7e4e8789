"""The four kinds of verdict, and the files that hold them."""

from collections.abc import Iterable
from pathlib import Path
from typing import Annotated, Any, ClassVar, Literal, Self

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field

from qbm.graph.claim import COUNSEL, LINK, Claim
from qbm.graph.vocabulary import (
    MODEL_LABELLED,
    ContextField,
    EdgeType,
    Prominence,
    Role,
    Stance,
    When,
    Whom,
)
from qbm.registry import type_of
from qbm.tables import read_table
from qbm_loaders.ledger.address import Address, CommentSpan, WordSpan, parse_address

FOLDER = Path(__file__).parent
FORMAT_VERSION = 1

_Parsed = BeforeValidator(lambda value: parse_address(value) if isinstance(value, str) else value)

MentionRejection = Literal["other_sense", "divine_subject", "not_conduct", "not_stated"]
RelationRejection = Literal[
    "co_occurrence",
    "reversed",
    "negated",
    "wrong_clause",
    "rejected_speaker",
    "wrong_sense",
    "wrong_type",
    "not_stated",
]


class Verdict(BaseModel):
    """A row of a ledger. An empty cell is a field's default."""

    model_config = ConfigDict(frozen=True, extra="forbid")
    folder: ClassVar[str]
    personal: ClassVar[tuple[str, ...]] = ()
    """The columns that only a person's correction fills."""

    @property
    def file(self) -> str:
        raise NotImplementedError

    @property
    def subject(self) -> tuple[Any, ...]:
        """What is judged: it orders a file, which holds one verdict on each subject."""
        raise NotImplementedError

    @classmethod
    def read(cls, pattern: str = "**/*", folder: Path | None = None) -> list[Self]:
        return [
            cls.model_validate({name: cell for name, cell in row.items() if cell})
            for path in sorted((folder or FOLDER / cls.folder).glob(f"{pattern}.tsv"))
            for row in read_table(path)
        ]

    @classmethod
    def table(cls, verdicts: Iterable[Self]) -> str:
        """As a ledger's file holds them. A person's columns are there only if a row needs them."""
        rows = [dict(each) for each in sorted(verdicts, key=lambda each: (each.file, each.subject))]
        unused = {name for name in cls.personal if not any(row[name] for row in rows)}
        columns = [name for name in cls.model_fields if name not in unused]
        but = " unless reviewed_by names a person" * any(row.get("reviewed_by") for row in rows)
        lines = [f"# format {FORMAT_VERSION}, {MODEL_LABELLED}{but}", "\t".join(columns)]
        lines += ("\t".join(str(row[name] or "") for name in columns).rstrip("\t") for row in rows)
        return "\n".join(lines) + "\n"

    @classmethod
    def write(cls, file: str, verdicts: Iterable[Self]) -> None:
        path = FOLDER / cls.folder / f"{file}.tsv"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(cls.table(verdicts), encoding="utf-8")


class MentionVerdict(Verdict):
    """Whether some words of a verse speak of an entity."""

    folder = "mentions"
    personal = "rule_id", "reviewed_by"

    entity: str
    address: Annotated[WordSpan, _Parsed]
    verdict: Literal["direct", "indirect", "moved"] | MentionRejection
    stance: Stance | None = None
    agent: str | None = None
    prominence: Prominence | None = None
    commentary: Annotated[CommentSpan, _Parsed] | None = None
    addressee: str | None = None
    rank: int | None = None
    moved_to: str | None = Field(None, description="The entity of which the words really speak.")
    rule_id: str | None = None
    reviewed_by: str | None = None

    @property
    def claim(self) -> Claim:
        return Claim(self.entity, LINK, self.address.key)

    @property
    def file(self) -> str:
        return self.entity

    @property
    def subject(self) -> tuple[Any, ...]:
        return self.address


class RelationVerdict(Verdict):
    """Whether some words state a relation."""

    folder = "relations"
    personal = "condition", "filed_under", "reviewed_by"

    address: Annotated[Address, _Parsed]
    source: str
    edge_type: EdgeType
    target: str
    rule_id: str
    verdict: Literal["stated", "moved"] | RelationRejection
    jointly_with: str = Field("", description="Entity ids, separated by semicolons.")
    when: When | None = None
    whom: Whom | None = None
    narrowed: Literal["narrowed"] | None = None
    moved_to: str | None = Field(None, description="The relation that the words really state.")
    condition: str | None = None
    filed_under: str | None = Field(None, description="The verse that stands for its words.")
    reviewed_by: str | None = None

    @property
    def claim(self) -> Claim:
        return Claim(self.source, self.edge_type, self.target).canonical

    @property
    def file(self) -> str:
        ends = (self.source, self.target)
        if act := next((end for end in ends if type_of(end) in ("ACT", "SITUATION")), None):
            text = "quran" if isinstance(self.address, WordSpan) else self.address.source
            return f"{text}/{act}"
        if isinstance(self.address, WordSpan):
            return f"quran/{self.address.surah:03}"
        return f"{self.address.source}/{self.source}"

    @property
    def subject(self) -> tuple[Any, ...]:
        return self.address, self.source, self.edge_type, self.target


class CounselVerdict(Verdict):
    """Words that tell a person what to do (the source) about something (the target)."""

    folder = "counsel"
    personal = "filed_under", "reviewed_by"

    address: Annotated[Address, _Parsed]
    source: str
    target: str
    role: Role
    whom: Whom
    verdict: Literal["stated"] | RelationRejection = "stated"
    filed_under: str | None = None
    reviewed_by: str | None = None

    @property
    def claim(self) -> Claim:
        return Claim(self.source, COUNSEL, self.target)

    @property
    def rule_id(self) -> str:
        return "QURAN_COUNSEL" if isinstance(self.address, WordSpan) else "TAFSIR_COUNSEL"

    @property
    def file(self) -> str:
        text = "quran" if isinstance(self.address, WordSpan) else self.address.source
        return f"{text}/{self.target}"

    @property
    def subject(self) -> tuple[Any, ...]:
        return self.address, self.source, self.role


class ContextVerdict(Verdict):
    """One value of one of a behaviour's contexts, or the reason why none is known."""

    folder = "contexts"

    behavior: str
    field: ContextField
    value: str
    rule_id: str | None = None
    address: Annotated[Address, _Parsed] | None = None
    reason: str | None = None

    @property
    def file(self) -> str:
        return self.behavior

    @property
    def subject(self) -> tuple[Any, ...]:
        return self.field, self.value
