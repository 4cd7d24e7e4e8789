"""One question to a language model, and its answer in a given form."""

from typing import NamedTuple

from qbm.language_model import open_model
from qbm.review.findings import Tokens
from qbm.review.models import dispatch
from qbm.review.models.replies import Findings
from qbm.settings import Settings

_BAD_REQUEST = (400, 422)


class Answer(NamedTuple):
    reply: Findings | None
    tokens: Tokens
    failure: str | None


async def ask(
    settings: Settings, name: str, instructions: str, material: str, form: type[Findings]
) -> Answer:
    """The model has no tools. A malformed reply is sent back once, to be put right."""
    # The llm extra is slow to import, and may be absent.
    from pydantic_ai import Agent, NativeOutput, PromptedOutput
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
                reply = (await agent.run(material, usage=usage)).output
                break
            except AgentRunError as error:
                failure = _cause(error)
                if not isinstance(error, ModelHTTPError) or error.status_code not in _BAD_REQUEST:
                    break
    tokens = Tokens(input=usage.input_tokens, output=usage.output_tokens)
    return Answer(reply, tokens, None if reply else failure)


def _cause(error: Exception) -> str:
    from pydantic_ai import exceptions

    match error:
        case exceptions.ModelContextWindowExceededError():
            return "The text is longer than it can read. Lower QBM_LLM_READING_CHARACTERS."
        case exceptions.ModelHTTPError():
            return dispatch.refusal(error.status_code)
        case exceptions.ModelTimeoutError() | exceptions.ModelRequestTimeout():
            return dispatch.TIMED_OUT
        case exceptions.ModelConnectionError():
            return dispatch.UNREACHABLE
        case exceptions.OutputTokenLimitExceeded():
            return "Its reply was cut off. Raise QBM_LLM_MAX_TOKENS."
        case exceptions.ContentFilterError():
            return "It declined to answer."
    return dispatch.MALFORMED
