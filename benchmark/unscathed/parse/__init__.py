"""Judges what a .docx parser read against the source."""
