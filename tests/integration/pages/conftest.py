import shutil
import socket
import threading
from html.parser import HTMLParser

import pytest
import uvicorn
from fastapi.testclient import TestClient
from playwright.sync_api import sync_playwright
from pydantic import SecretStr

from qbm_api.app import create_app

_VOID = {"meta", "link", "img", "input"}


class Element:
    def __init__(self, tag, attributes):
        self.tag, self.attributes, self.children = tag, dict(attributes), []

    @property
    def text(self):
        return "".join(c if isinstance(c, str) else c.text for c in self.children)

    def all(self, name):
        """The elements below it that have this tag or class."""
        found = []
        for child in (child for child in self.children if not isinstance(child, str)):
            if name in (child.tag, *(child.attributes.get("class") or "").split()):
                found.append(child)
            found += child.all(name)
        return found

    @property
    def links(self):
        return [link.attributes["href"] for link in self.all("a")]


class Tree(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.open = [Element("", ())]
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.open[-1].children.append(element := Element(tag, attributes))
        if tag not in _VOID:
            self.open.append(element)

    def handle_endtag(self, tag):
        assert self.open.pop().tag == tag

    def handle_data(self, data):
        self.open[-1].children.append(data)


@pytest.fixture(scope="session")
def parse():
    """A response's `html` element. Its tags must nest rightly."""

    def parsed(response, status=200):
        assert response.status_code == status, response.text[-1500:]
        assert response.headers["content-type"] == "text/html; charset=utf-8"
        return Tree(response.text).open[0].all("html")[0]

    return parsed


@pytest.fixture(scope="package")
def site(settings, engine, tmp_path_factory):
    """The service on the shared graph, with a token and a home of its own for reviews."""
    own = {"home": tmp_path_factory.mktemp("pages"), "token": SecretStr("open sesame")}
    return create_app(settings.model_copy(update=own), engine)


@pytest.fixture
def reader(site):
    """A browser that has given the token for the reviews."""
    reader = TestClient(site, base_url="http://localhost")
    reader.post("/reviews/token", data={"token": "open sesame"}, follow_redirects=False)
    return reader


@pytest.fixture(scope="package")
def address(site):
    listener = socket.create_server(("127.0.0.1", 0))
    server = uvicorn.Server(uvicorn.Config(site, log_config=None))
    thread = threading.Thread(target=server.run, args=([listener],))
    thread.start()
    yield f"http://127.0.0.1:{listener.getsockname()[1]}"
    server.should_exit = True
    thread.join()


@pytest.fixture(scope="module")
def chromium():
    program = shutil.which("chromium") or shutil.which("chromium-browser")
    if program is None:
        pytest.skip("There is no Chromium on the PATH.")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program)


@pytest.fixture(scope="session")
def tour(snapshot):
    """One address of each kind of page."""
    edge = max(snapshot.graph.edges, key=lambda edge: len(edge.sources))
    return [
        "/",
        "/behaviors/BEH_EMO_PATIENCE",
        "/behaviors/BEH_EMO_PATIENCE/verses?stance=commanded",
        "/behaviors/BEH_EMO_PATIENCE/commentary/muyassar",
        "/entities/AGT_BELIEVER",
        "/entities/CSQ_HIDAYA",
        f"/edges/{edge.id}",
        "/verses/2:153",
        "/communities",
        "/paths?from=sawm&to=jannah",
        "/hypotheses",
        "/search?q=sabr",
        "/ask?q=ما ثمرات الصبر؟",
        "/verify",
        "/reviews",
        "/corrections",
        "/sources",
        "/studies",
        "/cite/2:153",
        "/desk",
        "/desk?topic=anger&skip=1",
        "/verses/107:7",
    ]
