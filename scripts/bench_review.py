"""Plant faults in manuscripts and count those that the review finds. Then time 100 pages.

python -m scripts.bench_review [SEED]

It needs a running graph, and LibreOffice to make the PDF files.
"""

import re
import sys
from collections import Counter
from math import sqrt
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from time import process_time

from scipy import stats

from qbm import BehaviorMasteryEngine
from qbm.graph.snapshot import Snapshot
from qbm.review.document import Document
from qbm.review.findings import Report
from qbm.review.pipeline import review
from qbm.review.readers import read_document
from qbm.tables import read_table
from qbm.text.surahs import SURAHS
from scripts.manuscript_files import as_docx, as_pdfs, as_text

MANUSCRIPTS = Path(__file__).with_name("manuscripts")
CASES = 60
"""Of each fault in each language. As many again have no fault."""
FAULTS = {
    "misquotation": ("misquotation", "possible_misquotation", "not_a_verse"),
    "reference": ("wrong_reference",),
    "p-value": ("p_value", "p_decision", "p_one_tailed"),
}
WORDS = {"en": ("Item", "and once more"), "ar": ("البند", "ومرة أخرى")}
FORMS = read_table(MANUSCRIPTS / "forms.tsv")


def in_digits(text: str, digits: str) -> str:
    if digits == "ar":
        return text.translate(str.maketrans("0123456789.", "٠١٢٣٤٥٦٧٨٩٫"))
    return text.replace(".", ",") if digits == "comma" else text


def statistic(random: Random, kind: str, wrong: bool) -> dict[str, object]:
    df1, df, p = random.randint(1, 5), random.randint(12, 200), random.uniform(0.004, 0.2)
    t = stats.t.isf(p / 2, df)
    value = {
        "t": t,
        "r": t / sqrt(df + t * t),
        "F": stats.f.isf(p, df1, df),
        "chi2": stats.chi2.isf(p, df1),
        "z": stats.norm.isf(p / 2),
    }[kind]
    p *= random.choice((0.25, 3, 4)) if wrong else 1
    return {"df1": df1, "df": df, "n": df + 2, "value": f"{value:.2f}", "p": f"{p:.3f}"[1:]}


def quotation(random: Random, snapshot: Snapshot, fault: str | None) -> dict[str, object]:
    verses = [verse for verse in snapshot.verses.values() if 8 <= len(verse.words) <= 18]
    verse, other = random.sample(verses, 2)
    spelling = random.choice(("text", "modern", "bare"))
    words, foreign = (
        re.findall(r"\S*[ء-ي]\S*", v.text if spelling == "text" else v.modern)
        for v in (verse, other)
    )
    if fault == "misquotation":
        at, new = random.randrange(2, len(words) - 2), max(foreign, key=len)
        words[at : at + 1] = random.choice(([], [new], [new, words[at]], [words[at + 1]]))
    surah, ayah = map(int, (other if fault == "reference" else verse).key.split(":"))
    text = re.sub("[\u064b-\u0670]" if spelling == "bare" else "$", "", " ".join(words))
    names = {"name_en": SURAHS[surah].name_en, "name_ar": SURAHS[surah].name_ar}
    return {"words": text, "surah": surah, "ayah": ayah, **names}


def planted(random: Random, snapshot: Snapshot, language: str) -> tuple[str, list[str | None]]:
    """A manuscript of numbered items, and the fault of each."""
    plan = [(fault, wrong) for fault in FAULTS for wrong in (True, False) for _ in range(CASES)]
    random.shuffle(plan)
    item, filler = WORDS[language]
    paragraphs = []
    for number, (fault, wrong) in enumerate(plan):
        forms = [form for form in FORMS if form["language"] == language]
        form = random.choice([f for f in forms if (f["kind"] == "verse") != (fault == "p-value")])
        if fault == "p-value":
            values = statistic(random, form["kind"], wrong)
        else:
            values = quotation(random, snapshot, fault if wrong else None)
        case = in_digits(form["form"].format(**values), form["digits"])
        # Leads of every length move the ends of a PDF's lines through the cases.
        lead = " ".join((filler.split() * 9)[: random.randrange(1, 18)])
        paragraphs.append(f"{item} {number} {lead} {case}.")
    return "\n\n".join(paragraphs), [fault if wrong else None for fault, wrong in plan]


def saved(markdown: str, path: Path) -> list[Path]:
    files = [path.with_suffix(suffix) for suffix in (".md", ".txt", ".docx")]
    contents = markdown.encode(), as_text(markdown).encode(), as_docx(markdown)
    for file, content in zip(files, contents, strict=True):
        file.write_bytes(content)
    return files + as_pdfs(files[-1:])


def checks_by_item(document: Document, report: Report) -> dict[int, set[str]]:
    found: dict[int, set[str]] = {}
    for finding in report.findings:
        where = finding.anchors[0]
        before = document.paragraphs[: document.order[where.paragraph_id]]
        own = document.paragraph(where.paragraph_id).text[: where.start_char]
        items = re.findall(r"(?:Item|البند) (\d+)", " ".join([*(p.text for p in before), own]))
        if items and any(finding.metadata["check"] in checks for checks in FAULTS.values()):
            found.setdefault(int(items[-1]), set()).add(finding.metadata["check"])
    return found


def main(seed: int = 0) -> None:
    start = process_time()
    with BehaviorMasteryEngine.connect() as engine, TemporaryDirectory() as scratch:
        snapshot, folder = engine.snapshot(), Path(scratch)
        print(f"Reading the graph: {process_time() - start:.1f} CPU s")
        for language in WORDS:
            clean = "\n\n".join(
                (MANUSCRIPTS / f"{kind}_{language}.md").read_text() for kind in ("survey", "essay")
            )
            for file in saved(clean * (40_000 // len(clean.split()) + 1), folder / language):
                start = process_time()
                report = review(read_document(file), lambda: snapshot)
                grave = sum(f.severity in ("critical", "major") for f in report.findings)
                size = f"{report.manuscript.words} words, {report.manuscript.pages} pages"
                seconds = process_time() - start
                print(f"{file.name:8}{size}: {seconds:.1f} CPU s, {grave} major or critical")
            markdown, faults = planted(Random(seed), snapshot, language)
            for file in saved(markdown, folder / language):
                document = read_document(file)
                found = checks_by_item(document, review(document, lambda: snapshot))
                hits = Counter(
                    fault
                    for item, fault in enumerate(faults)
                    if fault and found.get(item, set()) & set(FAULTS[fault])
                )
                scores = ", ".join(f"{fault} {hits[fault]}/{CASES}" for fault in FAULTS)
                false = sum(faults[item] is None for item in found)
                print(f"{file.name:8}{scores}; sound items flagged {false}/{faults.count(None)}")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
