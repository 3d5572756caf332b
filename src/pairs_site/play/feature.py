"""What the boards add to the site."""

from ..pages.feature import modules_in
from ..web.feature import READ, READ_OR_POST, Feature, Route
from . import board, gallery, homework, sharing, views
from .pages import plain_context

PLAY = Feature(
    name="play",
    routes=(
        Route(sharing.wants_to_share, READ, sharing.share_page),
        Route(homework.wants_homework, READ, homework.homework_page),
        Route(gallery.wants_search, READ, gallery.search_page),
        Route(lambda visit: visit.layout == "game", READ_OR_POST, board.game_page),
    ),
    layouts={"game": "play/page.html", "progress": "play/progress.html", "results": "play/results.html"},
    views=modules_in(views),
    plain_context=plain_context,
)
