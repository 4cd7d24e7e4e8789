"""Who sees users' manuscripts and imports: directly, and through a real nginx."""

import os
import shutil
import socket
import subprocess
import threading
import time
from contextlib import ExitStack, contextmanager

import httpx
import pytest
import uvicorn
from pydantic import SecretStr

from qbm.review.jobs.store import JobStore
from qbm.review.options import Options
from qbm_api.app import create_app

TOKEN = {"Authorization": "Bearer key"}
NGINX = """
daemon off; pid nginx.pid; events {{}}
http {{
    access_log off;
    client_body_temp_path t; proxy_temp_path t; fastcgi_temp_path t;
    uwsgi_temp_path t; scgi_temp_path t;
    server {{ listen 127.0.0.1:{port}; location / {{ proxy_pass {service}; {more} }} }}
}}
"""


@pytest.fixture(scope="module")
def site(settings, engine, tmp_path_factory):
    """A service's address, its settings, and the id of its one review."""
    own = settings.model_copy(update={"home": tmp_path_factory.mktemp("private")})
    id = JobStore(own).submit(b"Zanzibar.", "paper.md", Options(model=False)).id
    app = create_app(own, engine)
    with socket.create_server(("127.0.0.1", 0)) as listener:
        server = uvicorn.Server(uvicorn.Config(app, log_config=None, lifespan="off"))
        thread = threading.Thread(target=server.run, args=([listener],))
        thread.start()
        yield f"http://127.0.0.1:{listener.getsockname()[1]}", own, id
        server.should_exit = True
        thread.join()


@pytest.fixture
def with_token(site, monkeypatch):
    monkeypatch.setattr(site[1], "token", SecretStr("key"))


@pytest.fixture
def proxy(site, tmp_path):
    if not (program := shutil.which("nginx", path=f"{os.environ['PATH']}:/usr/sbin")):
        pytest.skip("There is no nginx.")

    @contextmanager
    def running(more=""):
        with socket.create_server(("127.0.0.1", 0)) as free:
            port = free.getsockname()[1]
        (tmp_path / "conf").write_text(NGINX.format(port=port, service=site[0], more=more))
        with ExitStack() as stack:
            command = [program, "-p", tmp_path, "-c", "conf", "-e", "stderr"]
            nginx = stack.enter_context(subprocess.Popen(command))
            stack.callback(nginx.terminate)
            while nginx.poll() is None and not (tmp_path / "nginx.pid").exists():
                time.sleep(0.02)
            yield f"http://127.0.0.1:{port}"

    return running


def reads(url, id, headers=None):
    paths = ["/api/reviews", f"/api/reviews/{id}", f"/api/reviews/{id}/document", "/api/imports"]
    with httpx.Client(base_url=url, headers=headers, trust_env=False) as client:
        return {client.get(path).status_code for path in [*paths, "/reviews", f"/reviews/{id}"]}


def everything(url, id, headers=None):
    """The statuses of all private requests, none of which may succeed."""
    with httpx.Client(base_url=url, headers=headers, trust_env=False) as client:
        replies = [
            client.get(f"/api/reviews/{id}/events"),
            client.delete(f"/api/reviews/{id}"),
            client.post(f"/reviews/{id}/delete"),
        ]
        for root in ("/api/reviews", "/reviews"):
            replies += [client.get(f"{root}/{id}/export"), client.post(f"{root}/{id}/cancel")]
            replies += [client.post(root, files={"file": ("a.md", b"Words.")})]
        assert client.get("/api/behaviors").status_code == 200
    return {reply.status_code for reply in replies} | reads(url, id, headers)


def test_a_direct_local_request_needs_no_token_while_none_is_set(site):
    url, _, id = site
    assert reads(url, id) == reads(url, id, {"Connection": "close", "Origin": url}) == {200}
    assert httpx.get(f"{url}/api/reviews", trust_env=False).headers["cache-control"] == "no-store"


@pytest.mark.parametrize(
    "headers",
    [
        {"X-Forwarded-For": "203.0.113.9"},
        {"X-Forwarded-For": "127.0.0.1"},
        {"X-Forwarded-Proto": "https"},
        {"Forwarded": "for=203.0.113.9"},
        {"X-Real-IP": "203.0.113.9"},
        {"Via": "1.1 proxy"},
        {"Host": "qbm.example"},
        {"Host": "localhost"},
        {"Origin": "http://other.example"},
    ],
    ids=str,
)
def test_no_other_request_gets_in(site, headers):
    assert everything(site[0], site[2], headers) == {403}


def test_a_service_that_listens_beyond_loopback_trusts_no_one(site, monkeypatch):
    monkeypatch.setattr(site[1], "host", "0.0.0.0")
    assert everything(site[0], site[2]) == {403}


@pytest.mark.parametrize(
    "more", ["", "proxy_http_version 1.1; proxy_set_header Host $host;", "proxy_http_version 1.1;"]
)
def test_nothing_private_passes_nginx(site, proxy, more):
    if more == "proxy_http_version 1.1;" and os.geteuid():
        pytest.skip("Only root's nginx gives its workers an account of their own.")
    with proxy(more) as url:
        assert everything(url, site[2]) == {403}


def test_a_token_that_is_set_is_always_demanded(site, with_token):
    url, _, id = site
    assert everything(url, id) == everything(url, id, {"Authorization": "Bearer no"}) == {401}
    assert reads(url, id, TOKEN) == {200}


def test_the_token_passes_nginx(site, with_token, proxy):
    with proxy() as url:
        assert (everything(url, site[2]), reads(url, site[2], TOKEN)) == ({401}, {200})
