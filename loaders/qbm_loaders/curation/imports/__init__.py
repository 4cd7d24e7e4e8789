"""Someone's own graph: read, located in the corpus, and kept waiting for a person's verdict."""
