"""From a template and its values to a response."""

import hashlib
import json
from collections.abc import Callable, Mapping
from functools import cache, partial
from pathlib import Path
from typing import Annotated

from fastapi import Depends, Request
from fastapi.responses import HTMLResponse
from jinja2 import Environment, FileSystemLoader, StrictUndefined

from qbm.errors import QbmError
from qbm.questions.model import Language
from qbm.registry import entities
from qbm.text.arabic import is_arabic
from qbm_api.pages import links
from qbm_api.pages.language import COOKIE, asked_for, language_of
from qbm_api.pages.marking import excerpt, marked
from qbm_api.pages.messages import reworded
from qbm_api.pages.wording import Words, arabic_digits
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


@cache
def templates(language: Language) -> Environment:
    environment = Environment(
        loader=FileSystemLoader(Path(__file__).parent / "templates"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    words = Words(language)
    environment.globals.update(
        w=words,
        links=links,
        entities=entities(),
        marked=marked,
        excerpt=excerpt,
        reworded=partial(reworded, words),
        is_arabic=is_arabic,
        arabic_digits=arabic_digits,
        style_version=hashlib.sha256((STATIC / "style.css").read_bytes()).hexdigest()[:12],
    )
    environment.tests["derived"] = lambda rule_id: rule_id.startswith(("DERIVED_", "DISCOVERY_"))
    return environment


class Screen:
    """Where the answer to one request is shown."""

    def __init__(self, request: Request) -> None:
        self.request = request
        self.words = Words(language_of(request))

    def show(self, template: str, **values: object) -> HTMLResponse:
        return self._respond(template, {"problem": None, **values})

    def refuse(self, template: str, error: Exception, **values: object) -> HTMLResponse:
        """Show an error with the status and the words that the API gives it."""
        refusal = describe(error)
        problem = Problem(**json.loads(bytes(refusal.body)))
        response = self._respond(template, {"problem": problem, **values}, problem.status)
        response.headers.update(
            {k: v for k, v in refusal.headers.items() if not k.startswith("content-")}
        )
        return response

    def attempt(self, template: str, work: Callable[[], object], **values: object) -> HTMLResponse:
        """Show a form with its ``reply``, or with why there is none, so that no typing is lost."""
        try:
            reply = work()
        except QbmError as error:
            return self.refuse(template, error, reply=None, **values)
        return self.show(template, reply=reply, **values)

    def _respond(
        self, template: str, values: Mapping[str, object], status: int = 200
    ) -> HTMLResponse:
        language = self.words.language
        page = templates(language).get_template(f"{template}.html.jinja")
        headers = HEADERS | {"Content-Language": language}
        correctable = self.request.app.state.settings.token is not None
        html = page.render(values, request=self.request, correctable=correctable)
        response = HTMLResponse(html, status, headers)
        if asked_for(self.request):
            response.set_cookie(COOKIE, language, max_age=_A_YEAR, httponly=True)
        return response


async def _screen(request: Request) -> Screen:
    return Screen(request)


OnScreen = Annotated[Screen, Depends(_screen)]
