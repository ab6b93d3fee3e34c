"""Edits that a detector must let pass."""
