"""Carries out what a browser asks. Each function takes the store and a view, and returns the next view."""
