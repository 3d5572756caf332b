"""What every feature needs of Starlette: a visit, its form, and the answer."""
