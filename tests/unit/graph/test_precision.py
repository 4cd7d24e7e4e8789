from collections import Counter
from pathlib import Path

from qbm.graph.confidence import PRECISION_FILE
from qbm.tables import read_table
from qbm_api.release.audit.score import ALL_RULES, score

VERDICTS = Path(__file__).parents[3] / "artifacts" / "audit" / "verdicts.tsv"


def test_confidence_rests_on_the_published_verdicts():
    judged, right = Counter(), Counter()
    for row in score(VERDICTS).figures:
        if row.rule_id != ALL_RULES and row.kind not in ("scope", "stance", "doer", "difference"):
            judged[row.rule_id] += row.judged
            right[row.rule_id] += row.right
    assert {rule: (judged[rule], right[rule]) for rule in judged} == {
        row["rule_id"]: (int(row["judged"]), int(row["right"]))
        for row in read_table(PRECISION_FILE)
    }
