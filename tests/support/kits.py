"""What the service exports for the device's engine, as the browser would fetch it."""

import json
import re
from functools import cache

from pairs_site.device.files import device_files
from pairs_site.pages.site import Site

from .site import DATA

SITE = Site(DATA, "https://pairs.example")

_CHART = re.compile(r'<svg class="chart".*?</svg>')
_COORDINATE = re.compile(r'(?<=["MV])\d+(?:\.\d+)?')


@cache
def kit_of(name, lang="id"):
    """Returns a game's kit. That of pairs has the macros that are otherwise loaded later too."""
    files = device_files(SITE.renderers[lang])
    kit = json.loads(files.hashed[files.kit_of(name)].body)
    if name == "pairs":
        for further in ("pageKit", "practiceKit", "childKit"):
            kit["macros"] |= json.loads(files.hashed[kit[further]].body)
    return kit


def cards_of(theme, deck=None, lang="id"):
    return device_files(SITE.renderers[lang]).cards(theme, deck)


def apart_from_chart(html):
    """Returns the markup without its chart's coordinates, and those, since they may round the other way."""
    chart = "".join(_CHART.findall(html))
    return html.replace(chart, _COORDINATE.sub("N", chart)), list(map(float, _COORDINATE.findall(chart)))
