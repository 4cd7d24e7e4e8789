"""Readers of the pinned sources."""
