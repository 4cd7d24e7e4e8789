"""The layer in which a language model plays each of the five agents."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from qbm.language_model import Size, model_name, server_url
from qbm.messages import say
from qbm.review.document import Document, Paragraph
from qbm.review.findings import AGENTS, CATEGORIES, Agent, Category, Tier
from qbm.review.models.asking import ask
from qbm.review.models.dispatch import Dispatcher
from qbm.review.models.prompting import fitted, instructions, material
from qbm.review.models.replies import ContextRemarks, Interpreter, Remarks, grounded, reply_form
from qbm.review.tasks import Contribution, Task
from qbm.settings import Settings

_CLARITY_SIZES: dict[Tier, Size] = {"standard": "small", "deep": "medium"}
_OTHER_SIZES: dict[Tier, Size] = {"standard": "medium", "deep": "large"}
_CATEGORIES: dict[str, tuple[Category, ...]] = {
    **{agent: CATEGORIES[agent] for agent in AGENTS},
    "clarity_local": ("clarity_sentence", "clarity_paragraph"),
    "clarity_global": ("clarity_section", "clarity_flow"),
    # Facts are left to the graph and the web, which can show their sources.
    "domain_validator": ("domain_convention", "domain_terminology"),
}
_READ_WHOLE = {
    "context_builder": ("front", "abstract", "introduction", "limitations"),
    "rigor_inspector": ("methods", "results"),
}
CHUNK_PARAGRAPHS = 10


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
            partial(self._read, task, prompt, part, interpreter)
            for prompt, paragraphs in _assignments(task)
            for part in fitted(paragraphs, self._settings.llm_reading_characters)
        ]
        return self._dispatcher.send(requests)

    async def _read(
        self, task: Task, prompt: str, paragraphs: Sequence[Paragraph], interpreter: Interpreter
    ) -> Contribution:
        model = self._models[task.agent]
        excerpt = len(paragraphs) < sum(p.role != "references" for p in task.document.paragraphs)
        base = ContextRemarks if task.agent == "context_builder" else Remarks
        reply, tokens, failure = await ask(
            self._settings,
            model,
            instructions(prompt, task, excerpt=excerpt),
            material(task, paragraphs),
            reply_form(_CATEGORIES[prompt], base),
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


def _assignments(task: Task) -> Iterator[tuple[str, Sequence[Paragraph]]]:
    """Each prompt of the agent's, with what it is to read."""
    document, prose = task.document, task.document.prose
    if task.agent != "clarity_inspector":
        yield task.agent, _chosen(document, task.agent)
        return
    if document.is_long:
        for start in range(0, len(prose), CHUNK_PARAGRAPHS):
            yield "clarity_local", prose[start : start + CHUNK_PARAGRAPHS]
    else:
        yield "clarity_local", _chosen(document, task.agent)
    if not document.is_short:
        yield "clarity_global", _chosen(document, task.agent)


def _chosen(document: Document, agent: Agent) -> Sequence[Paragraph]:
    """The whole text or, of a long one, each section's heading and first and last paragraphs."""
    text = [p for p in document.paragraphs if p.role != "references"]
    if not document.is_long:
        return text or document.paragraphs
    chosen = {p.id for p in text if p.role in _READ_WHOLE.get(agent, ())}
    if agent != "rigor_inspector" or not chosen:
        for section in document.sections:
            prose = [p.id for p in section.paragraphs if p.is_prose]
            chosen.update([section.paragraphs[0].id, *prose[:1], *prose[-1:]])
    if not document.is_structured:
        chosen.update(p.id for p in document.prose[::CHUNK_PARAGRAPHS])
    return [p for p in text if p.id in chosen]
