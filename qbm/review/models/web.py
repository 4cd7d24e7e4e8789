"""The Domain Validator's search of the web, through Perplexity's Agent API."""

import json
import re
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Any
from urllib.parse import urlsplit

from pydantic import ValidationError

from qbm.errors import InvalidInputError
from qbm.language_model import refusal, require_client
from qbm.messages import say
from qbm.review.findings import CATEGORIES, Finding, TextAnchor, Tier, Tokens
from qbm.review.grounding import anchor
from qbm.review.models.dispatch import Dispatcher
from qbm.review.models.prompting import instructions
from qbm.review.models.replies import Interpreter, SourcedRemark, grounded, reply_form
from qbm.review.tasks import Contribution, Task
from qbm.settings import Settings

if TYPE_CHECKING:
    from perplexity.generated.api import ResponsesResponseOutput as Response

MAX_CLAIMS, LONG_DOCUMENT_CLAIMS = 20, 10
_LONGEST_CLAIM = 1000
_OWN_WORK = ("abstract", "results")
_YEAR_OR_SHARE = re.compile(r"(?<![\d:.])\d{4}(?![\d:])|\d ?[%٪]")
_EFFORTS: dict[Tier, str] = {"standard": "fast", "deep": "low"}
_FORM = reply_form(CATEGORIES["domain_validator"], remark=SourcedRemark)
_CONFIDENCE_BY_SITES = (0.0, 0.69, 0.8, 0.89)
"""The most that a finding gets, by how many sites bear it out. With none, it is dropped."""


class WebValidator:
    name = "web"

    def __init__(self, settings: Settings) -> None:
        if not settings.perplexity_api_key:
            raise InvalidInputError(say("model-no-web-key"))
        require_client("perplexity")
        self._settings, self._dispatcher = settings, Dispatcher(settings)
        self._key = settings.perplexity_api_key.get_secret_value()
        self.server = settings.perplexity_base_url

    def __call__(self, task: Task) -> Contribution:
        if task.agent != "domain_validator":
            return Contribution()
        interpreter = Interpreter(task.document)
        chosen = _claims(task, interpreter)
        requests = [partial(self._validate, task, claim, interpreter) for claim in chosen]
        given = self._dispatcher.send(requests)
        notes = [say("model-web-claims", count=len(chosen))]
        notes.append(say("model-unchecked", model=self._settings.perplexity_model))
        return replace(given, limitations=notes)

    async def _validate(
        self, task: Task, claim: TextAnchor, interpreter: Interpreter
    ) -> Contribution:
        from perplexity import APIConnectionError, APIStatusError, APITimeoutError

        try:
            response = await self._search(task, claim)
        except APIStatusError as error:
            return _failed(refusal(error.status_code, error.body, claim.quoted_text))
        except APIConnectionError as error:
            late = isinstance(error, APITimeoutError)
            return _failed(say("model-timed-out" if late else "model-unreachable"))
        usage = response.usage
        tokens = Tokens(input=usage.input_tokens, output=usage.output_tokens) if usage else Tokens()
        if response.status != "completed":
            return replace(_failed(say("model-unfinished")), tokens=tokens)
        try:
            return replace(grounded(list(_findings(response, interpreter))), tokens=tokens)
        except ValidationError:
            return replace(_failed(say("model-malformed")), tokens=tokens)

    async def _search(self, task: Task, claim: TextAnchor) -> "Response":
        from perplexity import AsyncPerplexity

        material = {
            "field": task.config.domain_hint or ", ".join(task.context.domain_keywords),
            "paragraphs": [{"id": claim.paragraph_id, "text": claim.quoted_text}],
        }
        schema = {"name": "review", "schema": _FORM.model_json_schema()}
        async with AsyncPerplexity(
            api_key=self._key,
            base_url=self.server,
            timeout=self._settings.llm_timeout,
            max_retries=self._settings.llm_retries,
        ) as client:
            return await client.responses.create(
                # An effort alone may hand the text to another company's model.
                model=self._settings.perplexity_model,
                effort=_EFFORTS[task.config.tier],
                instructions=instructions("web", task, excerpt=True),
                input=json.dumps(material, ensure_ascii=False),
                tools=[{"type": "web_search"}],
                tool_choice="required",
                response_format={"type": "json_schema", "json_schema": schema},
                store=False,
            )


def _claims(task: Task, interpreter: Interpreter) -> list[TextAnchor]:
    """The main claims, then sentences that cite a year or a share, then those with key terms."""
    document = task.document
    main = filter(None, map(interpreter.locate, task.context.main_claims))
    prose = (p for p in document.prose if p.role not in _OWN_WORK)
    sentences = [anchor(p, s.start, s.end) for p in prose for s in p.sentences]
    factual = [s for s in sentences if _YEAR_OR_SHARE.search(s.quoted_text)]
    first_uses = (
        next((s for s in sentences if keyword.casefold() in s.quoted_text.casefold()), None)
        for keyword in task.context.domain_keywords
    )
    candidates = [*main, *factual, *filter(None, first_uses)]
    distinct = {c.sentence_id: c for c in candidates if len(c.quoted_text) <= _LONGEST_CLAIM}
    return list(distinct.values())[: LONG_DOCUMENT_CLAIMS if document.is_long else MAX_CLAIMS]


def _failed(cause: str) -> Contribution:
    return Contribution(failure=f"Perplexity: {cause}")


def _findings(response: "Response", interpreter: Interpreter) -> Iterator[Finding | None]:
    """A source counts only if the search returned it: a model can invent an address."""
    searches = [item for item in response.output if item.type == "search_results"]
    returned = {result.url for search in searches for result in search.results}
    remarks: list[Any] = _FORM.model_validate_json(response.output_text).findings
    for remark in remarks:
        sources = [url for url in dict.fromkeys(remark.sources) if url in returned]
        sites = len({urlsplit(url).hostname for url in sources})
        ceiling = _CONFIDENCE_BY_SITES[min(sites, len(_CONFIDENCE_BY_SITES) - 1)]
        found = interpreter.finding(remark, model=response.model, sources=sources)
        yield found and found.model_copy(update={"confidence": min(found.confidence, ceiling)})
