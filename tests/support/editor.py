"""Uses the deck editor's form over HTTP, as a browser without script does."""

import re

from .forms import soup

EDITOR = "/en/make-cards/"


class Editor:
    """`page` is the latest answer, and each post sends its form."""

    def __init__(self, client, address=EDITOR):
        self.client = client
        self.response = client.get(address)
        self.page = soup(self.response)

    def fields(self):
        form = self.page.select_one("form#deck")
        fields = {
            field["name"]: field.get("value", "") for field in form.select("input[name]:not([type=file])")
        }
        for menu in form.select("select"):
            fields[menu["name"]] = (menu.select_one("[selected]") or menu.option)["value"]
        return fields | {"pairs": self.text}

    def send(self, file=("", b""), address=EDITOR, **changes):
        self.response = self.client.post(address, data=self.fields() | changes, files={"file": file})
        self.page = soup(self.response)
        return self

    def tap(self, label):
        """The first button whose name starts so."""
        buttons = self.page.select("button[name]")
        names = (
            re.sub("[\u2068\u2069]", "", button.get("aria-label", button.text)).strip() for button in buttons
        )
        button = next(button for button, name in zip(buttons, names, strict=True) if name.startswith(label))
        address = button.get("formaction", "")
        return self.send(
            address=address if address[:1] == "/" else EDITOR, **{button["name"]: button["value"]}
        )

    @property
    def text(self):
        return self.page.textarea.text.removeprefix("\n")  # a browser drops the first line break

    @property
    def pairs(self):
        return [
            "|".join(side.text for side in pair.select("[data-side]"))
            for pair in self.page.select("[data-pair]")
        ]

    def causes(self, within="#preview"):
        return [remark["data-cause"] for remark in self.page.select(f"{within} [data-cause]")]

    @property
    def warnings(self):
        return self.causes(".faults") + self.causes(".doubts")
