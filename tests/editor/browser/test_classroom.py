import random
import string
import subprocess

import pytest
from playwright.sync_api import expect

from pairs_site.decks.link import Deck, encode
from tests.support.chromium import DESKTOP, PHONE, overflows, violations

pytestmark = pytest.mark.calm

EDITOR, PRINT = "/buat-kartu/", "/cetak-kartu/"
SEVEN = encode(Deck("Hewan", (("mempertanggungjawabkan", "W" * 60), *((f"a{n}", f"b{n}") for n in range(6)))))
DPI = 100


def preview(page, text=None):
    if text is not None:
        page.fill("#pairs", text)
    page.click("#read")
    page.wait_for_selector("#preview:not(.stale) :is(#ready, #faults)")


@pytest.mark.parametrize(("words", "size"), [(3, DESKTOP), (19, PHONE)])
def test_a_screenshot_of_the_qr_code_scans_to_the_game(visit, program, tmp_path, words, size):
    chance = random.Random(1)
    page = visit(EDITOR, size, color_scheme="dark")
    preview(page, "\n".join("".join(chance.choices(string.ascii_letters, k=40)) for _ in range(words)))
    page.locator("#qr").scroll_into_view_if_needed()
    for _ in ("small", "large"):
        page.screenshot(path=tmp_path / "screen.png")
        command = [program("zbarimg"), "--raw", "--quiet", "--nodbus", tmp_path / "screen.png"]
        scanned = subprocess.run(command, capture_output=True, text=True, check=True).stdout
        assert scanned.strip() == page.eval_on_selector("#play", "a => a.href")
        page.locator("[popovertarget]:visible").last.click()


def ink(path):
    """A grey page's width, and the left, right and bottom edge of its last row of cards."""
    _, size, _, pixels = path.read_bytes().split(b"\n", 3)
    width = int(size.split()[0])
    dark = pixels.translate(bytes(value < 215 for value in range(256)))
    rows = [dark[start : start + width] for start in range(0, len(dark), width)]
    bottom = max(y for y, row in enumerate(rows) if 1 in row)
    last = [row for row in rows[bottom - DPI : bottom + 1] if 1 in row]
    return width, min(row.index(1) for row in last), max(row.rindex(1) for row in last), bottom


@pytest.mark.parametrize(
    ("address", "size", "pages"),
    [(PRINT, "small", 2), ("/ar/طباعة-البطاقات/", "medium", 4), (PRINT, "large", 6)],
)
def test_the_pdf_has_a_back_behind_every_card(visit, program, tmp_path, address, size, pages):
    page = visit(f"{address}?deck={SEVEN}&size={size}&backs=on", color_scheme="dark")
    page.pdf(path=tmp_path / "cards.pdf", prefer_css_page_size=True)  # with no backgrounds, as by default
    subprocess.run(
        [program("pdftoppm"), "-gray", "-r", str(DPI), "cards.pdf", "page"], cwd=tmp_path, check=True
    )
    sheets = [ink(path) for path in sorted(tmp_path.glob("page-*.pgm"))]
    assert len(sheets) == pages
    for (width, left, right, bottom), (_, back_left, back_right, back_bottom) in zip(
        sheets[::2], sheets[1::2], strict=True
    ):
        assert width == pytest.approx(210 / 25.4 * DPI, abs=1)
        # Seen through the paper, the pattern is equally far inside the cut lines on every side.
        rims = [width - 1 - back_right - left, right - (width - 1 - back_left), bottom - back_bottom]
        assert min(rims) > 8 and max(rims) - min(rims) <= 2, rims  # half a millimetre


def test_the_print_button_prints_what_the_form_says(visit):
    page = visit(PRINT, before="print = () => (document.title = document.querySelectorAll('.sheet').length)")
    page.check("[name=pairs][value='6']")
    page.check("[name=backs]")
    page.click("[data-print]")
    expect(page).to_have_title("2")


@pytest.mark.parametrize(
    ("editor", "paper"), [(EDITOR, PRINT), ("/ar/اصنع-بطاقاتك/", "/ar/طباعة-البطاقات/")], ids=["id", "ar"]
)
def test_every_state_is_accessible_and_fits_a_small_phone(visit, origin, editor, paper):
    page = visit(editor, (320, 568))
    long = "\n".join(f"{n}. {'w' * 58}{n} = b{n}" for n in range(1, 15))
    steps = [
        lambda: None,
        lambda: preview(page, f"Judul\n{long}\n15. salah"),
        lambda: preview(page, f"Judul\nKata = Arti\n{long}"),
        lambda: page.goto(f"{origin}{paper}?deck={SEVEN}&backs=on"),
    ]
    for step in steps:
        step()
        assert not overflows(page)
        assert editor != EDITOR or violations(page) == []  # the markup is the same in both
