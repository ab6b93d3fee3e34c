"""Run folders: what is stored of each attempt, and how a run picks up where it stopped."""
