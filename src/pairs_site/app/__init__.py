"""Puts the features together: the ASGI app and its server, the export and the check."""
