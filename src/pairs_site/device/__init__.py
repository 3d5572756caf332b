"""What a browser needs in order to play pairs without the service. docs/architecture.md gives the design."""
