"""Writes a suite for use elsewhere, and reads a data set back."""
