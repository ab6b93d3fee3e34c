"""Reads Office files and grades edits to them. No network, renderer or model is involved."""
