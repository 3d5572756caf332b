"""Drawing from a shuffled deck, with the exact chances for the next card."""
