"""Scores the quotation check on a folder in the format of IslamicEval 2025, subtask 1.

Usage, with a graph in full mode: python -m scripts.score_quotations FOLDER [--errors]
"""

import argparse
import re
from collections import Counter
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

from qbm import BehaviorMasteryEngine
from qbm.graph.snapshot import Snapshot
from qbm.tables import read_table
from qbm.text.arabic import fold
from qbm.text.verse import Verse
from qbm.verifier.checking import check_text
from qbm.verifier.quotations import Quotation

NO_SUCH_VERSE = "خطأ"


class Span(NamedTuple):
    label: str
    start: int
    end: int
    correction: str


class Answer(NamedTuple):
    id: str
    text: str
    spans: list[Span]
    found: list[Quotation]

    def covering(self, span: Span) -> list[Quotation]:
        """The judged quotations that overlap a labelled span, the one that overlaps most first."""
        kind = "quran" if "Ayah" in span.label else "hadith"
        overlaps = [
            (min(q.char_end, span.end) - max(q.char_start, span.start), q)
            for q in self.found
            if q.kind == kind
        ]
        return [q for size, q in sorted(overlaps, key=lambda pair: -pair[0]) if size > 0]


def read_answers(snapshot: Snapshot, folder: Path, subtask: str) -> Iterator[Answer]:
    for path in sorted(folder.glob(f"*{subtask}.xml")):
        rows = read_table(path.with_suffix(".tsv"))
        # The file is a bare run of elements, and offsets point into its raw text.
        xml = path.read_text(encoding="utf-8")
        for id_, text in re.findall(r"<ID>(.*?)</ID>.*?<Response>(.*?)</Response>", xml, re.S):
            spans = [
                Span(r["Label"], int(r["Span_Start"]), int(r["Span_End"]), r.get("Correction", ""))
                for r in rows
                if r["Question_ID"] == id_
            ]
            yield Answer(id_, text, spans, check_text(snapshot, text).quotations)


def score_spans(answers: list[Answer], label: str, kind: str, errors: list[str]) -> str:
    both = labelled = found = 0
    for answer in answers:
        gold = {at for s in answer.spans if label in s.label for at in range(s.start, s.end)}
        ours = {
            at for q in answer.found if q.kind == kind for at in range(q.char_start, q.char_end)
        }
        both, labelled, found = both + len(gold & ours), labelled + len(gold), found + len(ours)
        for fault, offsets in (("missed", gold - ours), ("extra", ours - gold)):
            if len(offsets) > 10:
                text = "".join(answer.text[at : at + 1] for at in sorted(offsets))
                errors.append(f"{answer.id} {label} {fault} ({len(text)}): {text[:150]!r}")
    return (
        f"F1 {2 * both / max(1, labelled + found):.3f} "
        f"(precision {both / max(1, found):.3f}, recall {both / max(1, labelled):.3f})"
    )


def score_verdicts(answers: list[Answer], label: str, errors: list[str]) -> str:
    """A span that is not found counts as wrong."""
    tally: Counter[tuple[str, str]] = Counter()
    for answer in answers:
        for span in (span for span in answer.spans if label in span.label):
            found = answer.covering(span)
            verdict = found[0].verdict if found else "not found"
            expected = "correct" if span.label.startswith("Correct") else "incorrect"
            tally[expected, verdict] += 1
            if verdict != expected:
                words, why = answer.text[span.start : span.end], found and found[0].explanation
                errors.append(f"{answer.id} {span.label}, {verdict}: {words[:150]!r} {why}")
    right = sum(count for (expected, verdict), count in tally.items() if expected == verdict)
    cells = ", ".join(f"{a} as {b}: {count}" for (a, b), count in sorted(tally.items()))
    return f"{_ratio(right, tally.total())} ({cells})"


def score_corrections(answers: list[Answer], quran: Mapping[str, Verse], errors: list[str]) -> str:
    """Right if it names a verse of the labelled correction, or no verse where there is none."""
    right = total = 0
    for answer in answers:
        for span in (span for span in answer.spans if "Ayah" in span.label):
            found = answer.covering(span)
            keys = found[0].verse_keys if found else ()
            gold = _letters(span.correction)
            if span.correction.strip() == NO_SUCH_VERSE:
                agrees = bool(found) and not keys
            else:
                verses = [_letters(quran[key].modern) for key in keys]
                agrees = any(verse in gold or gold in verse for verse in verses)
            right, total = right + agrees, total + 1
            if not agrees:
                why = found[0].explanation if found else "not found"
                errors.append(f"{answer.id} corrected to {fold(span.correction)[:40]}: {why}")
    return _ratio(right, total)


def _letters(text: str) -> str:
    return re.sub(r"[\d ]", "", fold(text))


def _ratio(right: int, total: int) -> str:
    return f"{right} of {total}, {right / max(1, total):.1%}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="holds *A.xml and *A.tsv, and so for B and C")
    parser.add_argument("--errors", action="store_true", help="list each disagreement")
    arguments = parser.parse_args()
    if not any(arguments.folder.glob("*[ABC].xml")):
        parser.error(f"{arguments.folder} has no file named *A.xml, *B.xml or *C.xml")
    with BehaviorMasteryEngine.connect() as engine:
        snapshot = engine.snapshot()
        a, b, c = (list(read_answers(snapshot, arguments.folder, subtask)) for subtask in "ABC")
    errors: list[str] = []
    print("A, Quran spans: ", score_spans(a, "Ayah", "quran", errors))
    print("A, hadith spans:", score_spans(a, "Hadith", "hadith", errors))
    print("B, Quran spans: ", score_spans(b, "Ayah", "quran", errors))
    print("B, hadith spans:", score_spans(b, "Hadith", "hadith", errors))
    print("B, verses:      ", score_verdicts(b, "Ayah", errors))
    print("B, hadith:      ", score_verdicts(b, "Hadith", errors))
    print("C, corrections: ", score_corrections(c, snapshot.verses, errors))
    if arguments.errors:
        print(*errors, sep="\n")


if __name__ == "__main__":
    main()
