"""Measures precision: draws claims for a reader to judge, and scores the verdicts."""
