"""QBM as a tool for language models, by the Model Context Protocol."""
