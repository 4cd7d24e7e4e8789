from pathlib import Path

from qbm.graph.confidence import PRECISION_FILE
from qbm.tables import read_table
from qbm_api.release.audit.score import ALL_RULES, score

VERDICTS = Path(__file__).parents[3] / "artifacts" / "audit" / "verdicts.tsv"


def test_confidence_rests_on_the_published_verdicts():
    scored = [row for row in score(VERDICTS).figures if row.rule_id != ALL_RULES]
    assert [(row.rule_id, row.judged, row.right) for row in scored] == [
        (row["rule_id"], int(row["judged"]), int(row["right"]))
        for row in read_table(PRECISION_FILE)
    ]
