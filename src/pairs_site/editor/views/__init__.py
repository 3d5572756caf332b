"""What the editor's templates draw from."""
