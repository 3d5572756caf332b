"""`make screenshots`: draws the README's screenshot, the picture that shared links show, and the icons."""

from base64 import b64encode

from playwright.sync_api import sync_playwright

from pairs_site import Settings, create_app
from tests.support import ROOT, SECRET
from tests.support.chromium import PHONE, launch, open_page
from tests.support.pairs import solution, stumbling
from tests.support.screen import click_at_once, settled
from tests.support.servers import in_thread

STATIC = ROOT / "site/static"


def inline(data, kind):
    return f"data:image/{kind};base64,{b64encode(data).decode()}"


def phone(browser, origin, address, flips, **options):
    page = open_page(browser, origin + address, PHONE, seed=3, reduced_motion="reduce", **options)
    for number in [number for move in stumbling(solution(address, 3)) for number in move][:flips]:
        click_at_once(page, number)
        settled(page)
        page.wait_for_timeout(1100)
    return f"<img src='{inline(page.screenshot(), 'png')}' style='border-radius: 16px'>"


def card(name):
    if name:
        picture = inline((STATIC / f"vendor/noto/{name}.svg").read_bytes(), "svg+xml")
        look = f"url({picture}) center / 76% no-repeat #fffdf8; border: 8px solid #e3a23b"
    else:
        picture = inline((STATIC / "pictures/kawung.svg").read_bytes(), "svg+xml")
        look = f"url({picture}) center / 50% #22325c; border: 8px solid #22325c"
    return f"<div style='width: 164px; height: 164px; border-radius: 26px; background: {look}'></div>"


def draw(browser, path, size, columns, parts, colour):
    page = open_page(browser, "about:blank", size)
    layout = (
        f"display: grid; grid-template-columns: repeat({columns}, auto); place-content: center; gap: 18px"
    )
    page.set_content(
        f"<body style='margin: 0; height: 100vh; background: {colour}; {layout}'>{''.join(parts)}"
    )
    page.screenshot(path=path)


def draw_icons(browser):
    """A home screen would fill a clear ground with black, and cuts the corners off."""
    logo = inline((STATIC / "pictures/logo.svg").read_bytes(), "svg+xml")
    for size in (32, 180, 192, 512):
        look = "center / 100%" if size == 32 else "center / 70% no-repeat #fbf5e9"
        page = open_page(browser, "about:blank", (size, size))
        page.set_content(f"<html style='height: 100%; background: url({logo}) {look}'>")
        page.screenshot(path=STATIC / f"pictures/icon-{size}.png", omit_background=True)


def main():
    with in_thread(create_app(Settings(SECRET))) as origin, sync_playwright() as playwright:
        browser = launch(playwright)
        phones = [
            phone(browser, origin, "/", 11),
            phone(browser, origin, "/?board=4x6&players=3&theme=food", 17, color_scheme="dark"),
            phone(browser, origin, "/en/?theme=vehicles", 24),
        ]
        draw(browser, ROOT / "docs/screenshot.png", (1152, 676), 3, phones, "#dfd0b2")
        faces = {2: "cat", 4: "frog", 7: "elephant", 9: "cat", 14: "parrot"}
        names = map(faces.get, range(18))
        draw(browser, STATIC / "pictures/share.png", (1200, 630), 6, map(card, names), "#fbf5e9")
        draw_icons(browser)
        browser.close()


if __name__ == "__main__":
    main()
