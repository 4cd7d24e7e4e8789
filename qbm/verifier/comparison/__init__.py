"""Answers without a context, set beside answers with one."""
