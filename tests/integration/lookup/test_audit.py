from collections import Counter

import pytest

from qbm.errors import InvalidInputError
from qbm.spreadsheets import csv_bytes
from qbm_api.release.audit.sample import SampleRow, draw
from qbm_api.release.audit.score import score


def test_a_seed_gives_one_sample_with_its_context(snapshot):
    items = draw(snapshot, 7, 30, 20, 10, 5)
    assert items == draw(snapshot, 7, 30, 20, 10, 5) != draw(snapshot, 8, 30, 20, 10, 5)
    kinds = Counter(item["kind"] for item in items)
    assert kinds == {"link": 30, "edge": 20, "context": 10, "comment": 5}
    for item in items:
        assert all(piece in item["context"] for piece in item["quote"].split(" ۝ "))


def test_a_judged_sheet_is_scored_by_rule(snapshot, tmp_path):
    items = draw(snapshot, 7, 10, 0, 0)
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
