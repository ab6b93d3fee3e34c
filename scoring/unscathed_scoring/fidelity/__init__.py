"""Compares an output with its source, by meaning."""
