"""One small function for each intent. It returns None to pass the question on."""
