"""The reading desk: shows a maintainer what to read, and records the verdicts as addresses."""
