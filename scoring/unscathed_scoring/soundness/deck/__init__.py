"""The rules that only decks can break."""
