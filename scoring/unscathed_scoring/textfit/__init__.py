"""Whether the text of a deck fits its shapes, worked out from font metrics with no rendering."""
