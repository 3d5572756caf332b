"""Playing together from several devices. docs/rooms.md describes the design."""
