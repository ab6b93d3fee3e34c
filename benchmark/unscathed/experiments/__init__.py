"""Studies that run several harnesses on the same tasks, and compare them."""
