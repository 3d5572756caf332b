"""A dice roller that knows the exact chance of every total."""
