"""The layer in which a language model plays each of the five agents."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from qbm.language_model import Size, model_name, server_url
from qbm.messages import say
from qbm.review.document import Paragraph
from qbm.review.findings import AGENTS, CATEGORIES, Category, Tier
from qbm.review.models.asking import ask
from qbm.review.models.dispatch import Dispatcher
from qbm.review.models.prompting import fitted, instructions, material
from qbm.review.models.replies import ContextRemarks, Interpreter, Remarks, grounded, reply_form
from qbm.review.tasks import Contribution, Task
from qbm.settings import Settings

_CLARITY_SIZES: dict[Tier, Size] = {"standard": "small", "deep": "medium"}
_OTHER_SIZES: dict[Tier, Size] = {"standard": "medium", "deep": "large"}


class Assignment(NamedTuple):
    prompt: str
    categories: tuple[Category, ...]
    paragraphs: Sequence[Paragraph]


class ModelReviewer:
    name = "model"

    def __init__(self, settings: Settings, tier: Tier) -> None:
        self._settings, self._dispatcher = settings, Dispatcher(settings)
        self._models = dict.fromkeys(AGENTS, model_name(settings, _OTHER_SIZES[tier]))
        self._models["clarity_inspector"] = model_name(settings, _CLARITY_SIZES[tier])
        self.server = server_url(settings)

    def __call__(self, task: Task) -> Contribution:
        interpreter = Interpreter(task.document)
        requests = [
            partial(self._read, task, reading._replace(paragraphs=part), interpreter)
            for reading in _readings(task)
            for part in fitted(reading.paragraphs, self._settings.llm_reading_characters)
        ]
        return self._dispatcher.send(requests)

    async def _read(
        self, task: Task, reading: Assignment, interpreter: Interpreter
    ) -> Contribution:
        model = self._models[task.agent]
        excerpt = len(reading.paragraphs) < sum(
            paragraph.role != "references" for paragraph in task.document.paragraphs
        )
        base = ContextRemarks if task.agent == "context_builder" else Remarks
        reply, tokens, failure = await ask(
            self._settings,
            model,
            instructions(reading.prompt, task, excerpt=excerpt),
            material(task, reading.paragraphs),
            reply_form(reading.categories, base),
        )
        failure = failure and f"{model}: {failure}"
        if not reply:
            return Contribution(tokens=tokens, failure=failure)
        # With no source behind it, what the Domain Validator says cannot be grave.
        for remark in reply.findings if task.agent == "domain_validator" else ():
            remark.severity = "suggestion" if remark.severity == "suggestion" else "minor"
        read = [interpreter.finding(remark, model=model) for remark in reply.findings]
        notes = [say("model-unchecked", model=model)]
        if task.document.is_long:
            notes.append(say("model-excerpts"))
        built = isinstance(reply, ContextRemarks) and interpreter.context(reply, task.context)
        return replace(
            grounded(read), context=built or None, tokens=tokens, limitations=notes, failure=failure
        )


def _readings(task: Task) -> Iterator[Assignment]:
    categories = CATEGORIES[task.agent]
    if task.agent == "clarity_inspector":
        for paragraphs in task.readings():
            yield Assignment("clarity_local", ("clarity_sentence", "clarity_paragraph"), paragraphs)
        if not task.document.is_short:
            # The critic's reading is the whole text or, of a long one, each section's summary.
            for paragraphs in replace(task, agent="adversarial_critic").readings():
                yield Assignment("clarity_global", ("clarity_section", "clarity_flow"), paragraphs)
        return
    # Facts are left to the graph and the web, which can show their sources.
    categories = tuple(category for category in categories if category != "domain_factual")
    for paragraphs in task.readings():
        yield Assignment(task.agent, categories, paragraphs)
