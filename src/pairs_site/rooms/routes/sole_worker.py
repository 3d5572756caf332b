"""Without a shared relay, only one process behind an address may hold rooms. A lock file says which."""

from hashlib import sha256
from pathlib import Path
from tempfile import gettempdir

from filelock import BaseFileLock, FileLock, Timeout

_held: dict[str, BaseFileLock | None] = {}  # until the process ends


def is_sole_worker(instance: str, secret: str) -> bool:
    """The first to ask is. The secret keeps others on the machine from guessing the file's name."""
    name = sha256(f"lock {instance} {secret}".encode()).hexdigest()[:32]
    if name not in _held:
        try:
            lock = FileLock(Path(gettempdir(), f"pairs-site-{name}.lock"), thread_local=False)
            lock.acquire(blocking=False)
            _held[name] = lock
        except Timeout:
            return False
        except OSError:  # where nothing can be written, there is no telling
            _held[name] = None
    return True
