"""A file as it is served."""

import gzip
import hashlib
import re
from base64 import b64encode
from urllib.parse import quote

import brotli

HTML = "text/html; charset=utf-8"
JSON = "application/json"
SVG = "image/svg+xml"
ENCODINGS = {"br": ".br", "gzip": ".gz"}  # best first, with the suffix of a precompressed copy


def digest_of(body: bytes) -> str:
    return hashlib.sha256(body).hexdigest()[:10]


class Resource:
    """Bytes to serve, with their compressed forms made on demand."""

    def __init__(self, body: bytes, media_type: str, *, lasting: bool = True) -> None:
        self.body = body
        self.media_type = media_type
        self.digest = digest_of(body)
        self.compressible = len(body) > 200 and bool(re.search("^text/|xml|json", media_type))
        self.lasting = lasting  # worth the slowest compression
        self._encoded: dict[str, bytes] = {}

    @property
    def suffix(self) -> str:
        """For a picture."""
        return "." + self.media_type.removeprefix("image/").removesuffix("+xml")

    @property
    def data_url(self) -> str:
        if self.media_type == SVG:  # a third smaller than in base64
            text = self.body if b"'" in self.body else self.body.replace(b'"', b"'")  # which needs no escape
            return f"data:{self.media_type}," + quote(text, safe=" /=:;,'()>")
        return f"data:{self.media_type.partition(';')[0]};base64,{b64encode(self.body).decode()}"

    def is_encoded(self, encoding: str) -> bool:
        return encoding in self._encoded

    def encoded(self, encoding: str) -> bytes:
        if encoding not in self._encoded:
            best = 10 if self.media_type == SVG else 11  # on pictures, 11 is slower and no smaller
            self._encoded[encoding] = (
                brotli.compress(self.body, quality=best if self.lasting else 5, lgwin=18)
                if encoding == "br"
                else gzip.compress(self.body, 9 if self.lasting else 6, mtime=0)
            )
        return self._encoded[encoding]
