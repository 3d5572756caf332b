"""Plays a game's form over HTTP, as a browser without script does."""

import re
from html import unescape
from urllib.parse import urlencode

from bs4 import BeautifulSoup
from lxml import etree

FORM = {"content-type": "application/x-www-form-urlencoded"}
HTMX = FORM | {"hx-request": "true"}


def soup(response):
    return _parsed(response.text)


def tree(response):
    """For XPath. It parses ten times as fast as `soup`, so it suits what is read after every move."""
    return etree.HTML(f"<!doctype html><meta charset=utf-8>{response.text}")


def _parsed(text):
    """lxml is the quicker, but it would make a whole page of a fragment."""
    return BeautifulSoup(text, "lxml" if text.lstrip().lower().startswith("<!doctype") else "html.parser")


def token_in(answer):
    found = re.search(r'name="token" value="([^"]*)"', answer.text)
    return found and unescape(found[1])


def nonce(seed):
    return f"{seed:064x}"


class Board:
    """`page` is the latest answer. A `seed` fixes the deal."""

    def __init__(self, client, address="/", seed=0):
        self.client, self.nonce = client, nonce(seed)
        self.response, self._page = client.get(address), None
        self.action = unescape(re.search(r'<form id="game"[^>]* action="([^"]*)"', self.response.text)[1])
        self.token = ""

    @property
    def page(self):
        """Parsing costs more than the request, so after a move it leaves out the text below the board."""
        if self._page is None:
            text = self.response.text
            self._page = _parsed(text.partition('<div class="reading">')[0] if self.token else text)
        return self._page

    def post(self, *fields, htmx=False):
        """Sends (name, value) pairs, and keeps the answer if it is a good one."""
        body = urlencode([("token", self.token), ("nonce", self.nonce), *fields])
        response = self.client.post(self.action, content=body, headers=HTMX if htmx else FORM)
        if response.status_code == 200:
            self.response, self._page, self.token = response, None, token_in(response)
        return response

    def press(self, name, *values, htmx=False):
        response = self.post(*((name, value) for value in values), htmx=htmx)
        assert response.status_code == 200, response.text
        return self.page


def link_named(page, text):
    """Returns the address of the link with that text, whatever icon stands beside it."""
    return next(link["href"] for link in page.select("a") if link.text.strip() == text)
