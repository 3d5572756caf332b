"""Requests for rooms: opening or finding one (entrance), being in one (room), following it (stream),
and asking for a lost seat (returning).
"""
