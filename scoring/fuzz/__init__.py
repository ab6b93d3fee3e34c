"""Feeds the grader mangled files, and collects what it does that it should not."""
