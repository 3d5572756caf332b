"""What the device adds to the site."""

from ..web.feature import READ, Feature, Route
from . import routes
from .files import DeviceFiles

DEVICE = Feature(
    name="device",
    routes=(
        Route(routes.wants_download, READ, routes.download),
        Route(routes.wants_deck_cards, READ, routes.deck_cards),
    ),
    files=DeviceFiles,
)
