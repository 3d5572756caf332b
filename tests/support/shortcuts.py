"""Spares each site in the tests the work that another has done, or that no test looks at.

`python -m tests.support.shortcuts` is `pairs-site` with the same shortcuts.
"""

import os
import sys
from contextlib import nullcontext
from functools import partial

import brotli
import uvicorn
from jinja2 import FileSystemBytecodeCache

from pairs_site.app import logs, warm_up
from pairs_site.cli import main
from pairs_site.pages import templating
from pairs_site.sources.cache import Cache

FOLDER = "TESTS_BYTECODE"  # the variable that names one folder for the whole run
TRUE_WARM_UP = warm_up.warming_up
_TRUE_REUSE = Cache.reuse
_already_read = {}


def _reuse_in_this_process(cache, inputs, make):
    """A site without a cache folder would read every catalog and theme again. `inputs` stamp the file."""
    if cache.folder or inputs[0] not in ("catalog", "theme"):
        return _TRUE_REUSE(cache, inputs, make)
    key = ascii(inputs)
    if key not in _already_read:
        _already_read[key] = make()
    return _already_read[key]


def take_shortcuts():
    quickest = partial(brotli.compress, quality=1)
    brotli.compress = lambda body, **options: quickest(body)
    templating._bytecode = FileSystemBytecodeCache(os.environ[FOLDER])
    Cache.reuse = _reuse_in_this_process
    warm_up.warming_up = lambda service: nullcontext()
    logs.withhold_messages = lambda error: None  # A failed test should say why.


if __name__ in ("__main__", "__mp_main__"):  # the second is a worker of the server
    take_shortcuts()
if __name__ == "__main__":
    # After its usual 5 s uvicorn would replace a worker that starts slowly, or that a test has stopped.
    uvicorn.run = partial(uvicorn.run, timeout_worker_healthcheck=60)
    sys.exit(main())
