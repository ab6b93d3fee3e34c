"""The script notation: plain text, one block to a line. It suits clauses and heavy redlining."""
