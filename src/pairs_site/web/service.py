"""What the routes share: the keys, and the site as seen from a request's address."""

from functools import lru_cache
from urllib.parse import quote, unquote, urlsplit

from anyio import CapacityLimiter
from starlette.types import Scope

from ..engine.token import Keyring
from ..pages.site import Site
from ..pages.site_data import SiteData
from ..settings import Settings
from .network import reachable_host

_USUAL_HOST, _USUAL_PORT = "127.0.0.1", 8000


class Service:
    def __init__(self, settings: Settings, data: SiteData, shared: dict[str, object]) -> None:
        self.keys = Keyring(settings.secrets)
        self.shared = shared  # what the routes of each feature share, by its name
        # Each kind of slow work has its own queue, so that it does not wait for another. A queue has one
        # thread, since every further one would take another share of the interpreter from the moves.
        self.page_queue = CapacityLimiter(1)  # pages and files that visitors open
        self.plain_move_queue = CapacityLimiter(1)  # the whole page that answers a move without script
        self.slow_queue = CapacityLimiter(1)  # all else, such as the editor, sharing and downloads
        self._data = data
        self._has_rooms = settings.has_rooms
        self._base_url, self._network_port = settings.base_url, settings.network_port
        self._base_path = unquote(urlsplit(settings.base_url or "").path)
        self._site = lru_cache(maxsize=4)(self._build_site)

    def locate(self, scope: Scope) -> tuple[Site, str]:
        """The site, and the request's address below its base path. The Host header plays no part."""
        path, mount = scope["path"], scope.get("root_path", "").rstrip("/")
        server = None if self._base_url else tuple(scope.get("server") or ())
        if server and self._network_port:
            server = (reachable_host(server[0]), server[1])
        site = self._site(server, mount)
        # A proxy may or may not have taken the prefix off.
        for prefix in (self._base_path, mount):
            if prefix and f"{path}/".startswith(f"{prefix}/"):
                inside = path[len(prefix) :]
                if path not in site.data.routes or inside in site.data.routes:
                    return site, inside
        return site, path

    def likeliest_site(self) -> Site:
        """Returns the site that requests will be for. Without a base URL, its address is a guess."""
        site, _ = self.locate({"path": "/", "server": (_USUAL_HOST, self._network_port or _USUAL_PORT)})
        return site

    def _build_site(self, server: tuple[str, int | None] | None, mount: str) -> Site:
        host, port = server if server and server[1] else (_USUAL_HOST, _USUAL_PORT)
        origin = self._base_url or listening_address(host, port or 0)
        address = origin + ("" if self._base_path else quote(mount))
        return Site(self._data, address, has_rooms=self._has_rooms)


def listening_address(host: str, port: int) -> str:
    name = f"[{host}]" if ":" in host else host
    return f"http://{name}" if port == 80 else f"http://{name}:{port}"
