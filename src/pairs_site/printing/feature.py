"""What printing adds to the site."""

from ..web.feature import READ, Feature, Route
from . import views
from .routes import plain_context, print_page
from .sheets import SIZES

PRINTING = Feature(
    name="printing",
    routes=(Route(lambda visit: visit.layout == "print", READ, print_page),),
    layouts={"print": "printing/page.html"},
    views={"printing": views},
    figures={f"pairs.sheet_{name}": size.columns * size.rows for name, size in SIZES.items()},
    plain_context=plain_context,
)
