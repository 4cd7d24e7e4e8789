"""The analyst's side: the cookbook, a user's own Cypher, and the guide in Neo4j Browser."""
