import sys
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from qbm import Settings, Verifier
from qbm.errors import InvalidInputError, UnavailableError
from qbm.language_model import model_name
from qbm.verifier.comparison.live import ask_model
from qbm.verifier.comparison.page import html
from qbm.verifier.comparison.pairs import Pair, read_pairs, scenarios
from qbm.verifier.comparison.scoring import compare, contrast
from tests.providers import streamed

CITING = "As https://example.com/a explains, it holds."


def test_scenarios_cover_every_signal_and_some_expect_none():
    assert len({one.id for one in scenarios()}) == len(scenarios()) >= 20
    assert len({name for one in scenarios() for name in one.expected_signals}) == 5
    assert any(not one.expected_signals for one in scenarios())


def test_the_paired_test():
    assert contrast([(0, n) for n in range(1, 7)]).p_value == pytest.approx(2 / 2**6)
    assert contrast([(1, 2), (2, 1)]).p_value == 1
    assert contrast([(1, 1)] * 5).p_value == 1


def test_false_positives_and_negatives_and_an_escaped_page():
    pair = Pair(
        id="1",
        question="<script>q</script>",
        expected_signals=["url_citations"],
        baseline=CITING,
        grounded="<img src=x> No source.",
    )
    report = compare(Verifier(), [pair], "<b>")
    assert report.pairs[0].false_positives == report.pairs[0].false_negatives == ["url_citations"]
    assert report.faults is None
    assert "&lt;img src=x&gt;" in html(report)
    assert "<script>" not in html(report)


@pytest.mark.parametrize(
    ("name", "content", "encoding"),
    [
        (
            "a.csv",
            'Run 1\r\n\r\nID;Baseline;Grounded\r\nfasting;لا أدري;"a;\nb"\r\n;;\r\n',
            "utf-8-sig",
        ),
        ("a.tsv", 'id\tbaseline\tgrounded\nfasting\tلا أدري\t"a;\nb"\n', "utf-16"),
        ("a.JSONL", '\r\n{"Id":"fasting","baseline":"لا أدري","grounded":"a;\\nb"}\r\n', "utf-16"),
    ],
)
def test_recorded_pairs_as_users_save_them(tmp_path, name, content, encoding):
    (path := tmp_path / name).write_bytes(content.encode(encoding))
    (pair,) = read_pairs(path)
    assert (pair.baseline, pair.grounded) == ("لا أدري", "a;\nb")
    assert pair.expected_signals == ("url_citations", "domain_terminology")


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.jsonl", '{"baseline":"a","grounded":"b"}\n{', "line 2 is not valid JSON"),
        ("a.jsonl", '{"baseline":"a"}', "no field grounded"),
        ("a.jsonl", '{"baseline":{},"grounded":"b"}', "no field baseline that holds text"),
        ("a.csv", "baseline,grounded\na,\n", "row 2: the grounded answer is empty"),
        ("a.csv", "baseline,grounded,expected\na,b,humour\n", "'humour' is no signal"),
        ("a.csv", "baseline,grounded\n", "no rows"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(tmp_path, name, content, cause):
    (path := tmp_path / name).write_text(content)
    with pytest.raises(InvalidInputError, match=cause):
        read_pairs(path)


class Model(BaseHTTPRequestHandler):
    """Speaks both protocols, cites only when given the context, and refuses one question."""

    def do_POST(self):
        body = self.rfile.read(int(self.headers["Content-Length"])).decode()
        text = CITING if "THE CONTEXT" in body else "It holds."
        self.send_response(500 if "What is taqwa" in body else 200)
        self.send_header("Content-Type", "text/event-stream")
        self.end_headers()
        self.wfile.write(streamed(self.path, text).encode())

    def log_message(self, *_):
        pass


@pytest.fixture(scope="module")
def model_url():
    with ThreadingHTTPServer(("127.0.0.1", 0), Model) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


@pytest.mark.parametrize("provider", ["openai", "anthropic"])
def test_live_asks_with_and_without_context_and_keeps_what_came(model_url, provider):
    chosen = Settings(
        llm_model="mock", llm_provider=provider, llm_base_url=model_url, llm_retries=0
    )
    kept = []
    with pytest.raises(UnavailableError, match="no answer to 'taqwa'"):
        ask_model(chosen, "THE CONTEXT", scenarios(), kept.append)
    assert [(pair.baseline, pair.grounded) for pair in kept] == [("It holds.", CITING)] * 3


def test_what_a_model_lacks_is_named(monkeypatch, model_url):
    unset = {"llm_model": None, "llm_api_key": None, "llm_base_url": None, "llm_provider": None}
    with pytest.raises(InvalidInputError, match="QBM_LLM_MODEL"):
        model_name(Settings(**unset), "medium")
    with pytest.raises(InvalidInputError, match="QBM_LLM_API_KEY"):
        model_name(Settings(**unset | {"llm_model": "mock"}), "medium")
    monkeypatch.setitem(sys.modules, "openai", None)
    with pytest.raises(InvalidInputError, match="llm extra"):
        model_name(Settings(**unset | {"llm_base_url": model_url, "llm_model": "mock"}), "medium")
