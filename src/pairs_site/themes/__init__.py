"""Reads theme files and folders of pictures."""
