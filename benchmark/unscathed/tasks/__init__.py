"""Task files, the suites that group them, and their generation."""
