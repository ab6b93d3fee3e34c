"""Compares an edited deck with its source."""
