"""What a room sends: whole pages, swapped parts, a stream's feed and the results' file."""
