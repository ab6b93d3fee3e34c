"""The deck side of the reference. Nothing in a deck is tracked, so it edits directly."""
