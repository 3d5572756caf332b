"""The only code that knows HTTP: routes, headers and errors."""
