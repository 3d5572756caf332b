"""Playing together from several devices. docs/architecture.md describes the design."""
