"""The documents that tasks are set on: built-in ones, and real ones pinned by a manifest."""
