"""Sends a layer's requests: a few at a time, each within a deadline, and none after cancelling."""

import asyncio
from collections.abc import Callable, Coroutine, Sequence
from concurrent.futures import ThreadPoolExecutor
from threading import BoundedSemaphore, Event
from typing import Any

from qbm.messages import current_language, say, speaking
from qbm.review.findings import Tokens
from qbm.review.tasks import Contribution
from qbm.settings import Settings

Request = Callable[[], Coroutine[Any, Any, Contribution]]

GIVE_UP_AFTER = 3
_WATCH_SECONDS = 0.05
_REPLIES_A_REQUEST = 3
_PAUSE_ALLOWANCE_SECONDS = 60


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
        language = current_language()

        def send(request: Request) -> Contribution | None:
            with self._free, speaking(language):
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
            return Contribution(failure=say("model-timed-out"))
        except Exception as error:
            return Contribution(failure=say("review-unexpected", error=type(error).__name__))


def _joined(parts: Sequence[Contribution], asked: int) -> Contribution:
    causes = list(dict.fromkeys(part.failure for part in parts if part.failure))
    answered = sum(not part.failure for part in parts)
    if causes and answered:
        causes.append(say("model-some-answered", answered=answered, asked=asked))
    return Contribution(
        drafts=[draft for part in parts for draft in part.drafts],
        context=next((part.context for part in parts if part.context), None),
        tokens=sum((part.tokens for part in parts), Tokens()),
        limitations=[note for part in parts for note in part.limitations],
        failure=" ".join(causes) or None,
    )
