"""Requests for rooms: opening and finding one (door), being in one (inside), and following it (stream)."""
