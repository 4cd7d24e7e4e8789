"""Finds the quotations in a text, and judges those of the Quran."""

from qbm.verifier.quotations.finder import find_quotations
from qbm.verifier.quotations.model import Accuracy, Correction, Difference, Quotation

__all__ = ["Accuracy", "Correction", "Difference", "Quotation", "find_quotations"]
