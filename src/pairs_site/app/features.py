"""What the features give the pages, as plain tables."""

from ..device.files import DeviceFiles
from ..editor import views as editor_views
from ..pages.features import Features, modules_in
from ..pages.renderer import Renderer
from ..play import pages as play_pages
from ..play import views as play_views
from ..printing import pages as printing_pages
from ..printing import views as printing_views
from ..printing.sheets import SIZES
from ..rooms import limits
from ..rooms import views as rooms_views
from ..wordlists.files import MAX_OFFICE_BYTES
from ..wordlists.reading import MAX_BYTES, MAX_ROWS

FEATURES = Features[Renderer](
    # A page's layout names its template. Any other layout is the template of that name in pages/.
    templates={
        "game": "play/page.html",
        "progress": "play/progress.html",
        "results": "play/results.html",
        "deck": "editor/page.html",
        "print": "printing/page.html",
        "rooms": "rooms/entrance.html",
    },
    # Templates call these modules as `views.NAME`.
    views={
        **modules_in(play_views),
        **modules_in(editor_views),
        "printing": printing_views,
        "rooms": rooms_views,
    },
    # Content quotes these figures, so that no page can disagree with the code.
    figures={
        "pairs.list_max_rows": MAX_ROWS,
        "pairs.deck_max_kilobytes": MAX_BYTES // 1024,
        "pairs.deck_max_megabytes": MAX_OFFICE_BYTES // 1024**2,
        **{f"pairs.sheet_{name}": size.columns * size.rows for name, size in SIZES.items()},
        "rooms.turn_seats": limits.TURN_SEATS,
        "rooms.race_seats": limits.RACE_SEATS,
        "rooms.idle_hours": limits.IDLE // 3600,
    },
    # These give a layout's template what it needs where no request says more, as in the export.
    plain_contexts={"game": play_pages.plain_context, "print": printing_pages.plain_context},
    files={"device": DeviceFiles},
    # A site with `on_device = false` leaves out the static files whose names begin with one of these.
    device_scripts=(
        "js/device.js",
        "js/device-print.js",
        "js/download.js",
        "js/note-deck.js",
        "js/offline-worker.js",
        "js/photo-game.js",
        "js/rules/",
        "js/single-file.js",
        "js/tool.js",
    ),
)
