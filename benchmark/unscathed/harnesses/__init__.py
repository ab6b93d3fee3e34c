"""Harness folders, and the pinned environments that they run in."""
