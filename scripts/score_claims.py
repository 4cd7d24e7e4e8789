"""Count the verdicts on the model-written statements of the tests.

python -m scripts.score_claims
"""

from collections import Counter
from pathlib import Path

from qbm import BehaviorMasteryEngine, Verifier
from qbm.tables import read_table

FOLDER = Path(__file__).parents[1] / "tests/integration/verifier"
STRONGEST_FIRST = ("contradicted", "supported", "unsupported")


def main() -> None:
    with BehaviorMasteryEngine.connect() as engine:
        verifier = Verifier(engine.snapshot())
        for name in ("statements.tsv", "unseen.tsv"):
            print(name)
            score(verifier, FOLDER / name)


def score(verifier: Verifier, path: Path) -> None:
    counts: Counter[tuple[str, str]] = Counter()
    for row in read_table(path):
        claims = verifier.verify(row["text"].replace("\\n", "\n")).answer.claims
        verdicts = [claim.verdict for claim in claims]
        counts[row["label"], min(verdicts, key=STRONGEST_FIRST.index, default="no claim")] += 1
    for (label, verdict), count in sorted(counts.items()):
        print(f"{label:14}{verdict:14}{count:4}")


if __name__ == "__main__":
    main()
