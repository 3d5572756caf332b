"""The site's files, with the owner's folder laid over the bundled ones."""
