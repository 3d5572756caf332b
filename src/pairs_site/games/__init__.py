"""The games: pure rules, with no HTML, clock or I/O."""
