"""2048: slide the tiles and merge equal ones."""
