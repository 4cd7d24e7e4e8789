"""The language-model layer and web validation, against a loopback server."""

import json
import logging
import socket
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from qbm import Settings
from qbm.errors import InvalidInputError
from qbm.language_model import ANTHROPIC_MODELS, server_url
from qbm.review.findings import AGENTS, ContextSnapshot, Tokens
from qbm.review.models import chosen_layers
from qbm.review.options import Options
from qbm.review.pipeline import ReviewCancelledError, review
from qbm.review.readers import parse_document
from qbm.review.tasks import Task


@pytest.fixture
def run(paper, snapshot):
    def run(settings, cancel=None, **chosen):
        options, document = Options(**chosen), parse_document(paper, "paper.md")
        layers = chosen_layers(settings, options)
        return review(document, lambda: snapshot, options.config, layers=layers, cancel=cancel)

    return run


@pytest.fixture
def play(paper):
    """What one agent's layer gives, with no checks and no graph."""

    def play(settings, agent="rigor_inspector", text=paper, context=None, **chosen):
        options, document = Options(**chosen), parse_document(text, "paper.md")
        (layer,) = chosen_layers(settings, options)
        context = context or ContextSnapshot()
        return layer(Task(agent, document, options.config, context))

    return play


def written(report):
    return [finding for finding in report.findings if "model" in finding.metadata]


@pytest.mark.parametrize("protocol", ["anthropic", "openai"])
def test_all_five_agents_are_played_and_grounded(provider, run, remark, protocol):
    claim = "We argue that patience protects the night nurses of Zanzibar from burnout."
    answers = {
        "context": [remark("scope_missing", "night nurses")],
        "local": [remark("clarity_sentence", "very unique", new_text="unique", rationale="Short.")],
        "rigor": [remark("rigor_logic", "PROTECTS"), remark("rigor_logic", "cures all ills")],
        "critic": [remark("adversarial_alternative", "for longer", confidence=85)],
        "domain": [remark("domain_terminology", "burnout", severity="critical")],
    }
    context = {"main_claims": [claim.upper(), "Nurses never tire."], "methodology_summary": "Essay"}
    provider.answer = lambda asked: context | {"findings": answers.get(asked.role, [])}
    report = run(provider.settings(protocol, llm_api_key="secret"))

    assert report.failed_agents == ()
    found = {finding.agent: finding for finding in written(report)}
    assert set(found) == set(AGENTS)
    assert found["rigor_inspector"].anchors[0].quoted_text == "protects"
    edit = found["clarity_inspector"].proposed_edit
    assert (edit.anchor.paragraph_id, edit.anchor.start_char) == ("p_005", 7)
    assert found["domain_validator"].severity == "minor"
    assert report.dropped_findings.ungrounded == 1
    assert [said.rstrip(".") for said in report.context.main_claims] == [claim.rstrip(".")]
    assert report.tokens == Tokens(input=600, output=60)

    asked = {one.role: one for one in provider.asked}
    assert asked["rigor"].material["context"]["methodology_summary"] == "Essay"
    assert "A fault" in asked["critic"].material["already_found"]
    for one in provider.asked:
        assert "Zanzibar" in str(one.material["paragraphs"])
        assert "Zanzibar" not in one.instructions and "praise" not in one.instructions
        assert not one.body.get("tools")
        if protocol == "anthropic":
            assert "secret" in one.headers.get("x-api-key", one.headers.get("authorization"))
            assert one.body["output_config"]["format"]["type"] == "json_schema"
        else:
            assert one.headers["authorization"] == "Bearer secret"
            assert one.body["response_format"]["type"] == "json_schema"


@pytest.mark.parametrize(
    ("tier", "clarity", "others"),
    [
        ("standard", ANTHROPIC_MODELS["small"], "mine"),
        ("deep", "mine", ANTHROPIC_MODELS["large"]),
    ],
)
def test_the_tier_and_the_settings_choose_the_models(provider, play, tier, clarity, others):
    settings = provider.settings("anthropic", llm_model_medium="mine")
    for agent in ("clarity_inspector", "adversarial_critic"):
        assert play(settings, agent, tier=tier).failure is None
    asked = {one.role: one.body["model"] for one in provider.asked}
    assert asked == {"local": clarity, "global": clarity, "critic": others}


def test_nothing_is_turned_on_by_the_environment_or_a_hint(provider, run, monkeypatch):
    for name in ("ANTHROPIC", "OPENAI", "PERPLEXITY"):
        monkeypatch.setenv(f"{name}_API_KEY", "stray")
        monkeypatch.setenv(f"{name}_BASE_URL", provider.url)
    assert chosen_layers(Settings(), Options(domain_hint="ethics")) == []
    for wanted, lacking in ((Options(model=True), "QBM_LLM_"), (Options(web=True), "QBM_PERPL")):
        with pytest.raises(InvalidInputError, match=lacking):
            chosen_layers(Settings(), wanted)
    assert server_url(Settings(llm_api_key="mine")) != provider.url
    run(provider.settings(perplexity_api_key="mine"), model=False, domain_hint="ethics")
    assert provider.asked == []


