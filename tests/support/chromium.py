"""Starts Chromium and opens pages in it."""

import shutil
import subprocess
import sys
from pathlib import Path

from . import ROOT

PHONE, ON_ITS_SIDE, DESKTOP = (360, 640), (640, 360), (1280, 720)

# Each window would load the address bar's popups, in processes of their own. This switch replaces
# Playwright's, so its features follow.
_FEATURES_OFF = (
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,"
    "AimEnabled,AvoidCorsURLLoaderRestartOnRedirect,AvoidUnnecessaryBeforeUnloadCheckSync,"
    "DestroyProfileOnBrowserClose,HttpsFirstBalancedModeAutoEnable,HttpsUpgrades,LensOverlay,MediaRouter,"
    "NetworkTimeServiceQuerying,OptimizationHints,PaintHolding,PreconnectToSearch,"
    "SuppressFullscreenFromUnfocusedView,ThirdPartyStoragePartitioning,"
    "SpareRendererForSitePerProcess"  # Each context would start a process that it never uses.
)
_FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-quic",
    "--use-fake-device-for-media-stream",
    "--use-fake-ui-for-media-stream",
    "--enable-features=NetworkServiceInProcess2",
    f"--disable-features={_FEATURES_OFF}",
]
# Registering is the last thing that the device does as it starts.
_NO_WORKER = """if (navigator.serviceWorker) {
  navigator.serviceWorker.register = async () => void (window.deviceReady = true);
}"""
# A busy machine answers slowly. The device would take that for a bad line, and deal the unseen cards anew.
_NEVER_SLOW = (
    'document.addEventListener("htmx:before:request", ({ detail }) => (detail.ctx.sentAt = Infinity))'
)
_AXE = ROOT / "tests/vendor/axe-core/axe.min.js"
_RUN_AXE = """async ([exclude, runOnly]) => {
  const options = { runOnly, resultTypes: ["violations"], preload: false };
  const { violations } = await axe.run({ exclude }, options);
  return violations.flatMap(({ id, nodes }) => nodes.map((n) => `${id}: ${n.target} ${n.failureSummary}`));
}"""
_WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
_RULES_OF_COLOUR = ["color-contrast", "link-in-text-block"]
PROSE = ".game-page .reading"


def launch(playwright, *flags):
    """The Chromium on PATH, or else Playwright's own, fetched if need be."""
    found = filter(
        None, map(shutil.which, ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"))
    )
    path = next(found, None)
    if path is None and not Path(playwright.chromium.executable_path).exists():
        command = [sys.executable, "-m", "playwright", "install", "chromium"]
        subprocess.run(command, capture_output=True, timeout=600, check=True)
    return playwright.chromium.launch(
        executable_path=path or playwright.chromium.executable_path, args=[*_FLAGS, *flags]
    )


def launch_with_window(playwright, environment, *flags):
    """A screen reader cannot read a headless browser."""
    return playwright.chromium.launch(
        executable_path=shutil.which("chromium"), headless=False, env=environment, args=[*_FLAGS, *flags]
    )


def open_page(
    browser, address, size=PHONE, *, script=True, seed=None, before="", worker=False, timed=False, **options
):
    """A page in a context of its own. `seed` fixes the browser's nonce; `before` runs ahead of the page.

    Only a `timed` page finds out how slow its line is.
    """
    context = browser.new_context(
        viewport={"width": size[0], "height": size[1]},
        java_script_enabled=script,
        **options,
    )
    context.set_default_timeout(30_000)
    if seed is not None:
        context.add_init_script(f"crypto.getRandomValues = (a) => (a.fill(0)[a.length - 1] = {seed}, a)")
    if before:
        context.add_init_script(before)
    if not timed:
        context.add_init_script(_NEVER_SLOW)
    if not worker:
        context.add_init_script(_NO_WORKER)
    page = context.new_page()
    page.faults = []
    page.on("pageerror", lambda error: page.faults.append(str(error)))
    page.on("console", lambda line: "Content Security Policy" in line.text and page.faults.append(line.text))
    page.goto(address)
    return page


def violations(page, *, prose=False):
    """What axe-core finds against WCAG 2.2 AA in the page as it stands, in light and in dark.

    The text below a board never changes, and is most of the work, so one test asks for it as `prose`.
    """
    if not page.evaluate("'axe' in window"):
        page.evaluate(_AXE.read_text(encoding="utf-8"))
    if prose:
        page.evaluate("(prose) => document.querySelector(prose)?.removeAttribute('aria-hidden')", PROSE)
    found = []
    for scheme, rules in (("dark", _RULES_OF_COLOUR), ("light", _WCAG)):
        page.emulate_media(color_scheme=scheme)
        found += page.evaluate(_RUN_AXE, [[] if prose else [PROSE], rules])
    return found


def resize(page, size):
    page.set_viewport_size({"width": size[0], "height": size[1]})


def overflows(page):
    """Whether the page scrolls sideways."""
    return page.evaluate("document.documentElement.scrollWidth > document.documentElement.clientWidth")
