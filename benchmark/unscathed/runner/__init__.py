"""Runs harnesses on tasks through Inspect, and grades what comes back."""
