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

ROWS = 10_000
_READ_ONLY = "This runs read-only, and nothing was changed. To write, use Browser or a driver."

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
        raise InvalidInputError("The query is empty.")
    if limit < 1 or seconds <= 0:
        raise InvalidInputError("The limits on rows and on time must be above zero.")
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
            raise InvalidInputError(
                f"A value cannot be read ({error.__cause__}). Return it through toString()."
            ) from error
        except (OverflowError, UnicodeError) as error:
            raise InvalidInputError(f"Neo4j cannot be sent this: {error}") from error
    if summary.query_type in ("w", "rw") and not summary.plan:
        # A write that matched nothing would otherwise seem to have worked.
        raise InvalidInputError(_READ_ONLY)
    cut = len(values) > limit
    notes = list(_remarks(summary))
    if cut:
        notes.append(f"Cut after row {limit:,}: there are more. Raise --limit to see them.")
    if not whole:
        notes.append("Neo4j holds no finished QBM graph just now, so rows may be missing.")
    return Table(columns, values[:limit], cut, notes)


def _remarks(summary: ResultSummary) -> Iterator[str]:
    """Neo4j's warnings, such as a misspelt label, and the plan of an EXPLAIN or PROFILE."""
    for status in summary.gql_status_objects:
        if status.is_notification:
            yield status.status_description.removeprefix("warn: ")
    if plan := summary.plan or summary.profile:
        yield "The plan:\n" + plan["args"].get("string-representation", "")


def _explain(error: Neo4jError, seconds: float) -> str:
    kind, message = (error.code or "").rpartition(".")[2], error.message or ""
    if kind in ("AccessMode", "Forbidden") or "read access mode" in message.lower():
        return _READ_ONLY
    if kind.startswith("TransactionTimedOut") or "specified timeout" in message:
        return f"The query was stopped after {seconds:g} s. Narrow it, or raise --timeout."
    if kind == "ParameterMissing":
        return f"{message}. Give each as --param name=value."
    if "exactly one statement" in message:
        return "This holds several statements. Run them one at a time."
    if "gds." in message and (kind == "ProcedureNotFound" or "Unknown function" in message):
        return f"{message}\nIf the name is right, install Graph Data Science 2.13 in this Neo4j."
    if message.startswith("Invalid input ':': expected 'FOREACH'"):
        return "Commands such as :param work only in Browser. Here, use --param name=value."
    if kind == "SyntaxError":
        return f"This is not valid Cypher. {message}"
    return f"Neo4j could not run the query. {message}"
