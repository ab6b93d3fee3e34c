"""Writes Word files and decks the way Office does, and the same bytes every time.

The modules here know Word's markup. `script` and `tagged` read a document's prose, and call them.
`slides` does both for a deck.
"""
