"""Grades an output against the task that it was made for."""
