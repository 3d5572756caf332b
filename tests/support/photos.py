"""Photos to hand to the editor, and ways to see what a page has made of them."""

import io
import json
import random
from functools import cache

from PIL import Image
from playwright.sync_api import expect

from .screen import reveal
from .servers import wait_for

COLOURS = {"red": (220, 30, 30), "green": (30, 160, 60), "blue": (30, 60, 220), "yellow": (240, 220, 40)}
_CARD = {"card": (255, 253, 248)}
_PIXELS = """(canvases, spots) => canvases.map((canvas) => spots.map(([x, y]) =>
  [...canvas.getContext("2d").getImageData(x * canvas.width, y * canvas.height, 1, 1).data]))"""
_STORE = """(deck) => new Promise((done) => {
  const opening = indexedDB.open("pairs-site", 1);
  opening.onupgradeneeded = () => opening.result.createObjectStore("photo-decks", { keyPath: "code" });
  opening.onsuccess = () => {
    const transaction = opening.result.transaction("photo-decks", "readwrite");
    const decks = transaction.objectStore("photo-decks");
    if (deck) decks.put(deck);
    const all = decks.getAll();
    transaction.oncomplete = () => done(JSON.stringify(all.result));
  };
})"""


def upload(name, data):
    return {"name": name, "mimeType": "application/octet-stream", "buffer": data}


def saved(image, name, **options):
    data = io.BytesIO()
    image.save(data, "PNG" if name.endswith(".png") else "JPEG", **options)
    return upload(name, data.getvalue())


def plain(*colours):
    """A photo of each colour: one of `COLOURS`, or a level of grey."""
    return [
        saved(Image.new("RGB", (80, 60), COLOURS.get(colour) or (colour,) * 3), f"{colour}.jpg")
        for colour in colours
    ]


@cache
def noisy(seed):
    """Grain that shrinking does not smooth away, which is the worst case for a JPEG."""
    grain = Image.frombytes("RGB", (400, 300), random.Random(seed).randbytes(400 * 300 * 3))
    return saved(grain.resize((1600, 1200), Image.Resampling.NEAREST), f"{seed}.jpg")


def add(page, files, total, words=()):
    """Chooses photos and types their words. All of it is stored on return, unless storage refuses."""
    expect(page.locator("#photo-tools")).to_be_visible()  # The panel's script has started.
    page.set_input_files("#photos", files)
    expect(page.locator("#photo-list canvas")).to_have_count(total)
    expect(page.locator("#photo-news")).not_to_contain_text("…")
    for place, word in enumerate(words):
        page.locator("#photo-list input").nth(place).fill(word)
    if words:
        wait_until_stored(page, len(words) - 1, word=words[-1])


def colours_on(canvases, spots=((0.5, 0.5),)):
    """The name of the colour at these spots of each canvas, once all are painted."""
    for _ in range(800):
        pixels = canvases.evaluate_all(_PIXELS, spots)
        if pixels and all(alpha for row in pixels for *_, alpha in row):
            return [" ".join(map(_name_of, row)) for row in pixels]
        canvases.page.wait_for_timeout(25)
    raise AssertionError(f"never painted: {pixels}")


def _name_of(pixel):
    close = (
        name
        for name, rgb in (COLOURS | _CARD).items()
        if all(abs(a - b) < 12 for a, b in zip(rgb, pixel[:3], strict=True))
    )
    return next(close, str(pixel))


def stored_decks(page, adding=None):
    return json.loads(page.evaluate(_STORE, adding))


def wait_until_stored(page, place, **fields):
    """Until a stored deck's card at this place has these fields. The editor saves a little after it draws."""

    def is_stored():
        cards = (deck["cards"][place] for deck in stored_decks(page) if place < len(deck["cards"]))
        return any(fields.items() <= card.items() for card in cards)

    wait_for(is_stored)


def downloaded(page, button, folder):
    reveal(page, button)
    with page.expect_download() as download:
        page.click(button)
    download.value.save_as(folder / download.value.suggested_filename)
    return folder / download.value.suggested_filename
