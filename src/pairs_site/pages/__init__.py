"""Content, languages, addresses, assets and rendering. Nothing here needs a request."""
