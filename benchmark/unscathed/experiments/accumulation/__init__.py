"""What is left of a document after one pipeline has edited it again and again."""
