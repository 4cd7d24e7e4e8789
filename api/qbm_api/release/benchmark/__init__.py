"""Measures the service over real HTTP, for ``qbm bench --latency`` and ``qbm preflight``."""
