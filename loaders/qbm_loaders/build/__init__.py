"""Loads the corpus and the graph into Neo4j."""
