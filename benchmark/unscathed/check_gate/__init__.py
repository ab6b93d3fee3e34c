"""`unscathed check` as a gate: which files, which findings count, and how they are reported."""
