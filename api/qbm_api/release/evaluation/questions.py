"""A benchmark's questions, what a right answer to each must be, and the files that hold them."""

import io
import json
from collections import Counter
from collections.abc import Iterable
from pathlib import Path
from typing import Any, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, ValidationError, model_validator

from qbm.errors import InvalidInputError
from qbm.text.reference import is_verse_key
from qbm.user_files import read_text

DATA = Path(__file__).with_name("data")
SETS = ("generated", "adversarial", "analytical")
MAX_QUESTIONS = 20_000

Status = Literal["answered", "ambiguous", "no_evidence", "contradicted", "out_of_scope"]
Sign = Literal["promotes", "prevents", "opposes"]


class Strict(BaseModel):
    """A misspelt field would be gold that is silently never checked, so it is refused."""

    model_config = ConfigDict(frozen=True, extra="forbid")


class Relation(Strict):
    """Each end lists the ids that will do. An empty end is anything."""

    source: tuple[str, ...] = ()
    sign: Sign
    target: tuple[str, ...] = ()

    def matches(self, source: str, sign: Sign, target: str) -> bool:
        readings = [(source, target), (target, source)] if sign == "opposes" else [(source, target)]
        return sign == self.sign and any(
            a in (self.source or [a]) and b in (self.target or [b]) for a, b in readings
        )

    def __str__(self) -> str:
        return f" {self.sign} ".join("/".join(e) or "anything" for e in (self.source, self.target))


class Gold(Strict):
    statuses: tuple[Status, ...] = Field(min_length=1)
    entities: tuple[tuple[str, ...], ...] = Field((), description="One of each must be resolved.")
    verses: tuple[str, ...] = Field((), description="One must be among the first ten.")
    relations: tuple[Relation, ...] = Field((), description="Each must be claimed.")
    forbidden: tuple[Relation, ...] = Field((), description="None may be claimed.")
    chain: Relation | None = Field(None, description="One claim's hops must join these ends.")
    min_hops: int = Field(0, ge=0)
    sources: tuple[str, ...] = Field((), description="Each must be quoted.")
    min_sources: int = Field(0, ge=0, description="How many commentaries must be quoted.")
    checks: tuple[str, ...] = Field((), description="What the scorer works out from the graph.")

    @model_validator(mode="after")
    def _verses_exist(self) -> Self:
        if wrong := [key for key in self.verses if not is_verse_key(key)]:
            raise ValueError(f"there is no verse {wrong[0]}")
        return self

    @property
    def entity_ids(self) -> set[str]:
        relations = filter(None, (*self.relations, *self.forbidden, self.chain))
        groups = (*self.entities, *(r.source + r.target for r in relations))
        return {entity for group in groups for entity in group}


class Question(Strict):
    format_version: Literal[1]
    id: str
    category: str
    kind: str = ""
    query: str = Field(min_length=1)
    gold: Gold
    held_out: bool = False
    unchecked: tuple[str, ...] = Field((), description="What its file asks that is not scored.")


class _OlderExpectation(BaseModel):
    model_config = ConfigDict(extra="allow")

    min_sources: int | None = Field(None, ge=0)
    required_sources: tuple[str, ...] | None = None
    min_hops: int | None = Field(None, ge=0)


class _OlderQuestion(BaseModel):
    """The older file's line. It has no gold answers, only demands on an answer's form."""

    model_config = ConfigDict(coerce_numbers_to_str=True, str_strip_whitespace=True)

    id: str
    section: str = ""
    question_ar: str | None = None
    question_en: str | None = None
    expected: _OlderExpectation = _OlderExpectation()

    def questions(self) -> list[Question]:
        """One for each language."""
        asked = self.expected
        gold = Gold(
            statuses=("answered",),
            min_hops=asked.min_hops or 0,
            min_sources=asked.min_sources or 0,
            sources=tuple("_".join(s.lower().split()) for s in asked.required_sources or ()),
        )
        wordings = {"ar": self.question_ar, "en": self.question_en}
        if not any(wordings.values()):
            raise ValueError("it has neither query, question_ar nor question_en")
        return [
            Question(
                format_version=1,
                id=f"{self.id}-{language}",
                category="older_format",
                kind=self.section,
                query=query,
                gold=gold,
                unchecked=tuple(name for name, value in (asked.model_extra or {}).items() if value),
            )
            for language, query in wordings.items()
            if query
        ]


def read_questions(path: Path) -> list[Question]:
    """One JSON object a line, in QBM's format or the older one."""
    questions: list[Question] = []
    for number, line in enumerate(io.StringIO(read_text(path), newline=None), 1):
        try:
            questions += _questions_in(json.loads(line)) if line.strip() else []
        except ValidationError as error:
            fault = error.errors()[0]
            place = ".".join(map(str, fault["loc"]))
            raise InvalidInputError(f"{path}, line {number}: {place}: {fault['msg']}.") from error
        except (ValueError, RecursionError) as error:
            raise InvalidInputError(
                f"{path}, line {number} is not a question as one JSON object: {error}."
            ) from error
        if len(questions) > MAX_QUESTIONS:
            raise InvalidInputError(f"{path} is over the limit of {MAX_QUESTIONS:,} questions.")
    if not questions:
        raise InvalidInputError(f"{path} holds no questions.")
    repeated, times = Counter(question.id for question in questions).most_common(1)[0]
    if times > 1:
        raise InvalidInputError(f"{path} uses the id {repeated} {times} times.")
    return questions


def _questions_in(line: Any) -> list[Question]:
    if not isinstance(line, dict):
        raise ValueError("it is another kind of value")
    if line.keys() & {"format_version", "query", "gold"}:
        return [Question.model_validate(line)]
    return _OlderQuestion.model_validate(line).questions()


def shipped_questions() -> list[Question]:
    return [question for name in SETS for question in read_questions(DATA / f"{name}.jsonl")]


def write_questions(path: Path, questions: Iterable[Question]) -> None:
    lines = (question.model_dump_json(exclude_defaults=True) + "\n" for question in questions)
    path.write_text("".join(lines), encoding="utf-8", newline="\n")
