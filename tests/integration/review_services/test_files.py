"""A review written to files, by the command and by the library."""

import json

import docx
import pytest

from qbm import QbmError, review_manuscript


def test_the_command_says_where_text_goes_and_writes_every_form(
    qbm_here, provider, paper, remark, tmp_path
):
    found = [remark("rigor_logic", "protects", new_text="may protect")]
    provider.answer = lambda asked: {"findings": found if asked.role == "rigor" else []}
    (source := tmp_path / "paper.md").write_bytes(paper)
    page, word = tmp_path / "out" / "a.html", tmp_path / "out" / "a.docx"
    env = {"QBM_LLM_BASE_URL": f"{provider.url}/v1", "QBM_LLM_MODEL": "local"}
    done = qbm_here("review", source, "--json", "--html", page, "--docx", word, env=env)
    assert "sends the manuscript's text to 127.0.0.1" in done.stderr
    assert "Zanzibar" not in done.stderr
    findings = json.loads(done.stdout)["findings"]
    assert page.read_text("utf-8").count("<article") == len(findings)
    assert any("written by local" in comment.text for comment in docx.Document(word).comments)


@pytest.mark.parametrize(
    ("outputs", "cause"),
    [
        ({"docx": "paper.md"}, "overwrite"),
        ({"html": "."}, "folder"),
        ({"html": "a", "docx": "a"}, "a name each"),
    ],
)
def test_a_bad_output_is_refused_before_anything_is_sent(provider, paper, tmp_path, outputs, cause):
    (source := tmp_path / "paper.md").write_bytes(paper)
    targets = {format: tmp_path / name for format, name in outputs.items()}
    with pytest.raises(QbmError, match=cause):
        review_manuscript(source, settings=provider.settings(), **targets)
    assert (source.read_bytes(), provider.asked) == (paper, [])
