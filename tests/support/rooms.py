"""Rooms with their deals laid bare, and visitors who play in them over HTTP."""

import re
from urllib.parse import parse_qs, urlencode, urlsplit

from pairs_site.rooms.records import Progress
from pairs_site.rooms.settings import rules
from pairs_site.rooms.table import Table
from pairs_site.rooms.tokens import PLAN, ROOM, RoomKeys

from . import SECRET
from .forms import FORM, HTMX, soup, tree
from .site import GAMES

ROOM_KEYS = RoomKeys([SECRET])
_TOKEN = re.compile(r"1[sprgo][\w-]+\.[\w-]{22}")


def service_of(client):
    return client.app.routes[0].endpoint._service


def key_of(address):
    return ROOM_KEYS.of(parse_qs(urlsplit(address).query)["room"][0])


def deal_of(address, held, seat):
    """What the holder of this seat's token is dealt, in the round of these tokens."""
    key = key_of(address)
    plan = key.read_plan(next(token for token in held if token.startswith(PLAN)))
    room = key.read_room(next(token for token in held if token.startswith(ROOM)))
    owner = room.seat(key.read_seat(seat)).pupil_id if plan.kind == "race" else ""
    game = rules(GAMES["pairs"], plan.query, room.cards)
    return Table(key, plan, room, game, owner).state(Progress(owner, room.round)).deal


def pairs_in(deal):
    """The two cards of each pair, by the place of the first."""
    return [(card, deal.partner(card)) for card in range(len(deal.slots)) if card < deal.partner(card)]


def pairs_on(page):
    """For a member's page in a browser."""
    held = page.locator("[name=held]").evaluate_all("(fields) => fields.map((field) => field.value)")
    return pairs_in(deal_of(page.url, held, page.locator("#controls [name=seat]").input_value()))


class Visitor:
    """A browser without script. `page` is what it shows."""

    def __init__(self, client, response):
        self.client = client
        self._show(response)

    @classmethod
    def host(cls, client, kind="turns", query="board=2x3", entrance="/en/join/"):
        return cls(client, client.post(f"{entrance}?{query}", data={"open": kind}, follow_redirects=True))

    def guest(self, name=None, client=None):
        """Somebody who is sent this room's link, and joins if given a name."""
        client = client or self.client
        guest = Visitor(client, client.get(self.link))
        return guest.press("name", name) if name else guest

    @property
    def page(self):
        if self._page is None:
            self._page = soup(self.response)
        return self._page

    @property
    def markup(self):
        """The page without its tokens, whose random letters may spell a name."""
        return _TOKEN.sub("", self.response.text)

    @property
    def link(self):
        parts = urlsplit(self._tree.find(".//a[@id='room-link']").attrib["href"])
        return f"{parts.path}?{parts.query}"

    @property
    def seat(self):
        return self._tree.find(".//*[@id='room']").attrib["data-seat"]

    @property
    def seat_id(self):
        return key_of(self.link).read_seat(self.seat)

    @property
    def held(self):
        return [field.attrib["value"] for field in self._tree.xpath("//*[@name='held' or @id='token']")]

    @property
    def token(self):
        return self._tree.find(".//*[@id='token']").attrib["value"]

    @property
    def deal(self):
        return deal_of(self.link, self.held, self.seat)

    @property
    def pairs(self):
        return pairs_in(self.deal)

    @property
    def cause(self):
        return self.page.select_one("#refusal").get("data-cause", "")

    def reload(self):
        return self._show(self.client.get(self.address))

    def press(self, name, value):
        fields = [("seat", self.seat), (name, value)]
        if self._tree.xpath("//*[@id='token']"):
            fields.append(("token", self.token))
        body = urlencode(fields)
        return self._show(self.client.post(self.address, content=body, headers=FORM, follow_redirects=True))

    def click(self, selector):
        button = self.page.select_one(selector)
        return self.press(button["name"], button["value"])

    def flip(self, *cards):
        for card in cards:
            self.press("card", card)
        return self

    def ask(self, *fields, seat=None):
        """As the script would. It leaves `page` as it is."""
        body = urlencode([("seat", seat or self.seat), *fields])
        return self.client.post(self.link, content=body, headers=HTMX)

    def _show(self, response):
        self.response, self._tree, self._page = response, tree(response), None
        own = self._tree.find(".//*[@id='reload']")
        self.address = str(response.url) if own is None else own.attrib["href"]
        return self
