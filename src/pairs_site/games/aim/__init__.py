"""The aim trainer."""
