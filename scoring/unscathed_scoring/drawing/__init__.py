"""DrawingML, which documents and decks share: shapes, charts, diagrams and themes."""
