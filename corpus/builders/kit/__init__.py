"""Writes Word files the way Word does, and the same bytes every time.

The modules here know Word's markup. `script` and `tagged` read a document's prose, and call them.
"""
