"""Playwright cannot drive Debian's Firefox, so a page runs the checks and posts what it found."""

import subprocess
from queue import Queue

from starlette.applications import Starlette
from starlette.responses import HTMLResponse, Response
from starlette.routing import Mount, Route

from tests.support.servers import environment, in_thread
from tests.support.site import PICTURES

# Firefox calls home when it starts, unless it can look up no name.
LOOPBACK_ONLY = """user_pref("network.dns.disabled", true);
user_pref("network.captive-portal-service.enabled", false);
user_pref("network.connectivity-service.enabled", false);
user_pref("browser.preonboarding.enabled", false);"""
PAGE = """<!doctype html><body><script type="module">
const inked = {}, turned = [];
for (const theme of ["animals", "food", "vehicles"]) {
  const frame = Object.assign(document.createElement("iframe"), { src: "/?theme=" + theme, height: 600 });
  await new Promise((loaded) => { frame.onload = loaded; document.body.append(frame); });
  const form = frame.contentDocument.getElementById("game");
  for (const picture of form.querySelectorAll("[hidden] > img")) {
    const canvas = new OffscreenCanvas(64, 64).getContext("2d");
    canvas.drawImage(picture, 0, 0, 64, 64);
    const alphas = canvas.getImageData(0, 0, 64, 64).data.filter((value, n) => n % 4 == 3 && value);
    inked[picture.src] = alphas.length / 64 ** 2;
  }
  await new Promise((shown) => { form.addEventListener("shown", shown); form.card[0].click(); });
  const face = form.querySelector(".face img");
  await face.decode();
  turned.push(face.complete && face.offsetWidth > 30);
}
fetch("/found", { method: "POST", body: JSON.stringify({ inked, turned }) });
</script>"""


def test_firefox_paints_every_picture_and_turns_a_card(app, program, tmp_path):
    reports = Queue()
    (tmp_path / "user.js").write_text(LOOPBACK_ONLY)

    async def found(request):
        reports.put(await request.json())
        return Response()

    routes = [Route("/checks", HTMLResponse(PAGE)), Route("/found", found, methods=["POST"]), Mount("", app)]
    with in_thread(Starlette(routes=routes)) as origin:
        command = [
            program("firefox-esr"),
            "--headless",
            "--no-remote",
            "--profile",
            tmp_path,
            f"{origin}/checks",
        ]
        env = environment(HOME=str(tmp_path))
        with subprocess.Popen(command, env=env, stderr=subprocess.DEVNULL) as firefox:
            try:
                report = reports.get(timeout=120)
            finally:
                firefox.terminate()
    assert report["turned"] == [True] * 3
    assert len(report["inked"]) == len(PICTURES)
    assert {name: share for name, share in report["inked"].items() if not 0.1 < share < 0.95} == {}
