"""Answers questions in Arabic and English from the graph, with no language model."""
