"""Edits that a detector must flag, each aimed at a target on which it has an effect."""
