"""The commands that write into an owner's folder: `init`, `copy` and `language`."""
