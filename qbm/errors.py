"""Errors whose message is written for the user."""

from collections.abc import Sequence

from qbm.messages import listed, say


class QbmError(Exception):
    """Something that the user can put right. The message says what, and how."""


class InvalidInputError(QbmError, ValueError):
    """The input is malformed, ambiguous or past a limit."""


class NotFoundError(QbmError, LookupError):
    """An id names nothing. ``suggestions`` holds the nearest that do, which ``names`` name."""

    def __init__(
        self, message: str, suggestions: Sequence[str] = (), names: Sequence[str] = ()
    ) -> None:
        hint = [say("reply-nearest", names=listed(names or suggestions))] if suggestions else []
        super().__init__(" ".join([message, *hint]))
        self.reason = message
        self.suggestions = list(suggestions)


class UnavailableError(QbmError):
    """Neo4j is away, or holds no finished graph. Trying again later may work."""


class BusyError(QbmError):
    """Too much work is waiting. Trying again later may work."""


class ConflictError(QbmError):
    """The request is sound, but what it names is not in a state that allows it."""


class ContractError(QbmError, ValueError):
    """A graph or a ledger breaks the contract."""
