"""For each feature: a small file that has it, a harmless rewriting of it, and its loss."""
