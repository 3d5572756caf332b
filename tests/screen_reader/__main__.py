"""Runs the visits that are named, or all of them, and fails if Orca does not say what it should."""

import shutil
import subprocess
import sys

from playwright.sync_api import sync_playwright

from tests.support.chromium import launch, launch_with_window
from tests.support.servers import free_port, serving

from .desktop import PACKAGES, PROGRAMS, orca_on_a_desktop
from .player import Player
from .visits import VISITS


def main(names):
    if unknown := set(names) - set(VISITS):
        sys.exit(f"There is no visit {', '.join(unknown)}. Choose from {', '.join(VISITS)}.")
    if missing := [program for program in PROGRAMS if not shutil.which(program)]:
        sys.exit(f"This needs {', '.join(missing)}. On Debian, run: apt-get install {PACKAGES}")

    port = free_port()
    with serving(port, log=subprocess.DEVNULL), orca_on_a_desktop() as orca, sync_playwright() as playwright:
        browser = launch_with_window(playwright, orca.environment, "--force-renderer-accessibility")
        player = Player(orca, browser, launch(playwright), f"http://127.0.0.1:{port}")
        for name in names or VISITS:
            print(name, flush=True)
            VISITS[name](player)
        browser.close()
    if player.faults:
        sys.exit("\n".join(player.faults))
    print("Orca said all that it should.")


main(sys.argv[1:])
