"""Each related tool has its own dye and motif, and gives the dye up for an operator's colours."""

import re

import pytest

from pairs_site.brand.colours import READABLE, WHITE, contrast
from tests.support import FIXTURES
from tests.support.folders import document, site_from, write

TOOLS = ("aim", "cards", "dice", "mines", "tictactoe", "tiles")


def sheet(site, tool):
    return site.data.assets.named(f"css/games/{tool}.css").body.decode()


def motif(site, tool):
    return re.search(r"\.bottom\{[^}]*pictures/([\w-]+)", sheet(site, tool))[1]


def browser_bar(site, tool):
    return document(site, site.data.pages["id"][tool].route).find("meta", {"name": "theme-color"})["content"]


def test_no_two_tools_share_a_dye_or_a_motif(tmp_path):
    site = site_from(
        write(tmp_path, {"site.toml": 'name = "Kita"', "static/css/print.css": "p { margin: 0 }"})
    )
    assert len({motif(site, tool) for tool in TOOLS}) == len(TOOLS)
    assert len({browser_bar(site, tool) for tool in (*TOOLS, "pairs")}) == len(TOOLS) + 1
    for tool in TOOLS:
        dye = re.search(r"--dye:(#\w+)", sheet(site, tool))[1]
        own_header = re.search(r"\.top[^{]*\{--indigo:(#\w+)", sheet(site, tool))
        assert browser_bar(site, tool) == (own_header[1] if own_header else dye)
        assert contrast(dye, WHITE) > READABLE


@pytest.mark.parametrize("folder", ["site-v1", "site-v2"])
def test_an_operators_colours_win_and_the_motifs_stay(folder):
    site = site_from(FIXTURES / folder)
    assert len({motif(site, tool) for tool in TOOLS}) == len(TOOLS)
    for tool in TOOLS:
        assert not re.search("--dye|--hue|--indigo:", sheet(site, tool))
        assert browser_bar(site, tool) == site.data.brand.palette.light.header
