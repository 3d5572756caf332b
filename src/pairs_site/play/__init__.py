"""The board of any game, the day's game, and sharing."""
