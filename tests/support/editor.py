"""Uses the deck editor's form over HTTP, as a browser without script does."""

import io
import re

from openpyxl import Workbook

from .forms import soup, tree

EDITOR = "/en/make-cards/"


def workbook(**sheets):
    book, data = Workbook(), io.BytesIO()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(data)
    return "kata.xlsx", data.getvalue()


class Editor:
    """`page` is the latest answer, and each post sends its form. A field that is set to None is unticked."""

    def __init__(self, client, address=EDITOR):
        self.client, self.address = client, address.partition("?")[0]
        self.show(client.get(address))

    def show(self, response):
        self.response, self._page = response, None
        return self

    @property
    def page(self):
        if self._page is None:
            self._page = soup(self.response)
        return self._page

    def fields(self):
        form = tree(self.response).find(".//form[@id='deck']")
        sent = form.xpath(".//input[@name and not(@type='file' or @type='checkbox') or @checked]")
        fields = {field.attrib["name"]: field.get("value", "") for field in sent}
        for menu in form.iter("select"):
            options = menu.xpath(".//*[@selected]") or menu.xpath(".//option")
            fields[menu.attrib["name"]] = options[0].attrib["value"]
        for box in form.iter("textarea"):
            # A browser drops a textarea's first line break.
            fields[box.attrib["name"]] = (box.text or "").removeprefix("\n")
        return fields

    def send(self, file=("", b""), **changes):
        fields = {name: value for name, value in (self.fields() | changes).items() if value is not None}
        return self.show(self.client.post(self.address, data=fields, files={"file": file}))

    def press(self, button, **changes):
        button = self.page.select_one(button) if isinstance(button, str) else button
        if button.get("formaction", "").startswith("/"):
            self.address = button["formaction"]
        return self.send(**changes | {button["name"]: button["value"]})

    def tap(self, label, **changes):
        """The first button whose name starts so."""
        for button in self.page.select("button[name]"):
            if re.sub("[\u2068\u2069]", "", button.get("aria-label", button.text)).strip().startswith(label):
                return self.press(button, **changes)
        raise LookupError(label)

    @property
    def text(self):
        return self.fields()["pairs"]

    @property
    def pairs(self):
        rows = self.page.select("[data-pair]")
        return ["|".join(side.text for side in row.select("[data-side]")) for row in rows]

    @property
    def unticked(self):
        rows = self.page.select("#rows > li:not(:has([checked]))")
        return ["|".join(side.text for side in row.select("textarea")) for row in rows]

    def causes(self, within="#deck"):
        return [remark["data-cause"] for remark in self.page.select(f"{within} [data-cause]")]

    @property
    def warnings(self):
        return self.causes(".faults") + self.causes(".doubts")
