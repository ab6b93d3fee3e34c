"""Builds a document from its text, which is kept in a file of its own with a few light tags."""
