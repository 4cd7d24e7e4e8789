"""Neo4j Browser, in Chromium, on a real server."""

import shutil
import socket
import threading
from urllib.parse import urlsplit

import pytest
import uvicorn
from playwright.sync_api import expect, sync_playwright

from qbm_api.app import create_app
from qbm_loaders.neo4j_server import LocalServer

CHROMIUM = next(filter(None, map(shutil.which, ("chromium", "chromium-browser"))), None)


@pytest.mark.parametrize("path", ["style.grass", "guide.html"])
def test_browser_may_fetch_from_its_own_port(client, path):
    asked, response = client.options(f"/browser/{path}"), client.get(f"/browser/{path}")
    assert (asked.status_code, asked.headers["access-control-allow-headers"]) == (204, "*")
    assert (response.status_code, response.headers["access-control-allow-origin"]) == (200, "*")


@pytest.fixture
def service(settings, engine):
    """The service, on the port where this server's Browser looks for the guide."""
    try:
        listener = socket.create_server(("127.0.0.1", settings.port))
    except OSError:
        pytest.skip(f"Another service has port {settings.port}, from which Browser gets the guide.")
    server = uvicorn.Server(uvicorn.Config(create_app(settings, engine), log_config=None))
    thread = threading.Thread(target=server.run, args=([listener],))
    thread.start()
    yield
    server.should_exit = True
    thread.join()


@pytest.mark.slow
@pytest.mark.skipif(CHROMIUM is None, reason="There is no Chromium on the PATH.")
def test_login_opens_the_guide_and_its_query_is_drawn_in_our_style(settings, service):
    server, requests = LocalServer(settings), []
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM)
        page = browser.new_page(viewport={"width": 900, "height": 600})
        page.on("request", lambda request: requests.append(request))
        page.set_default_timeout(60_000)
        page.goto(server.browser_url)
        page.get_by_test_id("username").fill("neo4j")
        page.get_by_test_id("password").fill(server.password)
        page.get_by_test_id("connect").click()
        page.locator("pre.runnable", has_text="BEH_EMO_PATIENCE").first.click()
        page.get_by_test_id("editor-Run").first.click()
        patience = page.locator("g.node", has_text="الصبر")
        expect(patience.locator("circle.b-outline")).to_have_attribute(
            "fill", "#1B7F5C", timeout=30_000
        )
        # Browser tries to load trackers, which the server's content security policy must stop.
        sent = {urlsplit(request.url).hostname for request in requests if request.failure != "csp"}
        browser.close()
    assert sent - {None} == {"localhost"}
