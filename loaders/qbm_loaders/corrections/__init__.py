"""The user's own ledger: verdicts by named people, which outrank the shipped ones."""
