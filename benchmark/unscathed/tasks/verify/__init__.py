"""Proves that a task can be passed, and cannot be passed by accident."""
