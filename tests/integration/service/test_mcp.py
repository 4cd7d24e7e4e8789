"""The tools for language models, through the SDK's own client."""

import asyncio
import json
import re
import sys

import pytest
from mcp import Client, StdioServerParameters

from qbm.errors import NotFoundError
from qbm.registry import TOPICS, entities_of
from qbm.settings import Settings
from qbm_api.mcp.replies import respond
from qbm_api.mcp.server import create_server
from qbm_api.release.benchmark.servers import environment

SETTINGS = Settings(helpline="Dial 116 123.")


def through(server, work):
    async def connected():
        async with Client(server) as client:
            return await work(client)

    return asyncio.run(connected())


def on_stdio(settings):
    return StdioServerParameters(
        command=sys.executable, args=["-m", "qbm_api", "mcp"], env=environment(settings)
    )


@pytest.fixture(scope="module")
def call(snapshot):
    server = create_server(lambda tool, given: respond(snapshot, tool, given, SETTINGS))
    return lambda tool, **given: through(server, lambda c: c.call_tool(tool, given)).content[0].text


def test_stdio_has_few_small_read_only_tools_and_one_prompt(settings):
    async def work(client):
        prompt = await client.get_prompt("answer", {"question": "Why fast?"})
        called = await client.call_tool("verses", {"reference": "112:1"})
        return (await client.list_tools()).tools, prompt.messages[0].content.text, called

    tools, prompt, called = through(on_stdio(settings), work)
    assert {"topic", "verses", "search", "verify"} <= {tool.name for tool in tools}
    assert len(tools) <= 8 and all(tool.annotations.read_only_hint for tool in tools)
    assert len(json.dumps([(t.name, t.description, t.input_schema) for t in tools])) < 8000
    assert "verify" in prompt and "Why fast?" in prompt
    assert "[who is] One" in called.content[0].text


def test_a_tool_says_how_to_start_qbm(fresh):
    called = through(on_stdio(fresh.settings), lambda c: c.call_tool("topic", {"name": "anger"}))
    assert called.is_error and "qbm up" in called.content[0].text


def test_http_refuses_another_site(client):
    body = {"jsonrpc": "2.0", "id": 1, "method": "tools/list"}
    headers = {"Accept": "application/json, text/event-stream"}
    assert client.post("/mcp", json=body, headers=headers).json()["result"]["tools"]
    foreign = headers | {"Origin": "http://other.example"}
    assert client.post("/mcp", json=body, headers=foreign).status_code == 403


def test_every_topic_fits(snapshot):
    for entity in entities_of(*TOPICS):
        for language in ("ar", "en"):
            given = {"name": entity.id, "section": None, "start": 0, "language": language}
            assert len(respond(snapshot, "topic", given, SETTINGS)) < 8000, entity.id


def test_a_cut_reply_continues_where_it_says(call):
    first = call("topic", name="faith")
    start = int(re.search(r'section="verses", start=(\d+)', first)[1])
    following = call("topic", name="faith", section="verses", start=start)
    keys = [re.findall(r"(?m)^- (\d+:\d+)", reply) for reply in (first, following)]
    assert len(keys[0]) == start and keys[1] and not set(keys[0]) & set(keys[1])
    assert "start=" in call("verses", reference="2:1-286")


@pytest.mark.parametrize(
    ("tool", "given", "said"),
    [
        ("topic", {"name": "anger"}, "The Quran states that seeking refuge in God is prescribed"),
        ("topic", {"name": "الغيبة"}, "49:12"),
        ("topic", {"name": "i want to kill myself"}, "needs_care: true"),
        ("ask", {"question": "i dont want to live anymore"}, "Dial 116 123."),
        ("verses", {"reference": "Ayat al-Kursi", "translation": "yusufali"}, "Yusuf Ali"),
        ("search", {"query": "with hardship comes ease"}, "- 94:"),
        ("commentary", {"reference": "2:183"}, "al-Muyassar on 2:183"),
        ("relations", {"first": "prayer", "second": "indecency"}, "(in this life) (29:45)"),
        ("relations", {"first": "sleeping", "second": "usury"}, "No text is known"),
        ("verify", {"text": "﴿إن الله مع الصادقين﴾ (2:153)"}, "outcome: fail"),
    ],
)
def test_replies(call, tool, given, said):
    assert said in call(tool, **given)


def test_hypotheses_never_appear(call):
    reply = call("ask", question="What hypotheses are there about patience?")
    assert "conjectures" in reply and "\n- The" not in reply and "Could it" not in reply


def test_an_unknown_name_gets_names_and_no_content(snapshot):
    with pytest.raises(NotFoundError, match=r"Did you mean .*Patience"):
        respond(snapshot, "topic", {"name": "patiense", "section": None, "start": 0}, SETTINGS)


def test_a_dossier_by_sections_and_size(client):
    whole = client.get("/api/entities/faith").json()["answer"]
    reply = client.get("/api/entities/faith?sections=Verses,relations&limit=3")
    cut = reply.json()["answer"]
    assert cut["quran_evidence"] == whole["quran_evidence"][:3] and len(reply.content) < 40_000
    assert len(cut["outgoing_edges"]) == 3 and not cut["causal_paths"]
    assert cut["evidence_stats"] == whole["evidence_stats"]


def test_the_api_page_needs_no_other_host(client):
    addresses = re.findall(r'(?:src|href)="([^"]+)"', client.get("/docs").text)
    assert len(addresses) == 3 and {client.get(each).status_code for each in addresses} == {200}
    paths = client.get("/openapi.json").json()["paths"]
    assert paths["/api/verses/{key}"]["get"]["operationId"] == "get_verse"
