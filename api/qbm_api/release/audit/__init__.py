"""Lets others check QBM: samples of claims for a reader to judge, and the audit pack."""
