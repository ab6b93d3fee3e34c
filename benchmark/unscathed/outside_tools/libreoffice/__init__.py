"""LibreOffice as an instrument."""
