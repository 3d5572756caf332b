"""Other generators take YAML front matter. This shows an owner her own lines as the TOML that we read."""

import json
import re
from collections.abc import Iterable

from ..sources.fields import FieldTypes

_YAML = re.compile(r"\A\s*---[ \t]*\n(.*?)^(?:---|\.\.\.)[ \t]*$", re.DOTALL | re.MULTILINE)
# A field goes on over the lines below it that are indented, or are items of a list.
_FIELD = re.compile(r"^([\w-]+)[ \t]*[:=](.*(?:\n[ \t-].*)*)", re.MULTILINE)
_NUMBER_OR_DATE = re.compile(r"\d{4}-\d\d-\d\d|-?\d+$")
_QUOTED = re.compile(r"""(["'])(.*)\1(?:\s+#.*)?""")


def as_toml(text: str, types: FieldTypes, required: Iterable[str]) -> str | None:
    """Returns the front matter to write instead, or None if the page does not begin with YAML."""
    front_matter = _YAML.match(text)
    if not front_matter:
        return None
    fields = dict(_FIELD.findall(front_matter[1]))
    lines = []
    for name, written in fields.items():
        line = f"{name} = {_value(written.strip(), types.get(name, str))}"
        lines.append(line if name in types else f"# {line}  (pages here have no such field)")
    lines += [f'{name} = "…"' for name in required if name not in fields]
    return "\n".join(["+++", *lines, "+++"])


def _value(written: str, kind: object) -> str:
    if kind is list:
        items = re.split(r",|^\s*- ", written.strip("[]"), flags=re.MULTILINE)
        return json.dumps([_text(item) for item in items if item.strip()], ensure_ascii=False)
    text = _text(written)
    if kind is not str and (bare := _NUMBER_OR_DATE.match(text)):
        return bare[0]
    return json.dumps(text, ensure_ascii=False)


def _text(written: str) -> str:
    """Returns a YAML value on one line, without its quotes, its comment or the mark of a block."""
    text = " ".join(re.sub(r"\A[>|][+-]?\s", "", written).split())
    if quoted := _QUOTED.fullmatch(text):
        return quoted[2].replace("''", "'") if quoted[1] == "'" else quoted[2].replace('\\"', '"')
    return text.partition(" #")[0]
