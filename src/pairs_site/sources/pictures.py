"""Reads an operator's picture by what it holds, whatever its name says, and fits it for a cheap phone."""

import re
import warnings
from io import BytesIO
from math import ceil
from pathlib import Path
from typing import TYPE_CHECKING
from xml.etree import ElementTree

from .overlay import BadFile, read_bytes
from .resource import SVG, Resource

if TYPE_CHECKING:
    from PIL.Image import Image

_SENT_BYTES, _SENT_PIXELS = 100_000, 1024  # beyond either, a smaller copy is sent
_COPY_PIXELS = 512  # on the longer side
_MOST_BYTES, _MOST_SVG_BYTES = 30_000_000, 200_000  # A phone's photo of 50 megapixels takes up to 20 MB.
_MOST_DECODED = 5_000_000  # pixels, at four bytes each in every worker
_FORMATS = ("PNG", "JPEG", "WEBP")
_ACTIVE_ELEMENTS = {"script", "iframe", "embed", "object"}


def read_picture(path: Path, copy_pixels: int = _COPY_PIXELS) -> Resource:
    """Returns a smaller copy of a picture that is large, or that records where it was taken."""
    size = path.stat().st_size
    if not size:
        raise BadFile("the file is empty")
    if size > _MOST_BYTES:
        raise BadFile(f"too large: {size // 1000} KB, and the limit is {_MOST_BYTES // 1000} KB")
    body = read_bytes(path)
    if body[4:8] == b"ftyp":
        raise BadFile("it is a HEIC or AVIF photo, which many phones cannot show; save it as JPEG")
    if body.lstrip(b"\xef\xbb\xbf\xff\xfe\0 \t\r\n").startswith(b"<"):
        _check_svg(body)
        return Resource(body, SVG)
    return _raster(body, copy_pixels)


def _check_svg(body: bytes) -> None:
    """A file host sends no content security policy, so a picture that could run script is never published."""
    if len(body) > _MOST_SVG_BYTES:
        limit = _MOST_SVG_BYTES // 1000
        raise BadFile(f"too large: {len(body) // 1000} KB, and an SVG's limit is {limit} KB; save it as PNG")
    try:
        parser = ElementTree.iterparse(BytesIO(body), events=("start", "pi"))
        elements = [element for _, element in parser]
    except (ElementTree.ParseError, ValueError, LookupError) as error:
        raise BadFile(f"not a readable SVG: {error}") from None
    tags = [element.tag for element in elements if isinstance(element.tag, str)]
    if tags[0] != "{http://www.w3.org/2000/svg}svg":
        raise BadFile('not an SVG: it must start with <svg xmlns="http://www.w3.org/2000/svg">')
    for element in elements:
        if _is_active(element):
            raise BadFile("this SVG holds a script; save it as plain SVG or as PNG")
        links = [value for name, value in element.items() if _bare(name) == "href"]
        if _bare(element.tag) != "a" and not all(link.startswith(("#", "data:image/")) for link in links):
            raise BadFile("this SVG needs another file, which a browser will not load; save it as PNG")


def _is_active(element: ElementTree.Element) -> bool:
    if not isinstance(element.tag, str):  # a processing instruction, which can bring in XSLT
        return (element.text or "").startswith("xml-stylesheet")
    return _bare(element.tag) in _ACTIVE_ELEMENTS or any(
        _bare(name).startswith("on") or "javascript:" in re.sub(r"\s", "", value).lower()
        for name, value in element.items()
    )


def _bare(name: object) -> str:
    """Without its namespace."""
    return str(name).rpartition("}")[2].lower()


def _raster(body: bytes, copy_pixels: int) -> Resource:
    # Imported late, since it takes 3 MB that the bundled site does without.
    from PIL import ExifTags, Image, ImageOps, UnidentifiedImageError

    try:
        with warnings.catch_warnings(action="ignore"):
            image = Image.open(BytesIO(body), formats=_FORMATS)
            found = f"{len(body) // 1000} KB, {image.width} × {image.height} pixels"
            oversized = len(body) > _SENT_BYTES or max(image.size) > _SENT_PIXELS
            scale = copy_pixels / max(image.size)
            image.draft(
                None, (ceil(image.width * scale), ceil(image.height * scale))
            )  # a JPEG can be decoded small
            if image.width * image.height > _MOST_DECODED:
                raise BadFile(f"too large: {found}; save it {_SENT_PIXELS} pixels wide, or as JPEG")
            image.load()
            if not oversized and ExifTags.IFD.GPSInfo not in image.getexif():
                kind = "JPEG" if image.format == "MPO" else str(image.format)  # a JPEG with a second frame
                return Resource(body, f"image/{kind.lower()}")
            image.thumbnail((copy_pixels, copy_pixels))
            return _packed(ImageOps.exif_transpose(image).convert("RGBA"))
    except UnidentifiedImageError:
        raise BadFile("not a PNG, JPEG, WebP or SVG picture, whatever its name says") from None
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError) as error:
        raise BadFile(f"damaged or too large: {error}") from None


def _packed(image: "Image") -> Resource:
    if image.getchannel("A").getextrema() == (255, 255):
        return encode(image.convert("RGB"), kind="jpeg")
    return encode(image.quantize(), kind="png")


def encode(image: "Image", *, kind: str) -> Resource:
    image.info = {}  # nothing of the camera's is passed on
    file = BytesIO()
    image.save(file, kind, quality=80)
    return Resource(file.getvalue(), f"image/{kind}")
