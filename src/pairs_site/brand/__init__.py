"""Reads site.toml, and works the owner's name, logo and colours into the site."""
