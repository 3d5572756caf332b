"""Keeps a worker from holding on to the memory that one large upload needed."""

import ctypes
import platform

_M_MMAP_THRESHOLD, _M_ARENA_MAX = -3, -8  # from glibc's malloc.h
_LARGE = 128 * 1024  # glibc's own default, which it otherwise raises after each larger block


def return_freed_memory() -> None:
    """It affects the whole process, so only an entry point calls it. Other C libraries need no telling."""
    if platform.libc_ver()[0] == "glibc":
        mallopt = ctypes.CDLL(None).mallopt
        mallopt(_M_MMAP_THRESHOLD, _LARGE)
        mallopt(_M_ARENA_MAX, 1)  # one thread runs Python at a time anyway
