"""A benchmark's questions, what a right answer to each must be, and the files that hold them."""

from collections import Counter
from collections.abc import Iterable
from pathlib import Path
from typing import Literal, Self

from pydantic import BaseModel, ConfigDict, Field, model_validator

from qbm.errors import InvalidInputError
from qbm.messages import say
from qbm.text.reference import is_verse_key
from qbm.user_files import json_lines, read_bytes
from qbm.validation import validating

DATA = Path(__file__).with_name("data")
SETS = ("generated", "adversarial", "analytical")
MAX_QUESTIONS = 20_000

AnswerStatus = Literal["answered", "ambiguous", "no_evidence", "contradicted", "out_of_scope"]
Effect = Literal["promotes", "prevents", "opposes", "counsels"]


class Strict(BaseModel):
    """A misspelt field would be gold that is silently never checked, so it is refused."""

    model_config = ConfigDict(frozen=True, extra="forbid")


class GoldRelation(Strict):
    """Each end lists the ids that will do. An empty end is anything."""

    source: tuple[str, ...] = ()
    sign: Effect
    target: tuple[str, ...] = ()

    def matches(self, source: str, sign: Effect, target: str) -> bool:
        readings = [(source, target), (target, source)] if sign == "opposes" else [(source, target)]
        return sign == self.sign and any(
            a in (self.source or [a]) and b in (self.target or [b]) for a, b in readings
        )

    def __str__(self) -> str:
        return f" {self.sign} ".join("/".join(e) or "anything" for e in (self.source, self.target))


class Gold(Strict):
    statuses: tuple[AnswerStatus, ...] = Field(min_length=1)
    entities: tuple[tuple[str, ...], ...] = Field((), description="One of each must be resolved.")
    verses: tuple[str, ...] = Field((), description="One must be among the first ten.")
    relations: tuple[GoldRelation, ...] = Field((), description="Each must be claimed.")
    forbidden: tuple[GoldRelation, ...] = Field((), description="None may be claimed.")
    chain: GoldRelation | None = Field(None, description="One claim's hops must join these ends.")
    min_hops: int = Field(0, ge=0)
    sources: tuple[str, ...] = Field((), description="Each must be quoted.")
    min_sources: int = Field(0, ge=0, description="How many commentaries must be quoted.")
    checks: tuple[str, ...] = Field((), description="What the scorer works out from the graph.")

    @model_validator(mode="after")
    def _verses_exist(self) -> Self:
        if wrong := [key for key in self.verses if not is_verse_key(key)]:
            raise ValueError(say("command-no-verse", key=wrong[0]))
        return self

    @property
    def entity_ids(self) -> set[str]:
        relations = filter(None, (*self.relations, *self.forbidden, self.chain))
        groups = (*self.entities, *(r.source + r.target for r in relations))
        return {entity for group in groups for entity in group}


class GoldQuestion(Strict):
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

    def questions(self) -> list[GoldQuestion]:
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
            raise InvalidInputError(say("command-no-wording"))
        return [
            GoldQuestion(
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


def read_questions(path: Path) -> list[GoldQuestion]:
    """One JSON object a line, in QBM's format or the older one."""
    questions: list[GoldQuestion] = []
    for _, place, line in json_lines(read_bytes(path), str(path)):
        try:
            with validating():
                ours = line.keys() & {"format_version", "query", "gold"}
                questions += [GoldQuestion(**line)] if ours else _OlderQuestion(**line).questions()
        except InvalidInputError as error:
            raise InvalidInputError(f"{place}: {error}") from error
        if len(questions) > MAX_QUESTIONS:
            raise InvalidInputError(say("file-too-many-rows", name=path, limit=MAX_QUESTIONS))
    if not questions:
        raise InvalidInputError(say("command-no-questions", name=path))
    repeated, times = Counter(question.id for question in questions).most_common(1)[0]
    if times > 1:
        raise InvalidInputError(say("command-id-repeated", name=path, id=repeated, times=times))
    return questions


def shipped_questions() -> list[GoldQuestion]:
    return [question for name in SETS for question in read_questions(DATA / f"{name}.jsonl")]


def write_questions(path: Path, questions: Iterable[GoldQuestion]) -> None:
    lines = (question.model_dump_json(exclude_defaults=True) + "\n" for question in questions)
    path.write_text("".join(lines), encoding="utf-8", newline="\n")
