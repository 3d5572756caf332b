"""The geometry and the lists that the games' templates draw from. A new module is found by itself."""
