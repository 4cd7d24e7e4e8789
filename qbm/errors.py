"""Errors whose message is written for the user."""

from collections.abc import Sequence


class QbmError(Exception):
    """Something that the user can put right. The message says what, and how."""


class InvalidInputError(QbmError, ValueError):
    """The input is malformed, ambiguous or past a limit."""


class NotFoundError(QbmError, LookupError):
    """An id names nothing. ``suggestions`` holds the nearest ones that do."""

    def __init__(self, message: str, suggestions: Sequence[str] = ()) -> None:
        hint = f" Did you mean {', '.join(suggestions)}?" if suggestions else ""
        super().__init__(message + hint)
        self.suggestions = list(suggestions)


class UnavailableError(QbmError):
    """Neo4j is away, or holds no finished graph. Trying again later may work."""


class BusyError(QbmError):
    """Too much work is waiting. Trying again later may work."""


class ConflictError(QbmError):
    """The request is sound, but what it names is not in a state that allows it."""


class ContractError(QbmError, ValueError):
    """A graph or a ledger breaks the contract."""
