from collections import Counter

import pytest

from qbm.errors import InvalidInputError
from qbm.spreadsheets import csv_bytes
from qbm_api.release.audit.sample import SampleRow, draw
from qbm_api.release.audit.score import score


def test_a_seed_gives_one_sample_with_its_context(snapshot):
    counts = {"link": 30, "edge": 20, "context": 10, "comment": 5, "act_link": 5, "act_edge": 5}
    counts |= {"counsel": 5, "scope": 5, "stance": 5, "doer": 5}
    counts |= {"difference": 3} if "tabari" in snapshot.build.sources else {}
    items = draw(snapshot, 7, counts)
    assert items == draw(snapshot, 7, counts) != draw(snapshot, 8, counts)
    assert Counter(item["kind"] for item in items) == counts
    for item in items:
        assert all(piece in item["context"] for piece in item["quote"].split(" ۝ "))
        assert item["definitions"] or item["kind"] == "difference"
        if item["kind"].startswith("act_"):
            assert "ACT_" in item["claim"] or "SIT_" in item["claim"]


def test_a_judged_sheet_is_scored_by_rule(snapshot, tmp_path):
    items = draw(snapshot, 7, {"link": 10})
    for item, verdict in zip(items, ["right"] * 7 + ["Wrong", "خطأ", ""], strict=True):
        item["verdict"] = verdict
    sheet = tmp_path / "sheet.csv"
    sheet.write_bytes(csv_bytes(list(SampleRow.__annotations__), (i.values() for i in items)))
    scored = score(sheet)
    *rules, overall = scored.figures
    assert (overall.right, overall.judged, scored.unjudged) == (7, 9, 1)
    assert (overall.low, overall.high) == (0.453, 0.937)
    assert sum(rule.judged for rule in rules) == 9


def test_an_unclear_verdict_names_its_row(tmp_path):
    sheet = tmp_path / "sheet.csv"
    sheet.write_text("My audit\n\nKind;Rule id;Verdict\nlink;MENTION_LEMMA;perhaps\n", "utf-16")
    with pytest.raises(InvalidInputError, match="row 4"):
        score(sheet)


def test_a_fence_around_a_sheet_is_no_row(tmp_path):
    sheet = tmp_path / "sheet.csv"
    sheet.write_text("```csv\nkind,rule_id,verdict\nlink,MENTION_LEMMA,right\n```\n")
    assert score(sheet).unjudged == 0
