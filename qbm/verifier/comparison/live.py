"""Asks a language model each scenario twice: without the context, and with it."""

import asyncio
from collections.abc import Callable, Sequence

from qbm.errors import UnavailableError
from qbm.language_model import model_name, open_model, streamed
from qbm.messages import say
from qbm.settings import Settings
from qbm.verifier.comparison.pairs import Pair, Scenario


def ask_model(
    settings: Settings, context: str, scenarios: Sequence[Scenario], keep: Callable[[Pair], None]
) -> list[Pair]:
    """``keep`` is handed each pair as it comes, so that a failure loses none."""
    name, pairs = model_name(settings, "medium"), []
    # Only now is the extra known to be installed.
    from pydantic_ai import Agent
    from pydantic_ai.exceptions import AgentRunError

    async def ask(scenario: Scenario) -> Pair:
        async with open_model(settings, name) as model:
            agents = Agent(model), Agent(model, instructions=context)
            runs = (agent.run(scenario.question, event_stream_handler=streamed) for agent in agents)
            baseline, grounded = await asyncio.gather(*runs)
        return Pair(**dict(scenario), baseline=baseline.output, grounded=grounded.output)

    for scenario in scenarios:
        try:
            pairs.append(asyncio.run(ask(scenario)))
        except AgentRunError as error:
            message = say("comparison-no-answer", model=name, id=scenario.id, cause=error)
            raise UnavailableError(message) from error
        keep(pairs[-1])
    return pairs
