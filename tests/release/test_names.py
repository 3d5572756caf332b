"""Links and operators' folders may rely on the first release's addresses, style parts and figures.

The fixtures were recorded from 28c9620 and are never re-recorded.
"""

import re

import pytest
from starlette.testclient import TestClient

from pairs_site import Settings, create_app
from tests.support import SECRET
from tests.support.forms import soup
from tests.support.release import recorded

ROUTES, PARTS, FIGURES = recorded("routes"), recorded("css-parts"), recorded("figures")


@pytest.fixture(scope="module")
def operator(tmp_path_factory):
    """A site whose own page quotes every figure, and links to a style sheet for each part."""
    folder = tmp_path_factory.mktemp("site")
    lines = ['+++\ntitle = "Uji"\ndescription = "Uji."\n+++']
    lines += [f"`{name}` = {{{{ {name} }}}}" for name in FIGURES]
    (folder / "static/css").mkdir(parents=True)
    for number, part in enumerate(PARTS):
        (folder / f"static/css/own-{number}.css").write_text(f'@import "{part}";\n', encoding="utf-8")
        lines.append(f"[`{part}`](/static/css/own-{number}.css)")
    (folder / "content/id").mkdir(parents=True)
    (folder / "content/id/own.md").write_text("\n\n".join(lines), encoding="utf-8")
    with TestClient(create_app(Settings(SECRET, site_dir=folder))) as client:
        yield client


@pytest.mark.parametrize("route", ROUTES)
def test_a_released_address_answers(client, route):
    assert client.get(route, follow_redirects=False).status_code == 200


@pytest.mark.parametrize("part", PARTS)
def test_a_released_part_can_be_imported_and_defines_its_variables(operator, part):
    link = soup(operator.get("/own/")).find("code", string=part).find_parent("a")
    sheet = operator.get(link["href"])
    assert sheet.status_code == 200
    assert "{" in sheet.text
    assert set(PARTS[part]) <= set(re.findall(r"(--[\w-]+)\s*:", sheet.text))


def test_a_page_can_quote_every_released_figure(operator):
    page = soup(operator.get("/own/"))
    quoted = {name: page.find("code", string=name).parent.get_text() for name in FIGURES}
    assert [name for name, line in quoted.items() if not re.search(r" = \d[\d.,]*$", line)] == []
