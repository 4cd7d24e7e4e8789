"""The one place that turns settings into a language model. Nothing else names a provider."""

from typing import TYPE_CHECKING

from qbm.errors import InvalidInputError
from qbm.settings import Settings

if TYPE_CHECKING:
    from pydantic_ai.models import Model


def language_model(settings: Settings, name: str | None = None) -> "Model":
    """The configured model, or another of the same provider. Nothing is sent until it is run.

    Its client belongs to one event loop, so make one for each ``asyncio.run``.
    """
    name = name or settings.llm_model
    if not name:
        raise InvalidInputError(
            "No language model is set. Set QBM_LLM_MODEL, and QBM_LLM_API_KEY for Anthropic or "
            "QBM_LLM_BASE_URL for an OpenAI-compatible server."
        )
    provider = settings.llm_provider or ("openai" if settings.llm_base_url else "anthropic")
    if not settings.llm_api_key and not settings.llm_base_url:
        raise InvalidInputError(f"Set QBM_LLM_API_KEY to use {name} at {provider}.")
    try:
        return (_anthropic if provider == "anthropic" else _openai)(settings, name)
    except ImportError as error:
        raise InvalidInputError(
            "Language models need QBM's llm extra. In the checkout, run: pip install '.[llm]'"
        ) from error


def _anthropic(settings: Settings, name: str) -> "Model":
    from anthropic import AsyncAnthropic
    from pydantic_ai.models.anthropic import AnthropicModel
    from pydantic_ai.providers.anthropic import AnthropicProvider

    client = AsyncAnthropic(
        api_key=_key(settings),
        base_url=settings.llm_base_url,
        timeout=settings.llm_timeout,
        max_retries=settings.llm_retries,
    )
    return AnthropicModel(name, provider=AnthropicProvider(anthropic_client=client))


def _openai(settings: Settings, name: str) -> "Model":
    from openai import AsyncOpenAI
    from pydantic_ai.models.openai import OpenAIChatModel
    from pydantic_ai.providers.openai import OpenAIProvider

    client = AsyncOpenAI(
        api_key=_key(settings),
        base_url=settings.llm_base_url,
        timeout=settings.llm_timeout,
        max_retries=settings.llm_retries,
    )
    return OpenAIChatModel(name, provider=OpenAIProvider(openai_client=client))


def _key(settings: Settings) -> str:
    """A local server needs no key, but without one a client would send the environment's own."""
    return settings.llm_api_key.get_secret_value() if settings.llm_api_key else "none"
