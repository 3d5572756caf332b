"""Plays a game's form over HTTP, as a browser without script does."""

from urllib.parse import urlencode

from bs4 import BeautifulSoup

FORM = {"content-type": "application/x-www-form-urlencoded"}
HTMX = FORM | {"hx-request": "true"}


def soup(response):
    """lxml is the quicker, but it would make a whole page of a fragment."""
    is_page = response.text.lstrip().lower().startswith("<!doctype")
    return BeautifulSoup(response.text, "lxml" if is_page else "html.parser")


def nonce(seed):
    return f"{seed:064x}"


class Board:
    """`page` is the latest answer. A `seed` fixes the deal."""

    def __init__(self, client, address="/", seed=0):
        self.client, self.nonce = client, nonce(seed)
        self.response = client.get(address)
        self.page = soup(self.response)
        self.action = self.page.select_one("form#game")["action"]
        self.token = ""

    def post(self, *fields, htmx=False):
        """Sends (name, value) pairs, and keeps the answer if it is a good one."""
        body = urlencode([("token", self.token), ("nonce", self.nonce), *fields])
        response = self.client.post(self.action, content=body, headers=HTMX if htmx else FORM)
        if response.status_code == 200:
            self.response, self.page = response, soup(response)
            self.token = self.page.select_one("input[name=token]")["value"]
        return response

    def press(self, name, *values, htmx=False):
        response = self.post(*((name, value) for value in values), htmx=htmx)
        assert response.status_code == 200, response.text
        return self.page
