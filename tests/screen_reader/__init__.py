"""Plays with Orca, a real screen reader, and checks what it says. `make screen-reader` runs it."""
