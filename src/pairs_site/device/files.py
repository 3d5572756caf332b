"""The device's files in one language, at their addresses."""

import json
import re
from collections.abc import Callable, Collection, Iterable
from functools import cache, cached_property, partial
from typing import Any, cast

from jinja2 import TemplateError

from ..decks.link import Deck
from ..decks.themes import Theme
from ..pages.renderer import Renderer
from ..pages.theme_pages import GALLERY
from ..pages.urls import route_beside_pages
from ..pages.views import card_files
from ..sources.overlay import Problem
from ..sources.resource import JSON, Resource
from .kit import Kit, describe_cards, make_kit
from .macros import Unsupported
from .manifest import describe_app
from .single_file import empty_file, filled_file
from .tool_kit import make_tool_kit, rules_of
from .vocabulary import PAGES

FOLDER = "/static/device/"
WORKER = "/offline-worker.js"
PLAN, MANIFEST, DECK_CARDS = "offline.json", "app.webmanifest", "deck.json"  # in each language's folder

_OFFLINE_PAGES = ("pairs", "help", "faq", "progress", "related")
_PHOTO_PAGES = ("deck", "print")  # kept only by a browser that has played its own photos
_PHOTO_SCRIPT = "js/photo-game.js"
# The words beside photos may be typed with no signal, and in any script.
_FOR_PHOTOS = (_PHOTO_SCRIPT, *card_files.EVERY_SHEET)
_PRACTICE_SCRIPT = "js/practice.js"
_LOADED_LATER = (
    "js/sound.js",
    "js/finish.js",
    "js/share.js",
    "js/gallery.js",
    "js/child.js",
    "css/child.css",
    "css/projector.css",
    "css/learning.css",
    "css/gallery.css",
    "css/games/pairs-seats.css",
    "css/games/pairs-ending.css",
    "css/games/pairs-up.css",
)
_LOADED = re.compile(r'(?:src|data-device|data-rules|<link rel="(?:stylesheet|icon)" href)="([^"]+)"')


def as_json(value: Any, *, lasting: bool = True) -> Resource:
    return Resource(
        json.dumps(value, ensure_ascii=False, separators=(",", ":")).encode(), JSON, lasting=lasting
    )


