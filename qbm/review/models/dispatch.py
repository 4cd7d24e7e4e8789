"""Sends a layer's requests: a few at a time, each within a deadline, and none after cancelling."""

import asyncio
from collections.abc import Callable, Coroutine, Sequence
from threading import BoundedSemaphore
from typing import Any

from qbm.cancellation import stop_if_cancelled, threads
from qbm.messages import say
from qbm.review.tasks import Contribution, failed, joined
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

    def send(self, requests: Sequence[Request]) -> Contribution:
        """All that the requests give, in their order. After a run of failures, no more are sent."""
        failures: list[bool] = []

        def send(request: Request) -> Contribution | None:
            with self._free:
                stop_if_cancelled()
                if sum(failures[-GIVE_UP_AFTER:]) == GIVE_UP_AFTER:
                    return None
                given = asyncio.run(self._watched(request))
                failures.append(bool(given.failure))
                return given

        with threads(self._width) as pool:
            parts = list(filter(None, pool.map(send, requests)))
        if any(failures) and (answered := failures.count(False)):
            some = say("model-some-answered", answered=answered, asked=len(requests))
            parts.append(Contribution(failure=some))
        return joined(parts)

    async def _watched(self, request: Request) -> Contribution:
        running = asyncio.create_task(asyncio.wait_for(request(), self._deadline))
        while not running.done():
            stop_if_cancelled()  # asyncio.run then cancels the request.
            await asyncio.wait([running], timeout=_WATCH_SECONDS)
        try:
            return running.result()
        except TimeoutError:
            return Contribution(failure=say("model-timed-out"))
        except Exception as error:
            return failed(error)
