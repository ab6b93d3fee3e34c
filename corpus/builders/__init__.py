"""Builders of the built-in documents. `python -m corpus.builders` writes them all."""
