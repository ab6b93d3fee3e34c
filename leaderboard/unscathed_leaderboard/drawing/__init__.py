"""Draws a source and an output side by side, from the grader's own models of them."""
