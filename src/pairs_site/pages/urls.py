"""The one place that knows the site's address."""

from urllib.parse import quote, urlsplit

from ..sources.language_codes import DEFAULT
from .assets import Assets
from .content import Page


def route_beside_pages(lang: str, name: str) -> str:
    """Of a file that each language has, at an address that stays the same through upgrades."""
    return f"/{name}" if lang == DEFAULT else f"/{lang}/{name}"


class Urls:
    def __init__(
        self,
        base_url: str,
        play_url: str | None,
        assets: Assets,
        *,
        has_rooms: bool = True,
        has_service: bool = True,
        has_device: bool = True,
    ) -> None:
        parts = urlsplit(base_url)
        self.origin = f"{parts.scheme}://{parts.netloc}"
        self.prefix = parts.path
        # Browsers keep a site for use without a signal only where nobody can have changed it on the way.
        self.is_secure = parts.scheme == "https" or parts.hostname in ("localhost", "127.0.0.1", "::1")
        self.play_url = play_url  # the service, where the pages sit on a host that cannot play
        self.has_service = has_service  # false for an export that a file host serves alone
        self.has_device = has_device  # It is false where every move must go to the service.
        self.has_rooms = has_rooms and has_service
        self._assets = {
            name: f"{self.prefix}/static/{quote(hashed)}" for name, hashed in assets.hashed.items()
        }

    def page(self, page: Page, query: str = "") -> str:
        """Only the service can read a query."""
        return self.service(page, query) if query else self.prefix + page.encoded_route

    def service(self, page: Page, query: str = "") -> str:
        """Where a form goes."""
        return (self.play_url or self.prefix) + page.encoded_route + (query and f"?{query}")

    def beside_pages(self, lang: str, name: str) -> str:
        return self.prefix + route_beside_pages(lang, name)

    def static(self, name: str) -> str:
        return self._assets[name]

    def absolute(self, address: str) -> str:
        return self.origin + address if address.startswith("/") else address
