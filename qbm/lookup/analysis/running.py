"""Runs a user's Cypher: read-only, and bounded in time and rows."""

import logging
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import islice
from typing import Any

from neo4j import READ_ACCESS, ResultSummary
from neo4j.exceptions import BrokenRecordError, Neo4jError, TransientError

from qbm.errors import InvalidInputError
from qbm.graph.build import read_build
from qbm.graph.store import READ_SECONDS, GraphStore, Row
from qbm.lookup.analysis.values import as_json
from qbm.messages import say

ROWS = 10_000

# The warnings are returned as notes. With no handler, Python would print them as well.
logging.getLogger("neo4j.notifications").addHandler(logging.NullHandler())


@dataclass(frozen=True)
class Table:
    columns: list[str]
    values: list[tuple[Any, ...]]
    """Each row as the driver gives it."""
    cut: bool
    notes: list[str]

    @property
    def rows(self) -> list[Row]:
        """Each row by column, in JSON's types."""
        return [dict(zip(self.columns, map(as_json, row), strict=True)) for row in self.values]


def run_cypher(
    store: GraphStore,
    query: str,
    parameters: Mapping[str, Any] | None = None,
    *,
    limit: int = ROWS,
    seconds: float = READ_SECONDS,
) -> Table:
    """The first ``limit`` rows of one statement, from a read transaction that is rolled back."""
    if not query.strip():
        raise InvalidInputError(say("cypher-empty"))
    if limit < 1 or seconds <= 0:
        raise InvalidInputError(say("cypher-limits"))
    whole = read_build(store).state == "ready"
    with store.session(
        default_access_mode=READ_ACCESS,
        fetch_size=limit + 1,
        notifications_min_severity="WARNING",
    ) as session:
        try:
            with session.begin_transaction(timeout=seconds) as transaction:
                result = transaction.run(query, dict(parameters or {}))
                columns = list(result.keys())
                values = [tuple(record) for record in islice(result, limit + 1)]
                summary = result.consume()
                transaction.rollback()
        except TransientError:
            raise
        except Neo4jError as error:
            raise InvalidInputError(_explain(error, seconds)) from error
        except BrokenRecordError as error:
            raise InvalidInputError(say("cypher-unreadable", cause=error.__cause__)) from error
        except (OverflowError, UnicodeError) as error:
            raise InvalidInputError(say("cypher-unsendable", cause=error)) from error
    if summary.query_type in ("w", "rw") and not summary.plan:
        # A write that matched nothing would otherwise seem to have worked.
        raise InvalidInputError(say("cypher-read-only"))
    cut = len(values) > limit
    notes = list(_remarks(summary))
    if cut:
        notes.append(say("cypher-cut", limit=limit))
    if not whole:
        notes.append(say("cypher-unfinished"))
    return Table(columns, values[:limit], cut, notes)


def _remarks(summary: ResultSummary) -> Iterator[str]:
    """Neo4j's warnings, such as a misspelt label, and the plan of an EXPLAIN or PROFILE."""
    for status in summary.gql_status_objects:
        if status.is_notification:
            yield status.status_description.removeprefix("warn: ")
    if plan := summary.plan or summary.profile:
        yield say("cypher-plan", plan=plan["args"].get("string-representation", ""))


def _explain(error: Neo4jError, seconds: float) -> str:
    kind, message = (error.code or "").rpartition(".")[2], error.message or ""
    if kind in ("AccessMode", "Forbidden") or "read access mode" in message.lower():
        return say("cypher-read-only")
    if kind.startswith("TransactionTimedOut") or "specified timeout" in message:
        return say("cypher-stopped", seconds=seconds)
    if kind == "ParameterMissing":
        return say("cypher-missing-parameter", cause=message)
    if "exactly one statement" in message:
        return say("cypher-several")
    if "gds." in message and (kind == "ProcedureNotFound" or "Unknown function" in message):
        return say("cypher-no-gds", cause=message)
    if message.startswith("Invalid input ':': expected 'FOREACH'"):
        return say("cypher-browser-command")
    return say("cypher-syntax" if kind == "SyntaxError" else "cypher-failed", cause=message)
