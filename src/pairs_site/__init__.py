"""Find the pairs: a stateless, localized memory game and its static site."""
