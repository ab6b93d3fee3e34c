"""The story as it should be: the source with a task's edits made."""
