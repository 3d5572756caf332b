"""The manifest by which a browser installs the site on a home screen."""

from typing import Any

from ..pages.renderer import Renderer


def describe_app(renderer: Renderer) -> dict[str, Any]:
    home, name = renderer.url("pairs"), renderer.language.text("Find the Pairs")
    colours = renderer.data.brand.palette.light
    return {
        "id": home,
        "name": name,
        "short_name": name,
        "description": renderer.pages["pairs"].description,
        "lang": renderer.language.code,
        "dir": renderer.language.direction,
        "start_url": home,
        "scope": f"{renderer.urls.prefix}/",
        "display": "standalone",
        "background_color": colours.background,
        "theme_color": colours.header,
        "icons": _icons(renderer),
    }


def _icons(renderer: Renderer) -> list[dict[str, str]]:
    def icon(name: str, size: int, purpose: str) -> dict[str, str]:
        address = renderer.urls.static(f"pictures/{name}.png")
        return {"src": address, "sizes": f"{size}x{size}", "type": "image/png", "purpose": purpose}

    icons = [icon("icon-192", 192, "any"), icon("icon-512", 512, "any")]
    is_bundled = renderer.data.assets.is_bundled
    # A phone prefers a maskable icon, so ours would hide the plain one that the owner has drawn.
    if is_bundled("pictures/icon-maskable-512.png") and not is_bundled("pictures/icon-512.png"):
        return icons
    return [*icons, icon("icon-maskable-512", 512, "maskable")]
