"""What the site writes as XML is XML, whatever an owner or a teacher typed."""

import io
import sys
from xml.etree import ElementTree
from xml.sax.saxutils import escape
from zipfile import ZipFile

from starlette.testclient import TestClient

from pairs_site import Settings, create_app
from pairs_site.pages.xml_text import xml_safe
from tests.support import SECRET
from tests.support.folders import write


def test_every_character_can_be_parsed_and_only_forbidden_ones_are_replaced():
    every = "".join(map(chr, range(sys.maxunicode + 1)))
    safe = xml_safe(every)
    assert len(ElementTree.fromstring(f"<a>{escape(safe)}</a>").text) == len(every)
    controls, surrogates, noncharacters = 29, 2048, 2
    assert sum(map(str.__ne__, every, safe)) == controls + surrogates + noncharacters


def test_an_owners_label_and_template_break_neither_the_manifest_nor_the_sitemap(tmp_path):
    files = {
        "themes/own.toml": 'label = "a\\u0001b"\npairs = [1, 2, 3]',
        "templates/sitemap.xml": '<urlset>{{ "a\\uffffb" }}</urlset>',
    }
    with TestClient(create_app(Settings(SECRET, site_dir=write(tmp_path, files)))) as client:
        package = ZipFile(io.BytesIO(client.get("/?theme=own&download=scorm").content))
        sitemap = client.get("/sitemap.xml").content
    assert ElementTree.fromstring(package.read("imsmanifest.xml")).findtext(".//{*}title") == "a\ufffdb"
    assert ElementTree.fromstring(sitemap).text == "a\ufffdb"
