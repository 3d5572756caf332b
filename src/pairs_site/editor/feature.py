"""What the editor adds to the site."""

from ..pages.feature import modules_in
from ..web.feature import READ_OR_POST, Feature, Route
from ..wordlists.files import MAX_OFFICE_BYTES
from ..wordlists.reading import MAX_BYTES, MAX_ROWS
from . import views
from .routes import deck_page, new_upload_queue

EDITOR = Feature(
    name="editor",
    routes=(Route(lambda visit: visit.layout == "deck", READ_OR_POST, deck_page),),
    share=lambda settings: new_upload_queue(),
    layouts={"deck": "editor/page.html"},
    views=modules_in(views),
    figures={
        "pairs.list_max_rows": MAX_ROWS,
        "pairs.deck_max_kilobytes": MAX_BYTES // 1024,
        "pairs.deck_max_megabytes": MAX_OFFICE_BYTES // 1024**2,
    },
)
