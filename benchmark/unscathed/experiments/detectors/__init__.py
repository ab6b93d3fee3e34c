"""Five ways to tell whether an edit did damage, tried on the same files."""
