"""The model of a PowerPoint deck (ECMA-376 Part 1, 19 and 21)."""
