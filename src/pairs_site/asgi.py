"""The app for any ASGI server, set up from the environment."""

from . import Settings, create_app

app = create_app(Settings.from_env())
