"""The graph: its model, its contract and its store."""