def test_a_local_server_is_not_sent_a_stray_key(provider, play, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "stray")
    play(provider.settings())
    assert "stray" not in str(provider.asked[0].headers)


@pytest.mark.parametrize("protocol", ["anthropic", "openai"])
def test_a_failure_is_one_agents_and_never_quotes_the_manuscript(
    provider, run, remark, caplog, protocol
):
    caplog.set_level(logging.DEBUG)
    answers = {
        "rigor": 500,
        "domain": "Zanzibar is no JSON",
        "critic": {"findings": [remark("adversarial_weakness", "for longer")]},
    }
    provider.answer = lambda asked: answers.get(asked.role)
    report = run(provider.settings(protocol, llm_retries=1))
    causes = {failure.agent: failure.cause for failure in report.failed_agents}
    assert "HTTP 500" in causes.pop("rigor_inspector")
    assert "not in the form" in causes.pop("domain_validator")
    assert not causes
    assert [finding.agent for finding in written(report)] == ["adversarial_critic"]
    assert [one.role for one in provider.asked].count("rigor") == 2
    assert report.tokens.input == 600
    assert "Zanzibar" not in caplog.text + str(report.failed_agents)


@pytest.mark.parametrize("first", [429, 400, "not JSON"])
def test_a_second_try_is_made(provider, play, remark, first):
    answers = [first, {"findings": [remark("rigor_logic", "protects")]}]
    provider.answer = lambda _: answers.pop(0)
    given = play(provider.settings(llm_retries=1))
    assert (given.failure, len(given.findings)) == (None, 1)
    has_schema = provider.asked[1].body["response_format"]["type"] == "json_schema"
    assert has_schema == (first != 400)


@pytest.mark.parametrize("protocol", ["openai", "anthropic"])
def test_a_providers_own_message_is_shown_and_not_asked_for_twice(provider, play, protocol):
    provider.answer = lambda _: (400, "Your credit balance is too low.")
    assert "credit balance is too low" in play(provider.settings(protocol)).failure
    [asked] = provider.asked
    assert asked.body["stream"] is True


def test_the_whole_findings_of_a_broken_reply_are_kept(provider, play, remark):
    findings = [remark(category, "protects") for category in ("rigor_logic", "odd", "rigor_logic")]
    provider.answer = lambda _: json.dumps({"findings": findings})[:-20]
    given = play(provider.settings())
    assert "not in the form" in given.failure
    assert [draft.category for draft in given.findings] == ["rigor_logic"]


def test_a_silent_or_absent_server_is_named(provider, play):
    provider.answer = provider.hang
    assert "QBM_LLM_TIMEOUT" in play(provider.settings(llm_timeout=0.1)).failure
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        url = f"http://127.0.0.1:{closed.getsockname()[1]}"
        assert "could not be reached" in play(provider.settings(llm_base_url=url)).failure


def test_requests_run_together_up_to_the_limit(provider, play):
    both, inside, most = threading.Barrier(2, timeout=20), [], []

    def answer(asked):
        inside.append(asked)
        both.wait()
        most.append(len(inside))
        inside.pop()

    provider.answer = answer
    text = b"\n\n".join(b"This is paragraph %d." % n for n in range(4))
    given = play(provider.settings(llm_concurrency=2, llm_reading_characters=1), text=text)
    assert (given.failure, max(most)) == (None, 2)
    read = sorted(p["id"] for one in provider.asked for p in one.material["paragraphs"])
    assert read == ["p_001", "p_002", "p_003", "p_004"]


def test_a_server_that_keeps_failing_is_left_alone(provider, play):
    provider.answer = lambda _: 401
    given = play(provider.settings(llm_concurrency=1, llm_reading_characters=1))
    assert "refused the key" in given.failure
    assert len(provider.asked) == 3


def test_long_and_short_manuscripts_are_read_as_their_length_asks(provider, play):
    long = "\n\n".join(["Word upon word here. " * 250] * 25).encode()
    play(provider.settings(), "clarity_inspector", long)
    local = [len(one.material["paragraphs"]) for one in provider.asked if one.role == "local"]
    assert sorted(local) == [5, 10, 10]
    provider.asked.clear()
    play(provider.settings(), "clarity_inspector", b"One paragraph is all.")
    assert [one.role for one in provider.asked] == ["local"]


def test_cancelling_does_not_wait_for_the_server(provider, run):
    provider.answer, cancel = provider.hang, threading.Event()
    with ThreadPoolExecutor() as pool:
        running = pool.submit(run, provider.settings(), cancel)
        assert provider.reached.wait(30)
        cancel.set()
        assert isinstance(running.exception(20), ReviewCancelledError)


