"""Reads names, and the relations that are asserted between them, in Arabic and English."""
