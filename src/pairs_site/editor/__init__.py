"""The deck editor: a teacher's list or file becomes a deck's link."""
