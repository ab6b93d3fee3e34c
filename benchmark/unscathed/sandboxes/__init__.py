"""One fresh container per attempt."""
