"""One question to a language model, and its answer in a given form."""

import re
from typing import TYPE_CHECKING

from qbm.language_model import open_model, own_message, refusal, streamed
from qbm.messages import say
from qbm.review.findings import Tokens
from qbm.review.models.replies import Remarks, salvaged
from qbm.settings import Settings

if TYPE_CHECKING:
    from pydantic_ai.exceptions import ModelHTTPError

_BAD_REQUEST = (400, 422)
_OF_THE_SCHEMA = re.compile("schema|format|json|structured|output_config|grammar", re.IGNORECASE)
_SMALLEST_WINDOW, _MOST_CHARACTERS_A_TOKEN = 2000, 8


async def ask(
    settings: Settings, name: str, instructions: str, material: str, form: type[Remarks]
) -> tuple[Remarks | None, Tokens, str | None]:
    """The reply, or what can be read of it, its cost, and any failure. The model has no tools."""
    # The llm extra is slow to import, and may be absent.
    from pydantic_ai import Agent, ModelResponse, NativeOutput, PromptedOutput, capture_run_messages
    from pydantic_ai.exceptions import AgentRunError, ModelHTTPError
    from pydantic_ai.usage import RunUsage

    usage, reply, failure = RunUsage(), None, None
    async with open_model(settings, name) as model:
        # Not every server holds a model to a schema: one that refuses to is asked without.
        native = model.profile.get("supports_json_schema_output")
        for mode in (NativeOutput, PromptedOutput) if native else (PromptedOutput,):
            agent = Agent(model, output_type=mode(form), instructions=instructions, retries=1)
            agent.instrument = False
            try:
                with capture_run_messages() as messages:
                    run = await agent.run(material, usage=usage, event_stream_handler=streamed)
                reply, failure = run.output, None
                break
            except AgentRunError as error:
                said = [message for message in messages if isinstance(message, ModelResponse)]
                cut_off = bool(said) and said[-1].finish_reason == "length"
                failure = say("model-cut-off") if cut_off else _cause(error, material)
                reply = salvaged(form, [message.text or "" for message in said])
                if not isinstance(error, ModelHTTPError) or not _is_of_the_schema(error):
                    break
    # A server may drop what its model cannot hold, and tell only by the tokens that it counts.
    if _SMALLEST_WINDOW <= usage.input_tokens < len(material) / _MOST_CHARACTERS_A_TOKEN:
        failure = failure or say("model-too-long")
    return reply, Tokens(input=usage.input_tokens, output=usage.output_tokens), failure


def _is_of_the_schema(error: "ModelHTTPError") -> bool:
    said = own_message(error.body)
    return error.status_code in _BAD_REQUEST and (not said or bool(_OF_THE_SCHEMA.search(said)))


def _cause(error: Exception, material: str) -> str:
    from pydantic_ai import exceptions

    match error:
        case exceptions.ModelContextWindowExceededError():
            return say("model-too-long")
        case exceptions.ModelHTTPError():
            return refusal(error.status_code, error.body, material)
        case exceptions.ModelTimeoutError() | exceptions.ModelRequestTimeout():
            return say("model-timed-out")
        case exceptions.ModelConnectionError():
            return say("model-unreachable")
        case exceptions.ContentFilterError():
            return say("model-declined")
    return say("model-malformed")
