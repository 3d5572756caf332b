"""What a browser needs in order to play pairs without the service. docs/device.md gives the design."""
