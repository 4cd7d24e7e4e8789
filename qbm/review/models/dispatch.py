"""Sends a layer's requests: a few at a time, each within a deadline, and none after cancelling."""

import asyncio
from collections.abc import Callable, Coroutine, Sequence
from concurrent.futures import ThreadPoolExecutor
from threading import BoundedSemaphore, Event
from typing import Any

from qbm.review.findings import Tokens
from qbm.review.tasks import Contribution
from qbm.settings import Settings

Request = Callable[[], Coroutine[Any, Any, Contribution]]

GIVE_UP_AFTER = 3
TIMED_OUT = "It did not answer in time. QBM_LLM_TIMEOUT sets how long to wait."
UNREACHABLE = "Its server could not be reached."
MALFORMED = "Its reply was not in the form asked for."
_WATCH_SECONDS = 0.05
_REPLIES_A_REQUEST = 3
_PAUSE_ALLOWANCE_SECONDS = 60
_STATUSES = {
    401: "refused the key",
    403: "refused the key",
    404: "does not know the model, or the address is wrong",
    429: "is limiting requests, or the quota is spent",
}


def refusal(status: int) -> str:
    """What a server said is never passed on: it may quote the manuscript."""
    return f"Its server {_STATUSES.get(status, 'answered with an error')} (HTTP {status})."


class Dispatcher:
    """Shared by the agents, so that the limit on requests holds for the whole review."""

    def __init__(self, settings: Settings) -> None:
        self._width = settings.llm_concurrency
        self._free = BoundedSemaphore(self._width)
        # The clients time each read. This also ends a reply that trickles in.
        tries = _REPLIES_A_REQUEST * (settings.llm_retries + 1)
        self._deadline = tries * settings.llm_timeout + _PAUSE_ALLOWANCE_SECONDS

    def send(self, requests: Sequence[Request], cancel: Event) -> Contribution:
        """All that the requests give, in their order. After a run of failures, no more are sent."""
        failed: list[bool] = []

        def send(request: Request) -> Contribution | None:
            with self._free:
                if cancel.is_set() or sum(failed[-GIVE_UP_AFTER:]) == GIVE_UP_AFTER:
                    return None
                given = asyncio.run(self._watched(request, cancel))
                failed.append(bool(given.failure))
                return given

        with ThreadPoolExecutor(self._width) as pool:
            return _joined([part for part in pool.map(send, requests) if part], len(requests))

    async def _watched(self, request: Request, cancel: Event) -> Contribution:
        running = asyncio.create_task(asyncio.wait_for(request(), self._deadline))
        while not running.done():
            if cancel.is_set():
                return Contribution()  # asyncio.run cancels what is left.
            await asyncio.wait([running], timeout=_WATCH_SECONDS)
        try:
            return running.result()
        except TimeoutError:
            return Contribution(failure=TIMED_OUT)
        except Exception as error:
            return Contribution(failure=f"An unexpected {type(error).__name__} stopped it.")


def _joined(parts: Sequence[Contribution], asked: int) -> Contribution:
    causes = list(dict.fromkeys(part.failure for part in parts if part.failure))
    answered = sum(not part.failure for part in parts)
    if causes and answered:
        causes.append(f"{answered} of {asked} requests were answered.")
    return Contribution(
        drafts=[draft for part in parts for draft in part.drafts],
        context=next((part.context for part in parts if part.context), None),
        tokens=sum((part.tokens for part in parts), Tokens()),
        limitations=[note for part in parts for note in part.limitations],
        failure=" ".join(causes) or None,
    )
