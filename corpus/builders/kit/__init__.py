"""Writes Word files the way Word does, and the same bytes every time."""
