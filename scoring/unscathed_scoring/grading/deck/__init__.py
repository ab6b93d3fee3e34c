"""Locates the edits of a task in a deck."""
