"""Finds and reads the files that users write, and says what is wrong with them."""
