"""Tasks on which a harness that should be deterministic has been seen both to pass and to fail."""
