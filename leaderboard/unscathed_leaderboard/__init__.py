"""Turns run folders into a ranking and a static site."""
