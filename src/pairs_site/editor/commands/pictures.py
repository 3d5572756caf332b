"""The commands that put pictures into the table."""

from ..picking import put_pictures
from ..post import Post
from ..views import pictures


def put_picture(post: Post, value: str) -> None:
    """Gives one word a picture. The value is the emoji, a space and the word."""
    put_pictures(post.state, pictures.chosen([value]), post.picture_languages)


def offer_pictures(post: Post, value: str) -> None:
    """Opens or closes the list of pictures for every word, or uses those that are sure."""
    post.offers_pictures = value != "close"
    if value == "use":
        offers = pictures.offers(post.state.draft.shown.table, post.picture_languages)
        put_pictures(post.state, offers.sure, post.picture_languages)
