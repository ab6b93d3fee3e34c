"""Makes tasks for a deck."""
