"""The one place that turns settings into a language model."""

import logging
import re
from collections.abc import AsyncIterable, AsyncIterator
from contextlib import asynccontextmanager
from importlib.util import find_spec
from typing import TYPE_CHECKING, Any, Literal

from qbm.errors import InvalidInputError
from qbm.messages import say
from qbm.settings import Settings

if TYPE_CHECKING:
    from pydantic_ai.models.anthropic import AnthropicModel
    from pydantic_ai.models.openai import OpenAIChatModel

Size = Literal["small", "medium", "large"]
ANTHROPIC_MODELS: dict[Size, str] = {
    "small": "claude-haiku-5-5",
    "medium": "claude-sonnet-5-6",
    "large": "claude-opus-5-6",
}
ANTHROPIC_MAX_TOKENS = 16_000
_ECHO, _LONGEST_MESSAGE, _BAD_KEY = 16, 400, 401
_SECRET = re.compile(r"\b(?:sk|pplx)-|\\u[0-9a-f]{4}|[\u0600-\u06ff]")
"""A key, or what can only be a manuscript's words."""
_ANTHROPIC_URL = "https://api.anthropic.com"
_OPENAI_URL = "https://api.openai.com/v1"


def is_configured(settings: Settings) -> bool:
    """Only QBM's own settings count: a provider's variables in the environment do not."""
    given = settings.llm_api_key, settings.llm_base_url, settings.llm_model
    return any([*given, *_sized(settings).values()])


def server_url(settings: Settings) -> str:
    own = _ANTHROPIC_URL if _provider(settings) == "anthropic" else _OPENAI_URL
    return settings.llm_base_url or own


def model_name(settings: Settings, size: Size) -> str:
    """The model for work of this size. Whatever would keep it from being asked is raised now."""
    usual = _provider(settings) == "anthropic" and is_configured(settings)
    name = _sized(settings)[size] or settings.llm_model or (ANTHROPIC_MODELS[size] if usual else "")
    if not name:
        raise InvalidInputError(say("model-not-set"))
    if not settings.llm_api_key and not settings.llm_base_url:
        raise InvalidInputError(say("model-no-key", model=name, provider=_provider(settings)))
    require_client(_provider(settings))
    return name


@asynccontextmanager
async def open_model(
    settings: Settings, name: str
) -> AsyncIterator["AnthropicModel | OpenAIChatModel"]:
    """The model that ``model_name`` gave. Its client belongs to the running event loop."""
    # Key and address are always given, or a client would take those of the environment.
    connection: dict[str, Any] = {
        "api_key": settings.llm_api_key.get_secret_value() if settings.llm_api_key else "none",
        "base_url": server_url(settings),
        "timeout": settings.llm_timeout,
        "max_retries": settings.llm_retries,
    }
    longest = settings.llm_max_tokens
    if _provider(settings) == "anthropic":
        from anthropic import AsyncAnthropic
        from pydantic_ai.models.anthropic import AnthropicModel
        from pydantic_ai.providers.anthropic import AnthropicProvider

        async with AsyncAnthropic(**connection) as anthropic:
            served, most = (
                AnthropicProvider(anthropic_client=anthropic),
                longest or ANTHROPIC_MAX_TOKENS,
            )
            yield AnthropicModel(name, provider=served, settings={"max_tokens": most})
    else:
        from openai import AsyncOpenAI
        from pydantic_ai.models.openai import OpenAIChatModel
        from pydantic_ai.providers.openai import OpenAIProvider

        async with AsyncOpenAI(**connection) as openai:
            provider = OpenAIProvider(openai_client=openai)
            yield OpenAIChatModel(
                name, provider=provider, settings={"max_tokens": longest} if longest else None
            )


async def streamed(_: object, events: AsyncIterable[object]) -> None:
    """As an agent's handler, it has replies streamed, so that the timeout is that of a silence."""
    async for _event in events:
        pass


def own_message(body: object) -> str:
    """What a provider says in the body of an error."""
    while isinstance(body, dict):
        body = body.get("error") or body.get("message") or body.get("detail")
    return " ".join(body.split()) if isinstance(body, str) else ""


def refusal(status: int, body: object, private: str) -> str:
    """With the provider's message, unless that repeats any of the ``private`` text, or a key."""
    said, sent = own_message(body), " ".join(private.split())
    runs = (said[at : at + _ECHO] for at in range(max(len(said) - _ECHO, 0) + 1))
    safe = len(said) <= _LONGEST_MESSAGE and not _SECRET.search(said)
    quoted = said if safe and status != _BAD_KEY and not any(run in sent for run in runs) else ""
    return f"{say('model-refused', status=status)} {quoted}".strip()


def require_client(package: str) -> None:
    """Check that a provider's client is installed, and keep it from logging what it sends."""
    if not (find_spec("pydantic_ai") and find_spec(package)):
        raise InvalidInputError(say("model-no-extra"))
    logging.getLogger(f"{package}._base_client").setLevel(logging.INFO)


def _provider(settings: Settings) -> str:
    return settings.llm_provider or ("openai" if settings.llm_base_url else "anthropic")


def _sized(settings: Settings) -> dict[Size, str | None]:
    return {
        "small": settings.llm_model_small,
        "medium": settings.llm_model_medium,
        "large": settings.llm_model_large,
    }
