"""Finds the quotations in a text, and judges those of the Quran."""

from qbm.text.index import QuranIndex
from qbm.verifier.quotations.announced import find_announced, find_run_on
from qbm.verifier.quotations.concordance import concordance
from qbm.verifier.quotations.enclosed import find_enclosed
from qbm.verifier.quotations.glyphs import find_glyphs
from qbm.verifier.quotations.model import Accuracy, Difference, Passage, Quotation
from qbm.verifier.quotations.scan import Scan
from qbm.verifier.quotations.unmarked import find_running, find_sentences

__all__ = ["Accuracy", "Difference", "Passage", "Quotation", "find_quotations"]

# The most plainly marked are taken first.
_SEARCHES = (find_glyphs, find_enclosed, find_announced, find_run_on, find_sentences, find_running)


def find_quotations(index: QuranIndex, text: str) -> list[Quotation]:
    """The quotations of a text, in order. They never overlap."""
    scan = Scan(concordance(index), text)
    for search in _SEARCHES:
        scan.take(list(search(scan)))
    return scan.found
