"""The app for any ASGI server, set up from the environment."""

import sys

from . import ConfigError, Settings, create_app
from .app.workers import allow_many_connections

allow_many_connections()
try:
    app = create_app(Settings.from_env())
except ConfigError as error:
    print(error, file=sys.stderr)
    sys.exit(3)  # on any other status uvicorn starts the worker again, for ever