class DeviceFiles:
    """Each is made when it is first needed."""

    def __init__(self, renderer: Renderer) -> None:
        self._renderer, self._data, self._urls = renderer, renderer.data, renderer.urls
        self._language = renderer.language
        self.problem: Problem | None = None  # why there is no kit
        self._tool_kit = cache(self._make_tool_kit)

    @property
    def makers(self) -> dict[str, Callable[[], Resource]]:
        if not self._data.has_device:
            return {}
        return {
            WORKER: partial(self._data.assets.named, "js/offline-worker.js"),
            route_beside_pages(self._language.code, MANIFEST): self.manifest,
            route_beside_pages(self._language.code, PLAN): self.plan,
        }

    def cards(self, theme: Theme, deck: Deck | None = None) -> dict[str, Any]:
        cards = describe_cards(theme, deck, self._renderer.env, self._language, self._data.languages)
        sheets = card_files.sheets(theme, self._language, self._data.languages)
        fonts = sorted(font for sheet in sheets for font in self._data.assets.used_by(sheet))
        files = list(map(self._urls.static, (*sheets, *fonts, *theme.pictures)))
        return cards | {"files": files + (self._practice_files if deck or theme.teaches else [])}

    @property
    def kit_address(self) -> str:
        """Empty where the device cannot play."""
        return self._address("kit", self._kit_file) if self._kit else ""

    def kit_of(self, game: str) -> str:
        """The address of that game's kit. Empty where only the service can play it."""
        if game == "pairs":
            return self.kit_address
        kit = self._tool_kit(game)
        return self._address(f"tools/{game}", kit) if kit else ""

    @cached_property
    def hashed(self) -> dict[str, Resource]:
        """Those that can be cached for ever, by route."""
        if not self._data.has_device:
            return {}
        files = {f"tools/{game}": kit for game in self._tool_pages if (kit := self._tool_kit(game))}
        files |= {f"pages/{game}": text for game, text in self._tool_pages.items()}
        if self._kit:
            files |= {"kit": self._kit_file, "page-kit": self._page_kit, "photo-kit": self._photo_kit}
            files["practice-kit"] = self._practice_kit
            files["homework-kit"] = self._homework_kit
            files["child-kit"] = self._child_kit
            files["single-file"] = self._single_file_parts
        files |= {f"themes/{name}": resource for name, resource in self._themes.items()}
        return {self._route(name, resource): resource for name, resource in files.items()}

    def single_file(
        self, query: str, theme: Theme, deck: Deck | None, *, scorm: bool = False
    ) -> tuple[str, str]:
        """Its name and its text."""
        cards = self.cards(theme, deck)
        del cards["files"]  # only the service worker needs them
        pictures = {
            self._urls.static(name): self._data.assets.named(name).data_url for name in theme.pictures
        }
        parts = json.loads(self._single_file_parts.body)
        styles = [parts["styles"][sheet] for sheet in cards["sheets"]]
        text = filled_file(
            parts["halves"], query=query, cards=cards, pictures=pictures, styles=styles, scorm=scorm
        )
        return cards["fileName"], text

    def manifest(self) -> Resource:
        return Resource(as_json(describe_app(self._renderer)).body, "application/manifest+json")

    def plan(self) -> Resource:
        """What the service worker keeps. Its version changes whenever any of that does."""
        texts = [page.body for page in self._renderer.pages.values()]
        return self._renderer.reuse(("plan", texts), self._make_plan)

    def _make_plan(self) -> Resource:
        renderer = self._renderer
        pages = self._pages(_OFFLINE_PAGES)
        notice = renderer.error("offline")
        files = self._files_loaded_by([*pages.values(), notice], _LOADED_LATER)
        pages |= self._pages([GALLERY])  # its pictures come with their themes
        photo_pages = self._pages(_PHOTO_PAGES)
        photo_files = self._files_loaded_by(photo_pages.values(), _FOR_PHOTOS)
        themes = {name: self._theme_addresses(name) for name in self._themes}
        files.update(themes[self._data.usual_theme])
        if self._kit:
            files |= {self.kit_address, self._address("page-kit", self._page_kit)}
            files.add(self._address("child-kit", self._child_kit))
            photo_files |= {self._address("photo-kit", self._photo_kit), *self._practice_files}
        plan = {
            "pages": list(pages),
            "texts": pages | photo_pages,  # in one answer, so that all are of one release
            "files": sorted(files),
            "themes": themes,
            "usualTheme": self._data.usual_theme,
            "photos": {"pages": list(photo_pages), "files": sorted(photo_files - files)},
            "standIns": {  # a theme's page is not kept, and leads to the front page's board instead
                renderer.url(key): renderer.url("pairs", f"theme={page.theme}")
                for key, page in renderer.pages.items()
                if page.theme
            },
            "tools": {f"/{game}": self._tool_plan(game, files) for game in self._tool_pages},
            "elsewhere": {  # each game's address in any language leads to its page in this one
                self._urls.page(version): renderer.url(game)
                for game in ("pairs", *self._tool_pages)
                for version in renderer.versions(game).values()
            },
            "notice": notice,
            "singleFile": self._address("single-file", self._single_file_parts) if self._kit else "",
        }
        return as_json({"version": as_json(plan).digest, **plan}, lasting=False)

    def _tool_plan(self, game: str, kept_anyway: set[str]) -> dict[str, Any]:
        text = self._tool_pages[game]
        files = self._files_loaded_by([json.loads(text.body)], ()) | {self.kit_of(game)}
        address = self._address(f"pages/{game}", text)
        return {"page": self._renderer.url(game), "text": address, "files": sorted(files - kept_anyway)}

    @cached_property
    def _tool_pages(self) -> dict[str, Resource]:
        """The text of each tool's page that the device can play."""
        pages = self._renderer.pages
        played = (game for game in self._data.games if game in pages and self._tool_kit(game))
        return {game: as_json(self._renderer.plain_page(pages[game]), lasting=False) for game in played}

    def _make_tool_kit(self, game: str) -> Resource | None:
        if rules_of(game) not in self._data.assets.hashed or game not in self._renderer.pages:
            return None
        try:
            make = partial(make_tool_kit, self._renderer.env, self._language, self._data.games[game])
            kit = self._renderer.reuse(("tool kit", game), make)
        except (Unsupported, TemplateError, LookupError) as error:
            self._blame(game, error)
            return None
        return as_json(kit | self._worker_addresses | {"pages": {game: self._renderer.url(game)}})

    def _blame(self, game: str, error: Exception) -> None:
        cause = f"{game} will not play without the service, since the device cannot draw {error}"
        self.problem = Problem(self._data.templates[f"games/{game}.html"], cause)

    @property
    def _worker_addresses(self) -> dict[str, str]:
        return {
            "worker": self._urls.prefix + WORKER,
            "plan": self._urls.beside_pages(self._language.code, PLAN),
        }

    def _pages(self, keys: Iterable[str]) -> dict[str, str]:
        """The text of those that the site has, by address."""
        renderer = self._renderer
        return {
            renderer.url(key): renderer.plain_page(renderer.pages[key])
            for key in keys
            if key in renderer.pages
        }

    def _files_loaded_by(self, pages: Iterable[str], later: Collection[str]) -> set[str]:
        """Their addresses. `later` names those that a script asks for."""
        assets = self._data.assets
        loaded = {address for html in pages for address in _LOADED.findall(html)}
        names = [name for name in assets.hashed if name in later or self._urls.static(name) in loaded]
        names += [picture for name in names for picture in assets.used_by(name)]
        return set(map(self._urls.static, names))

    @cached_property
    def _themes(self) -> dict[str, Resource]:
        return self._renderer.reuse(("themes",), self._make_themes)

    def _make_themes(self) -> dict[str, Resource]:
        """Only the one that every visit loads is worth the slowest compression."""
        themes = self._data.themes.items()
        return {
            name: as_json(self.cards(theme), lasting=name == self._data.usual_theme) for name, theme in themes
        }

    @cached_property
    def _kit(self) -> Kit | None:
        if not self._data.has_device:
            return None
        try:
            make = partial(make_kit, self._renderer.env, self._language, self._data)
            return self._renderer.reuse(("kit",), make)
        except (Unsupported, TemplateError, LookupError) as error:
            self._blame("pairs", error)
            return None

    @cached_property
    def _page_kit(self) -> Resource:
        assert self._kit
        return as_json(self._kit.for_pages)

    @cached_property
    def _photo_kit(self) -> Resource:
        assert self._kit
        static = self._urls.static
        sheets = {
            "photoSheet": static(card_files.PHOTO_SHEET),
            "textSheet": static(card_files.TEXT_SHEET),
            "fonts": [
                {"letters": font.letters.pattern, "sheet": static(font.sheet)} for font in card_files.FONTS
            ],
        }
        return as_json(self._kit.for_photos | sheets, lasting=False)

    @cached_property
    def _practice_kit(self) -> Resource:
        assert self._kit
        return as_json(self._kit.for_practice, lasting=False)

    @cached_property
    def _homework_kit(self) -> Resource:
        assert self._kit
        return as_json(self._kit.for_homework, lasting=False)

    @cached_property
    def _child_kit(self) -> Resource:
        assert self._kit
        return as_json(self._kit.for_a_child | self._kit.beside_a_child, lasting=False)

    @property
    def _practice_files(self) -> list[str]:
        static = map(self._urls.static, (_PRACTICE_SCRIPT, "css/practice.css"))
        return [*static, self._address("practice-kit", self._practice_kit)] if self._kit else []

    @cached_property
    def _kit_file(self) -> Resource:
        assert self._kit
        pictures = {picture for theme in self._data.themes.values() for picture in theme.pictures}
        addresses = {
            "pageKit": self._address("page-kit", self._page_kit),
            "pages": {key: self._renderer.url(key) for key in PAGES if key in self._renderer.pages},
            "themes": {name: self._address(f"themes/{name}", file) for name, file in self._themes.items()},
            "themeBytes": _size([*self._themes.values(), *map(self._data.assets.named, pictures)]),
            "deckCards": self._urls.beside_pages(self._language.code, DECK_CARDS),
            **self._worker_addresses,
            "downloader": self._urls.static("js/download.js"),
            "deckNoter": self._urls.static("js/note-deck.js"),
            "photoGame": self._urls.static(_PHOTO_SCRIPT),
            "practice": self._urls.static(_PRACTICE_SCRIPT),
            "practiceKit": self._address("practice-kit", self._practice_kit),
            "homeworkKit": self._address("homework-kit", self._homework_kit),
            "childKit": self._address("child-kit", self._child_kit),
            "qrEncoder": self._urls.static("vendor/lean-qr/lean-qr.js"),
            "photoKit": self._address("photo-kit", self._photo_kit),
            "endingSheet": self._urls.static("css/games/pairs-ending.css"),
        }
        return as_json(self._kit.for_moves | addresses)

    @cached_property
    def _single_file_parts(self) -> Resource:
        return self._renderer.reuse(("single file",), self._make_single_file_parts)

    def _make_single_file_parts(self) -> Resource:
        """Holds the empty file, and each style sheet that cards may need, by its address."""
        assert self._kit
        moves = self._kit.for_moves
        macros = moves["macros"] | self._kit.for_a_board | self._kit.for_practice | self._kit.for_a_child
        pages = {"pairs": ""}
        if "results" in self._renderer.pages:  # The file leads to the site only in the text to hand in.
            pages["results"] = self._urls.absolute(self._renderer.url("results"))
        whole = moves | {"macros": macros, "pages": pages}
        assets = self._data.assets
        styles = {self._urls.static(name): assets.standalone_sheet(name) for name in card_files.EVERY_SHEET}
        halves = empty_file(self._renderer.env, assets, whole, styles.values())
        return as_json({"halves": halves, "styles": styles}, lasting=False)

    def _theme_addresses(self, name: str) -> list[str]:
        file = self._themes[name]
        return [self._address(f"themes/{name}", file), *json.loads(file.body)["files"]]

    def _route(self, name: str, resource: Resource) -> str:
        return f"{FOLDER}{self._language.code}/{name}.{resource.digest}.json"

    def _address(self, name: str, resource: Resource) -> str:
        return self._urls.prefix + self._route(name, resource)


def device_files(renderer: Renderer) -> DeviceFiles:
    return cast(DeviceFiles, renderer.files["device"])


def _size(resources: Iterable[Resource]) -> int:
    return sum(len(resource.body) for resource in resources)
