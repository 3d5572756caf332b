"""The pairs game."""
