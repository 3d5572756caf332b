"""Reads the export as a search engine would. It is under a base path, which a link could miss."""

import json
import re
from datetime import date
from urllib.parse import unquote, urldefrag, urljoin, urlsplit
from xml.etree import ElementTree

import pytest
from bs4 import BeautifulSoup

from pairs_site.app.export import build
from tests.support import ROOT
from tests.support.folders import ORIGIN
from tests.support.site import THEMES

pytestmark = pytest.mark.slow

LANGUAGES = {folder.name for folder in (ROOT / "site/content").iterdir() if folder.is_dir()}


class Export:
    """`pages` holds each page by its address."""

    def __init__(self, out, base_url):
        build(out, base_url)
        self.out, self.home = out, f"{base_url}/"
        self.pages = {
            self.home + path.relative_to(out).as_posix().removesuffix("index.html"): self.parse(path)
            for path in out.rglob("index.html")
        }
        self.with_404 = self.pages | {f"{self.home}no/such/page": self.parse(out / "404.html")}

    @staticmethod
    def parse(path):
        return BeautifulSoup(path.read_text("utf-8"), "lxml")

    def file(self, address):
        assert address.startswith(self.home), address
        name = unquote(urlsplit(address).path).removeprefix(urlsplit(self.home).path)
        return self.out / re.sub("(^|/)$", r"\1index.html", name)


@pytest.fixture(scope="module")
def export(tmp_path_factory):
    return Export(tmp_path_factory.mktemp("export"), f"{ORIGIN}/main/yuk")


def meta(page, name):
    (tag,) = page.head.select(f"meta[name='{name}'], meta[property='{name}']")
    return tag["content"]


def alternates(page):
    return {tag["hreflang"]: unquote(tag["href"]) for tag in page.head.select("link[rel=alternate]")}


def squeezed(text):
    return "".join(text.split())


def test_every_content_file_is_a_page_that_links_lead_to(export):
    reached, waiting = set(), [export.home]
    while waiting:
        if (address := waiting.pop()) in export.pages and address not in reached:
            reached.add(address)
            links = (urljoin(address, a["href"]) for a in export.pages[address].select("a[href]"))
            waiting += (unquote(re.split("[?#]", link)[0]) for link in links)
    assert reached == export.pages.keys()
    assert len(reached) == len(list((ROOT / "site/content").glob("*/*.md"))) + len(LANGUAGES) * len(THEMES)


def test_no_link_or_anchor_is_dead_or_leaves_the_base_path(export):
    for address, page in export.with_404.items():
        for name in ("href", "src", "action", "data-script"):
            for target in {urljoin(address, tag[name]) for tag in page.find_all(attrs={name: True})}:
                if target.startswith(ORIGIN):
                    linked, anchor = urldefrag(unquote(target))
                    assert linked == address or export.file(target).is_file(), (address, target)
                    assert not anchor or export.with_404[linked.partition("?")[0]].find(id=anchor), target


def test_nothing_loads_from_another_site(export):
    for page in export.with_404.values():
        for tag in page.select("[src], link[rel=stylesheet], link[rel=icon]"):
            assert re.match("/[^/]", tag.get("src") or tag["href"])


def test_titles_and_descriptions_are_unique_in_each_language(export):
    pages = export.pages.values()
    assert len({(page.html["lang"], page.title.text) for page in pages}) == len(pages)
    assert len({meta(page, "description") for page in pages}) == len(pages)
    for page in pages:
        assert len(page.select("h1")) == 1
        assert page.html["dir"] == ("rtl" if page.html["lang"] == "ar" else "ltr")


def test_canonical_and_hreflang_links_agree_between_the_versions(export):
    for address, page in export.pages.items():
        (canonical,) = page.select("link[rel=canonical]")
        assert canonical["href"].isascii()
        assert unquote(canonical["href"]) == address
        versions = alternates(page)
        assert versions.keys() == LANGUAGES | {"x-default"}
        assert (versions[page.html["lang"]], versions["x-default"]) == (address, versions["id"])
        for lang in LANGUAGES:
            other = export.pages[versions[lang]]
            assert (other.html["lang"], alternates(other)) == (lang, versions)


