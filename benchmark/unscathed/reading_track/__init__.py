"""The reading track: runs parsers over documents, and scores what they wrote."""
