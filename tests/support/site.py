"""The bundled site, read once."""

from pairs_site.app.features import FEATURES
from pairs_site.engine.link import read_link
from pairs_site.games.pairs.options import FIRST_THEMES
from pairs_site.pages.site_data import SiteData

DATA = SiteData(FEATURES)
GAMES, THEMES = DATA.games, DATA.themes
PICTURES = sorted({side.text for name in FIRST_THEMES for side in THEMES[name].sides if side.picture})


def game_of(name, query=""):
    return read_link(GAMES[name], query).game
