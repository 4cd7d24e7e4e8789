"""Right spellings of single words, beyond those of the rules."""

from pathlib import Path

from qbm.tables import read_table
from qbm.text.arabic import fold
from qbm.text.index import QuranIndex


def spellings_with_variants(index: QuranIndex) -> list[frozenset[str]]:
    """For each word of the Quran, its folded spellings."""
    variants = {
        (fold(row["word"]), row["verse"]): fold(row["also"])
        for row in read_table(Path(__file__).with_name("variants.tsv"))
    }
    listed = {word for word, _ in variants}
    spellings = list(index.spellings)
    for position, forms in enumerate(spellings):
        if not listed.isdisjoint(forms):
            verse, word = index.words[position]
            modern = fold(word.modern)
            also = variants.get((modern, verse.key)) or variants.get((modern, ""))
            # Folded, آية is أيه.
            if also and not word.modern.startswith("آ"):
                spellings[position] = forms | {also.replace(" ", "", n) for n in (0, 1, -1)}
    return spellings
