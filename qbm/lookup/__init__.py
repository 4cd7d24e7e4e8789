"""Looking things up: dossiers, verses, commentary, search and an analyst's own Cypher."""
