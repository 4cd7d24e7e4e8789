"""A scholar's own verdicts and imports, laid over the shipped ledgers."""
