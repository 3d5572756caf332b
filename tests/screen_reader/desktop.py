"""A desktop of its own with Orca on it, so that nothing is heard or typed on the real one."""

import os
import re
import subprocess
import threading
import time
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.support.servers import wait_for

PACKAGES = "orca chromium xvfb xdotool openbox dbus-x11 at-spi2-core speech-dispatcher-espeak-ng"
PROGRAMS = ("orca", "chromium", "Xvfb", "xdotool", "openbox", "dbus-daemon", "speech-dispatcher")

_SPEECH = re.compile(r"SPEECH OUTPUT: '(.*?)'\s*(?:voice=\w+)?\s*(?:\{|$)")
_QUIET = 0.9  # seconds without speech, after which Orca has said all that it has to say


class Orca:
    """Presses real keys, which Orca sees before the browser does, and reads Orca's speech from its log."""

    def __init__(self, environment, log):
        self.environment = environment
        self._unheard = []
        self._last_spoke = 0
        threading.Thread(target=self._follow, args=(log,), daemon=True).start()

    def _follow(self, log):
        with suppress(OSError):  # A terminal ends with an error.
            for line in log:
                if spoken := _SPEECH.search(line):
                    self._unheard.append(spoken[1].strip())
                    self._last_spoke = time.monotonic()

    def listen(self, until="", patience=15, quiet=_QUIET):
        """Returns what has been said since the last call, once it holds `until` and Orca has fallen quiet."""
        start = time.monotonic()
        while time.monotonic() < start + patience:
            is_quiet = time.monotonic() > max(start, self._last_spoke) + quiet
            if is_quiet and until in " | ".join(self._unheard):
                break
            time.sleep(0.05)
        heard, self._unheard = self._unheard, []
        return " | ".join(heard)

    def press(self, key):
        subprocess.run(["xdotool", "key", key], env=self.environment, check=True)


def _write_silent_settings(home):
    """Speech goes through a real synthesizer to no loudspeaker."""
    (home / ".libao").write_text("default_driver=null\n")
    settings = home / ".config/speech-dispatcher/speechd.conf"
    settings.parent.mkdir(parents=True)
    settings.write_text('AudioOutputMethod "libao"\n')


def _write_orcas_settings(home):
    """Orca would name each key, and read every new page aloud, which moves the focus as it goes."""
    settings = home / ".local/share/orca/orca-customizations.py"
    settings.parent.mkdir(parents=True)
    lines = [
        "import orca.settings",
        "orca.settings.sayAllOnLoad = False",
        "orca.settings.enableKeyEcho = False",
    ]
    settings.write_text("\n".join(lines))


@contextmanager
def _started(command, environment):
    output = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL, "text": True}
    with subprocess.Popen(command, env=environment, **output) as process:
        try:
            yield process
        finally:
            process.terminate()
            with suppress(subprocess.TimeoutExpired):
                process.wait(3)
            process.kill()


@contextmanager
def orca_on_a_desktop():
    with ExitStack() as stack:
        home = Path(stack.enter_context(TemporaryDirectory(ignore_cleanup_errors=True)))
        _write_silent_settings(home)
        _write_orcas_settings(home)
        # Orca needs the system's Python, so the PATH has no virtual environment.
        environment = {"PATH": "/usr/bin:/bin", "HOME": str(home), "XDG_RUNTIME_DIR": str(home)}
        environment |= {"LANG": "C.UTF-8", "ACCESSIBILITY_ENABLED": "1", "GSETTINGS_BACKEND": "memory"}

        def start(*command):
            return stack.enter_context(_started(command, environment))

        screen = start("Xvfb", "-displayfd", "1", "-screen", "0", "1280x900x24", "-nolisten", "tcp")
        environment["DISPLAY"] = ":" + screen.stdout.readline().strip()
        bus = start("dbus-daemon", "--session", "--nofork", "--print-address")
        environment["DBUS_SESSION_BUS_ADDRESS"] = bus.stdout.readline().strip()
        start("openbox")
        start("/usr/libexec/at-spi-bus-launcher", "--launch-immediately")
        start("speech-dispatcher", "--run-single", "--timeout", "0")
        wait_for((home / "speech-dispatcher/speechd.sock").exists)

        # Orca writes its log line by line only to a terminal.
        reading_end, terminal = os.openpty()
        start("orca", "--debug-file", os.ttyname(terminal))
        stack.callback(os.close, terminal)
        orca = Orca(environment, os.fdopen(reading_end, errors="replace"))
        if "Screen reader on" not in orca.listen(until="Screen reader on", patience=60):
            raise RuntimeError("Orca did not start. It refuses to while the same user runs another.")
        yield orca
