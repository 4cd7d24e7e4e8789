"""From a template and its values to a response."""

import hashlib
import json
from collections.abc import Callable, Mapping, Sequence
from http import HTTPStatus
from pathlib import Path
from typing import Annotated, get_args

from fastapi import Depends, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import HTMLResponse, RedirectResponse, Response
from jinja2 import Environment, FileSystemLoader, StrictUndefined
from pydantic import ValidationError

from qbm import validation
from qbm.errors import NotFoundError, QbmError
from qbm.graph.vocabulary import Role, Stance
from qbm.graph.wording import limits_of, scope_of
from qbm.lookup.comment import readable
from qbm.messages import current_language, say, term
from qbm.registry import CONDUCT, NodeType, entities
from qbm.registry.relations import relation_in_words, relation_verb
from qbm.registry.sources import TRANSLATIONS
from qbm.registry.translations import current_translation, translated
from qbm_api.pages import links, wording
from qbm_api.pages.language import COOKIE, TRANSLATION_COOKIE, asked_for
from qbm_api.pages.marking import excerpt, marked
from qbm_api.pages.paging import PastTheEndError
from qbm_api.rest.problems import Problem, describe

STATIC = Path(__file__).parent / "static"
HEADERS = {
    "Content-Security-Policy": "default-src 'none'; style-src 'self'; font-src 'self'; "
    "img-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    # With no-referrer, a browser would hide the origin of the pages' own forms.
    "Referrer-Policy": "same-origin",
    "Cache-Control": "private, no-cache",
    "Vary": "Accept-Language, Cookie",
}
_A_YEAR = 365 * 24 * 3600

_TEMPLATES = Environment(
    loader=FileSystemLoader(Path(__file__).parent / "templates"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_TEMPLATES.globals.update(
    w=wording,
    say=wording.said,
    term=term,
    language=current_language,
    name_of=wording.name_of,
    source_name=wording.source_name,
    message=wording.typeset,
    stances=get_args(Stance),
    relation_verb=relation_verb,
    relation_in_words=relation_in_words,
    limits_of=limits_of,
    scope_of=scope_of,
    conduct=CONDUCT,
    roles=get_args(Role),
    node_types=get_args(NodeType),
    links=links,
    translations=TRANSLATIONS,
    current_translation=current_translation,
    entities=entities(),
    marked=marked,
    readable=readable,
    excerpt=excerpt,
    style_version=hashlib.sha256((STATIC / "style.css").read_bytes()).hexdigest()[:12],
)
_TEMPLATES.filters["translated"] = translated
_TEMPLATES.tests["derived"] = lambda rule_id: rule_id.startswith(("DERIVED_", "DISCOVERY_"))


class Screen:
    """Where the answer to one request is shown."""

    def __init__(self, request: Request) -> None:
        self.request = request

    def show(self, template: str, **values: object) -> Response:
        try:
            return self._respond(template, {"problem": None, **values})
        except PastTheEndError as past:
            return RedirectResponse(links.changed(self.request, page=past.last))

    def refuse(self, template: str, error: Exception, **values: object) -> HTMLResponse:
        """Show an error with the status and the words that the API gives it."""
        if isinstance(error, RequestValidationError | ValidationError):
            error = _unfit_fields(error.errors())
        refusal = describe(error)
        problem = Problem(**json.loads(bytes(refusal.body)))
        if isinstance(error, NotFoundError):
            problem.detail = error.reason
        elif problem.status == HTTPStatus.UNAUTHORIZED:
            problem.detail = say("page-errors-token")
        response = self._respond(template, {"problem": problem, **values}, problem.status)
        response.headers.update(
            {k: v for k, v in refusal.headers.items() if not k.startswith("content-")}
        )
        return response

    def attempt(self, template: str, work: Callable[[], object], **values: object) -> Response:
        """Show a form with its ``reply``, or with why there is none, so that no typing is lost."""
        try:
            reply = work()
        except QbmError as error:
            return self.refuse(template, error, reply=None, **values)
        return self.show(template, reply=reply, **values)

    def _respond(
        self, template: str, values: Mapping[str, object], status: int = 200
    ) -> HTMLResponse:
        language = current_language()
        page = _TEMPLATES.get_template(f"{template}.html.jinja")
        headers = HEADERS | {"Content-Language": language}
        correctable = self.request.app.state.settings.token is not None
        html = page.render(values, request=self.request, correctable=correctable)
        response = HTMLResponse(html, status, headers)
        if asked_for(self.request):
            response.set_cookie(COOKIE, language, max_age=_A_YEAR, httponly=True)
        if self.request.query_params.get("translation") == current_translation():
            response.set_cookie(TRANSLATION_COOKIE, current_translation(), _A_YEAR, httponly=True)
        return response


def _unfit_fields(faults: Sequence[validation.Fault]) -> QbmError:
    """Fields by their labels, and without the lists of values that programs send."""
    plain = [{**f, "type": "other"} if f["type"] == "literal_error" else f for f in faults]
    return validation.refusal(plain, lambda name: say("page-errors-field", name=name))


OnScreen = Annotated[Screen, Depends()]
