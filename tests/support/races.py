"""Class races, played through their forms."""

import csv
import io

from .rooms import Visitor


def started(client, *names, query="board=3x4&theme=english", entrance="/en/join/"):
    """Returns the host and then each pupil of a race that has just begun."""
    host = Visitor.host(client, "race", query, entrance)
    pupils = [host.guest(name) for name in names]
    host.reload().click("#start")
    return [host, *(pupil.reload() for pupil in pupils)]


def standings(host):
    rows = host.reload().page.select("#standings > *")
    return [(row["data-name"], int(row["data-pairs"]), int(row["data-moves"])) for row in rows]


def slip_on(pupil, pair_id, times=1):
    """Sees one of its cards, and then misses it from the other."""
    own = next(cards for cards in pupil.pairs if pupil.deal.face(cards[0])[0] == pair_id)
    others = [cards[0] for cards in pupil.pairs if cards != own]
    pupil.flip(own[0], others[0])
    for other in others[1 : 1 + times]:
        pupil.flip(own[1], other)


def finish(pupil):
    pupil.flip(*(card for pair in pupil.pairs for card in pair))


def pair_ids(pupil):
    return sorted(pair.id for pair in pupil.deal.pairs)


def results(host, button="#results"):
    host.reload()
    separator = host.page.select_one(button)["value"]
    response = host.client.post(host.address, data={"results": separator})
    assert response.headers["content-disposition"].startswith("attachment")
    assert response.content.startswith(b"\xef\xbb\xbf")
    return response.content.decode("utf-8-sig"), separator


def table(host):
    text, separator = results(host)
    return list(csv.reader(io.StringIO(text), delimiter=separator))[1:]


def podium(viewer):
    return [name.text for name in viewer.reload().page.select("#podium bdi")]
