"""Finds the quotations in a text, and judges those of the Quran."""

from qbm.verifier.quotations.finder import find_quotations
from qbm.verifier.quotations.model import Correction, Difference, Quotation, Verdict

__all__ = ["Correction", "Difference", "Quotation", "Verdict", "find_quotations"]
