"""Checks an answer: its quotations, references, claims and signals."""
