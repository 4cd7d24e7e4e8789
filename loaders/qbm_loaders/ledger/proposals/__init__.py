"""Rules that propose mentions and relations, for the ledgers to decide."""
