"""Asks a language model each scenario twice: without the context, and with it."""

import asyncio
from collections.abc import Callable, Sequence

from qbm.errors import UnavailableError
from qbm.language_model import language_model
from qbm.messages import say
from qbm.settings import Settings
from qbm.verifier.comparison.pairs import Pair, Scenario


def ask_model(
    settings: Settings, context: str, scenarios: Sequence[Scenario], keep: Callable[[Pair], None]
) -> list[Pair]:
    """``keep`` is handed each pair as it comes, so that a failure loses none."""
    return asyncio.run(_ask(settings, context, scenarios, keep))


async def _ask(
    settings: Settings, context: str, scenarios: Sequence[Scenario], keep: Callable[[Pair], None]
) -> list[Pair]:
    model = language_model(settings)
    # Only now is the extra known to be installed.
    from pydantic_ai import Agent
    from pydantic_ai.exceptions import AgentRunError

    agents = Agent(model), Agent(model, instructions=context)
    pairs = []
    for scenario in scenarios:
        try:
            baseline, grounded = await asyncio.gather(*(a.run(scenario.question) for a in agents))
        except AgentRunError as error:
            message = say(
                "comparison-no-answer", model=model.model_name, id=scenario.id, cause=error
            )
            raise UnavailableError(message) from error
        pairs.append(Pair(**dict(scenario), baseline=baseline.output, grounded=grounded.output))
        keep(pairs[-1])
    return pairs
