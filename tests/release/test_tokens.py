"""Games that the first release began carry on as they would have there.

The fixture was recorded from 28c9620 and is never re-recorded.
"""

from urllib.parse import urlencode

import pytest

from tests.support.forms import FORM, HTMX
from tests.support.release import Screen, changed, recorded

GAMES = recorded("tokens")


def post(client, address, token, fields, headers):
    response = client.post(address, content=f"{urlencode({'token': token})}&{fields}", headers=headers)
    assert response.status_code == 200, fields
    return response.text


@pytest.mark.parametrize("headers", [HTMX, FORM], ids=["script", "plain"])
@pytest.mark.parametrize("name", GAMES)
def test_a_released_token_is_redrawn_and_plays_on(client, name, headers):
    game, screen, marks = GAMES[name], Screen(), {}
    token = game["token"]
    for fields, elapsed, changes in game["steps"]:
        screen.show(post(client, game["address"], token, fields, headers))
        token, marks = screen.token, changed(marks, changes)
        assert screen.marks == marks, fields
        assert screen.elapsed == elapsed, fields