@pytest.mark.parametrize(
    ("text", "old", "new", "kept"),
    [
        ('It says "be firm" (2:177) to them.', 'says "be firm" (2', 'urges "be firm" (2', True),
        ('It says "be firm" (2:177) to them.', "firm", "steady", False),
        ('It says "be firm" (2:177) to them.', "2:177", "2:153", False),
        ("It says so (al-Baqarah 177).", "al-Baqarah", "al-Nisa", False),
        ("We asked 120 nurses.", "asked 120", "asked 200", False),
        ("The nurse's and doctor's views.", "and", "or", True),
        ("It says so to them.", "says so", "says “be firm”", False),
        ("> Be firm in hardship.", "firm", "steady", False),
        ("قال تعالى: ﴿إن الله مع الصابرين﴾ وهذا بين.", "مع الصابرين", "يحب الصابرين", False),
        ("قال تعالى: إِنَّ اللَّهَ مَعَ الصَّابِرِينَ وهذا بين.", "مَعَ", "يحب", False),
        ("قال تعالى: ﴿إن الله مع الصابرين﴾ وهذا بين.", "وهذا بين", "وهذا واضح", True),
    ],
)
def test_a_model_may_not_edit_a_quotation(provider, play, remark, text, old, new, kept):
    provider.answer = lambda _: {"findings": [remark("rigor_logic", old, new_text=new)]}
    (draft,) = play(provider.settings(), text=text.encode()).findings
    assert bool(draft.proposed_edit) == kept


def test_a_finding_that_cites_scripture_from_memory_is_dropped(provider, run, remark):
    said = ["2:177 does not show it.", "See rather 3:200.", "The verse is ﴿اصبروا وصابروا﴾."]
    findings = [remark("rigor_evidence", "the pious", description=text) for text in said]
    provider.answer = lambda asked: {"findings": findings if asked.role == "rigor" else []}
    report = run(provider.settings())
    assert [finding.description for finding in written(report)] == said[:1]
    assert report.dropped_findings.ungrounded == 2


def test_web_findings_stand_on_sources_that_the_search_returned(provider, run, remark):
    provider.results = ["https://a.example/1", "https://b.example/2"]
    findings = [
        remark("domain_factual", "in 1881", sources=[provider.results[0], "https://made.example"]),
        remark("domain_terminology", "scale", sources=["https://made.example"]),
    ]
    provider.answer = lambda asked: {"findings": findings if "1881" in str(asked.material) else []}
    report = run(provider.settings(perplexity_api_key="key"), model=False, web=True, tier="deep")
    (found,) = written(report)
    assert (found.anchors[0].quoted_text, found.confidence) == ("in 1881", 0.69)
    assert found.metadata == {"model": "perplexity/sonar", "sources": provider.results[:1]}
    assert report.tokens.input == 100 * len(provider.asked)
    for one in provider.asked:
        assert one.headers["authorization"] == "Bearer key"
        assert (one.body["effort"], one.body["store"]) == ("low", False)
        assert one.body["tools"] == [{"type": "web_search"}]
        assert one.body["response_format"]["json_schema"]["schema"]["required"] == ["findings"]
        assert len(one.material["paragraphs"]) == 1


@pytest.mark.parametrize(("answer", "cause"), [(401, "refused the key"), ("prose", "not in the")])
def test_a_failed_search_is_reported(provider, play, caplog, answer, cause):
    caplog.set_level(logging.DEBUG)
    provider.answer = lambda _: answer
    settings = provider.settings(perplexity_api_key="key")
    failure = play(settings, "domain_validator", model=False, web=True).failure
    assert cause in failure
    assert "first published" not in failure + caplog.text


def test_a_long_manuscript_has_ten_claims_searched(provider, play):
    long = "\n\n".join(
        f"It began in {1900 + n}. " + "Word upon word here. " * 250 for n in range(25)
    )
    settings = provider.settings(perplexity_api_key="key")
    play(settings, "domain_validator", long.encode(), model=False, web=True)
    assert len(provider.asked) == 10


@pytest.mark.parametrize(("read", "cut"), [(2048, True), (9000, False)])
def test_a_prompt_that_the_server_cut_short_is_a_failure(provider, play, read, cut):
    provider.tokens_read = read
    given = play(provider.settings("openai"), text=b"Patience is a light. " * 1500)
    assert ("longer than it can read" in (given.failure or "")) == cut


def test_a_failure_is_told_in_the_manuscripts_language(provider, snapshot):
    provider.answer = lambda asked: 401
    document = parse_document("الصبر ضياء، وهو نصف الإيمان.".encode(), "a.txt")
    layers = chosen_layers(provider.settings(), Options())
    report = review(document, lambda: snapshot, layers=layers)
    assert {"رفض الخادم المفتاح" in failure.cause for failure in report.failed_agents} == {True}
