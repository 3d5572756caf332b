"""Puts an operator's logo in the place of the bundled logo, its icons and the picture for shared links."""

from io import BytesIO
from typing import TYPE_CHECKING

from ..sources.overlay import BadFile
from ..sources.pictures import encode
from ..sources.resource import SVG, Resource
from .colours import contrast, mix

if TYPE_CHECKING:
    from PIL.Image import Image

_DRAWN = 512  # pixels
_IN_HEADER = (288, 96)  # three times what the header shows
_SHARE, _ON_SHARE = (1200, 630), (900, 420)
# A logo shows if this share of what it draws has this contrast. Black on the usual indigo has 1.7.
_LEAST_SHARE, _LEAST_CONTRAST = 0.1, 2
_FAINT = 32  # A pixel with less opacity, of 255, is not a part of the drawing.


def logo_files(logo: Resource, *, background: str) -> dict[str, Resource]:
    """By the name of the static file that each stands in for."""
    from PIL import Image, ImageOps

    image = ImageOps.exif_transpose(Image.open(BytesIO(_pixels(logo)))).convert("RGBA")

    def centred(canvas: tuple[int, int], *, room: tuple[int, int], fill: str) -> Resource:
        sheet, fitted = Image.new("RGBA", canvas, fill), _fitted(image, room)
        sheet.alpha_composite(
            fitted, ((sheet.width - fitted.width) // 2, (sheet.height - fitted.height) // 2)
        )
        return encode(sheet, kind="png")

    files = {
        "logo.svg": logo if logo.media_type == SVG else encode(_fitted(image, _IN_HEADER), kind="png"),
        "icon-32.png": centred((32, 32), room=(32, 32), fill="#0000"),
        "share.png": centred(_SHARE, room=_ON_SHARE, fill=background),
    }
    for size in (180, 192, 512):  # a home screen rounds the corners, and fills what is clear with black
        room = size * 3 // 4
        files[f"icon-{size}.png"] = centred((size, size), room=(room, room), fill=background)
    # Android may show only a circle of four fifths its width.
    files["icon-maskable-512.png"] = centred((512, 512), room=(288, 288), fill=background)
    return {f"pictures/{name}": resource for name, resource in files.items()}


def shows_on(logo: Resource, colour: str) -> bool:
    """Says whether enough of the logo stands out from a header of that colour."""
    from PIL import Image

    image = _fitted(Image.open(BytesIO(_pixels(logo))).convert("RGBA"), _IN_HEADER)
    pixels = image.tobytes()
    drawn = standing_out = 0
    for start in range(0, len(pixels), 4):
        ink, opacity = pixels[start : start + 3], pixels[start + 3]
        if opacity < _FAINT:
            continue
        drawn += 1
        if contrast(mix(colour, f"#{ink.hex()}", opacity / 255), colour) >= _LEAST_CONTRAST:
            standing_out += 1
    return standing_out > _LEAST_SHARE * drawn


def _fitted(image: "Image", room: tuple[int, int]) -> "Image":
    scale = min(room[0] / image.width, room[1] / image.height)
    return image.resize((max(1, round(image.width * scale)), max(1, round(image.height * scale))))


def _pixels(logo: Resource) -> bytes:
    if logo.media_type != SVG:
        return logo.body
    from resvg_py import svg_to_bytes

    try:
        return svg_to_bytes(svg_string=logo.body.decode("utf-8-sig"), width=_DRAWN, height=_DRAWN, dpi=96)
    except ValueError as error:
        raise BadFile(f"this SVG cannot be drawn ({error}); save it as PNG") from None
