"""`make screenshots`: draws the docs' pictures, the pictures that shared links show, and the icons."""

from base64 import b64encode
from io import BytesIO

import httpx2
from PIL import Image
from playwright.sync_api import sync_playwright

from pairs_site import Settings, create_app
from tests.support import ROOT, SECRET
from tests.support.chromium import PHONE, launch, open_page
from tests.support.pairs import solution, stumbling
from tests.support.races import started
from tests.support.room_screen import scripted, skip_the_show
from tests.support.screen import click_at_once, settled
from tests.support.servers import in_thread
from tests.support.site import DATA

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
    for name, share in {"32": 100, "180": 70, "192": 70, "512": 70, "maskable-512": 56}.items():
        size, look = int(name[-3:]), f"center / {share}% no-repeat {'#fbf5e9' if share < 100 else ''}"
        page = open_page(browser, "about:blank", (size, size))
        page.set_content(f"<html style='height: 100%; background: url({logo}) {look}'>")
        page.screenshot(path=STATIC / f"pictures/icon-{name}.png", omit_background=True)


_SPREAD = """() => {
  const pairs = [...document.querySelectorAll("#theme-pairs li")];
  const sides = pairs.map((pair) => pair.querySelectorAll(".side-shown"));
  const faces = [0, 1].flatMap((side) => sides.slice(0, 4).map((pair) => (pair[side] ?? pair[0]).innerHTML));
  const cards = faces.map((face) => `<button><span></span><span class="face">${face}</span></button>`);
  cards.splice(4, 4, cards[6], cards[4], "<button><span></span></button>", cards[5]);
  const look = "--cols: 4; --gap: 22px; --round: 28px; width: 1060px";
  document.body.innerHTML = `<div class="board" style="${look}">${cards.join("")}</div>`;
  document.body.style = "display: grid; place-content: center; height: 100vh";
}"""


def save_preview(page, name):
    page.wait_for_load_state("networkidle")
    picture = Image.open(BytesIO(page.screenshot())).convert("RGB").quantize(96, dither=Image.Dither.NONE)
    (STATIC / "pictures/previews").mkdir(exist_ok=True)
    picture.save(STATIC / f"pictures/previews/{name}.png", optimize=True)
    page.context.close()


def draw_previews(browser, origin):
    """A theme's shows four of its pairs, and a tool's its board."""
    for own in DATA.pages["id"].values():
        if own.theme:
            page = open_page(browser, origin + own.route, (1200, 630), bypass_csp=True)
            page.evaluate(_SPREAD)
            save_preview(page, f"theme-{own.theme}")
        elif own.game not in ("", "pairs"):
            page = open_page(browser, origin + own.route, (560, 700), seed=3, reduced_motion="reduce")
            for button in page.locator("#game button[hx-post]:visible").all()[:2]:
                button.evaluate("button => button.click()")
                settled(page)
            board = inline(page.locator("#game").screenshot(), "png")
            sign = inline((STATIC / own.picture).read_bytes(), "svg+xml")
            page = open_page(browser, "about:blank", (1200, 630))
            look = (
                f"url({sign}) 14% 50% / 380px no-repeat, url({board}) 84% 50% / auto 560px no-repeat #fbf5e9"
            )
            page.set_content(f"<html style='height: 100%; background: {look}'>")
            save_preview(page, own.game)


def draw_race(browser, origin):
    nicknames = ["Bintang", "Pelangi", "Roket", "Komet", "Mangga", "Awan", "Petir", "Ombak", "Melon", "Bulan"]
    with httpx2.Client(base_url=origin) as client:
        host, *pupils = started(client, *nicknames, query="board=4x4", entrance="/gabung/")
        for pupil, found in zip(pupils, (5, 3, 8, 2, 6, 4, 7, 3, 5, 4), strict=True):
            pupil.flip(*(number for pair in pupil.pairs[:found] for number in pair))
    page = scripted(open_page(browser, origin + host.address, (1280, 720), reduced_motion="reduce"))
    skip_the_show(page)
    page.screenshot(path=ROOT / "docs/race.png")


def draw_phones(browser, origin):
    phones = [
        phone(browser, origin, "/", 11),
        phone(browser, origin, "/?board=4x6&players=3&theme=food", 17, color_scheme="dark"),
        phone(browser, origin, "/?view=child&board=2x4", 5),
        phone(browser, origin, "/en/?theme=vehicles", 24),
    ]
    draw(browser, ROOT / "docs/screenshot.png", (1530, 676), 4, phones, "#dfd0b2")


def main():
    with in_thread(create_app(Settings(SECRET))) as origin, sync_playwright() as playwright:
        browser = launch(playwright)
        draw_phones(browser, origin)
        draw_race(browser, origin)
        faces = {2: "cat", 4: "frog", 7: "elephant", 9: "cat", 14: "parrot"}
        names = map(faces.get, range(18))
        draw(browser, STATIC / "pictures/share.png", (1200, 630), 6, map(card, names), "#fbf5e9")
        draw_icons(browser)
        draw_previews(browser, origin)
        browser.close()


if __name__ == "__main__":
    main()
