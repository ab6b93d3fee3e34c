"""Has LibreOffice draw files, and compares what it drew. No outcome depends on it."""
