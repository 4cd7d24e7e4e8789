"""Time the verifier and its parts on answers made from the written examples.

python -m scripts.bench_verifier
"""

import gc
from random import Random
from statistics import median
from time import process_time

from qbm import BehaviorMasteryEngine, Verifier
from qbm.graph.snapshot import Snapshot
from qbm.verifier.claims import find_claims
from qbm.verifier.comparison.pairs import written_examples
from qbm.verifier.quotations import find_quotations
from qbm.verifier.references import find_references
from qbm.verifier.signals import score_signals

CASES = ((500, 40), (2_000, 10), (8_000, 5))
"""The words of an answer, and how many answers."""


def answer(paragraphs: list[str], words: int, random: Random) -> str:
    text = "\n\n".join(random.choices(paragraphs, k=words))
    return " ".join(text.split(" ")[:words])


def milliseconds(snapshot: Snapshot, text: str) -> tuple[float, float, float]:
    """Quotations and references; claims and signals; and the whole, on its own run."""
    start = process_time()
    quotations = find_quotations(snapshot.index, text)
    references = find_references(text, quotations)
    quoted = process_time()
    claims = find_claims(snapshot, text, references, quotations)
    score_signals(text, quotations, references, claims)
    scored = process_time()
    # Another text, so that the names found in the last are not reused.
    Verifier(snapshot).verify(text + " ")
    return 1000 * (quoted - start), 1000 * (scored - quoted), 1000 * (process_time() - scored)


def main() -> None:
    with BehaviorMasteryEngine.connect() as engine:
        report(engine.snapshot())


def report(snapshot: Snapshot) -> None:
    texts = [text for pair in written_examples() for text in (pair.baseline, pair.grounded)]
    Verifier(snapshot).verify("\n\n".join(texts))
    gc.freeze()  # As the service does, once it is warm.
    random = Random(0)
    print("language  words  quotations+references  claims+signals  whole (median ms of CPU)")
    for language, arabic in (("English", False), ("Arabic", True)):
        chosen = [t for t in texts if (len(t.encode()) > 1.5 * len(t)) == arabic]
        paragraphs = [paragraph for text in chosen for paragraph in text.split("\n\n")]
        for words, count in CASES:
            runs = [milliseconds(snapshot, answer(paragraphs, words, random)) for _ in range(count)]
            quoted, scored, whole = map(median, zip(*runs, strict=True))
            print(f"{language:8} {words:6} {quoted:22.1f} {scored:15.1f} {whole:6.1f}")


if __name__ == "__main__":
    main()
