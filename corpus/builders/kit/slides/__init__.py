"""Writes a deck from XML with a few light tags. Places and sizes are in points."""
