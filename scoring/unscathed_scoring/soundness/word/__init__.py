"""Rules for Word documents."""
