"""Follows docs/your-site.md as its reader would."""

import re
import shlex
import subprocess
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import NamedTuple

from PIL import Image

from . import ROOT
from .servers import environment, free_port, running

GUIDE = ROOT / "docs/your-site.md"

_STEP = re.compile(
    r"Put [^`\n]+ at `(?P<picture>[^`]+)`|^```(?P<kind>\w+)\n(?P<block>.*?)^```", re.DOTALL | re.MULTILINE
)
# Any block but a command must follow one of these phrases, so that the guide holds none that is not tried.
_EDIT = re.compile(
    r"(Save this as|Add this to the top of|Add this to the end of|Fill in this entry of) `([^`]+)`:$"
)


class Outcome(NamedTuple):
    folder: Path
    preview: str  # It is the address of the server that the guide started.
    printed: dict  # Each command's name has its latest output.


@contextmanager
def followed_guide(program, folder, **variables):
    """`program` stands for `pairs-site`. The server gets a free port, and runs until the block ends."""
    text, port, printed = GUIDE.read_text("utf-8"), free_port(), {}
    env = environment(**variables)
    with ExitStack() as servers:
        for step in _STEP.finditer(text):
            if step["picture"]:
                Image.new("RGB", (1600, 1200), "gold").save(folder / step["picture"])
                continue
            if step["kind"] != "sh":
                how, name = _EDIT.search(" ".join(text[: step.start()].split())).groups()
                _edit(folder / name, how, step["block"])
                continue
            for command, *arguments in map(shlex.split, step["block"].splitlines()):
                if command == "cd":
                    folder /= arguments[0]
                    continue
                assert command == "pairs-site"
                if arguments[0] == "serve":
                    servers.enter_context(
                        running((*program, *arguments, "--port", port), port, env, cwd=folder)
                    )
                    continue
                ended = subprocess.run(
                    (*program, *arguments), cwd=folder, env=env, capture_output=True, text=True
                )
                assert (ended.returncode, ended.stderr) == (0, ""), arguments
                printed[arguments[0]] = ended.stdout
        yield Outcome(folder, f"http://127.0.0.1:{port}", printed)


def _edit(path, how, block):
    if how == "Save this as":
        path.write_text(block, "utf-8")
        return
    text = path.read_text("utf-8")
    if how == "Add this to the top of":
        text = block + text
    elif how == "Add this to the end of":
        text = f"{text}\n{block}"
    else:
        blank = block.splitlines()[0] + '\nmsgstr ""\n'
        assert blank in text
        text = text.replace(blank, block)
    path.write_text(text, "utf-8")
