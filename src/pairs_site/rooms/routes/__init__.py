"""Requests for rooms: opening or finding one (entrance), being in one (inside), following it (stream),
and asking for a lost seat (returning).
"""
