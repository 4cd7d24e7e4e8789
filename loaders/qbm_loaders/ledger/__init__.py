"""The shipped ledgers: model-labelled verdicts, held as addresses and replayed at each build."""
