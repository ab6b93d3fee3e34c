SELECT * EXCLUDE (message) FROM attempts;
