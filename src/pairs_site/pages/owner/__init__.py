"""What an operator sets with no template or catalog: site.toml and folders of pictures."""
