import time
from contextlib import suppress

import httpx2
import pytest

from tests.support.folders import page, write
from tests.support.servers import free_port, serving

pytestmark = pytest.mark.slow


def test_serve_picks_up_new_and_edited_pages(tmp_path):
    port, site = free_port(), tmp_path / "site"
    (site / "content/id").mkdir(parents=True)

    def wait_for(text, route="/news/"):
        deadline = time.monotonic() + 60
        while time.monotonic() < deadline:
            with suppress(httpx2.TransportError):
                if text in httpx2.get(f"http://127.0.0.1:{port}{route}", timeout=10, trust_env=False).text:
                    return True
            time.sleep(0.1)
        return False

    with serving(port, "--reload", PAIRS_SITE_DIR=str(site)):
        assert wait_for("Halaman tidak ditemukan")
        for text in ("Kabar pertama", "Kabar kedua"):
            write(site, {"content/id/news.md": page(text)})
            assert wait_for(text)
        # A folder that arrives with its files, which raise no event of their own.
        write(tmp_path / "en", {"news.md": page("English news")}).rename(site / "content/en")
        assert wait_for("English news", "/en/news/")