def test_open_graph_tags_have_a_picture(export):
    for address, page in export.pages.items():
        assert page.title.text.strip().startswith(meta(page, "og:title"))
        assert unquote(meta(page, "og:url")) == address
        assert meta(page, "og:description") == meta(page, "description")
        picture = export.file(meta(page, "og:image")).read_bytes()
        size = [str(int.from_bytes(picture[at : at + 4])) for at in (16, 20)]
        assert picture.startswith(b"\x89PNG")
        assert size == [meta(page, "og:image:width"), meta(page, "og:image:height")]


def test_structured_data_matches_what_is_visible(export):
    answered = set()
    for address, page in export.pages.items():
        (script,) = page.select("script[type='application/ld+json']")
        data = json.loads(script.string)
        assert (data["name"], unquote(data["url"])) == (page.h1.text, address)
        assert (data["description"], data["inLanguage"]) == (meta(page, "description"), page.html["lang"])
        assert data["dateModified"] == page.select_one(".updated time")["datetime"]
        assert (data["@type"] == "WebApplication") == bool(page.select("form#game"))
        for question in data.get("mainEntity", ()):
            assert squeezed(question["name"] + question["acceptedAnswer"]["text"]) in squeezed(page.main.text)
            answered.add(page.html["lang"])
    assert answered == LANGUAGES


def test_content_pages_load_no_script(export):
    plain = [page for page in export.with_404.values() if not page.select("form, #history")]
    assert len(plain) > len(LANGUAGES)
    assert not [page.title for page in plain if page.select("script:not([type='application/ld+json'])")]


def test_each_page_has_a_skip_link_navigation_an_icon_and_sound_markup(export):
    for address, page in export.with_404.items():
        assert page.body.a["href"] == f"#{page.main['id']}"
        assert page.select("footer nav a")
        assert page.select("link[rel=icon]")
        ids = [tag["id"] for tag in page.find_all(id=True)]
        assert len(ids) == len(set(ids)), address
        levels = [int(tag.name[1]) for tag in page.find_all(["h1", "h2", "h3", "h4"])]
        assert all(level <= max(levels[:at], default=0) + 1 for at, level in enumerate(levels)), address
        assert not page.select("[style], img:not([alt])")
        assert not re.search(r"\{\{|\{#|\*\*", page.body.text), address


def test_the_sitemap_lists_each_page_with_its_date_and_versions(export):
    entries = ElementTree.parse(export.out / "sitemap.xml").getroot()
    assert sorted(unquote(entry.findtext("{*}loc")) for entry in entries) == sorted(export.pages)
    for entry in entries:
        page = export.pages[unquote(entry.findtext("{*}loc"))]
        assert date.fromisoformat(entry.findtext("{*}lastmod")) == date.fromisoformat(page.time["datetime"])
        listed = {link.get("hreflang"): unquote(link.get("href")) for link in entry.findall("{*}link")}
        assert listed == alternates(page)
    assert f"\nSitemap: {export.home}sitemap.xml\n" in (export.out / "robots.txt").read_text()


def test_only_the_404_page_is_kept_out_of_search(export):
    hidden = [address for address, page in export.with_404.items() if page.select("meta[content=noindex]")]
    assert hidden == [f"{export.home}no/such/page"]


def test_every_page_has_its_title_in_the_header(export):
    for address, page in export.with_404.items():
        assert [title.parent.name for title in page.select("h1")] == ["header"], address


def test_no_control_has_an_emoji_for_its_icon(export):
    for address, page in export.pages.items():
        for control in page.select("#menu a, .picks a, .ways-on a, .button, .tool"):
            assert not re.search("[\U0001f300-\U0001faff]", str(control)), address


def test_every_file_field_has_a_button_in_the_pages_language(export):
    fields = [
        (page, field) for page in export.pages.values() for field in page.select("[type=file]:not([hidden])")
    ]
    assert fields
    for page, field in fields:
        assert page.select_one(f"#{field['id']} + label[for={field['id']}]").text.strip()
