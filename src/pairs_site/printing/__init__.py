"""A theme or a deck as sheets of cards to cut out."""
