"""Unpacks an office file's XML within bounds. The readers and their libraries see only what it lets through."""

from contextlib import suppress
from io import BytesIO
from xml.parsers import expat
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

from ..reading import Fault
from .contents import Unreadable

MAX_UNPACKED = 32 * 1024 * 1024
_MAX_PARTS = 2000


class _RootReached(Exception):
    pass


def unpack(data: bytes) -> ZipFile:
    """An uncompressed copy, in which pictures and all else that is not XML are empty."""
    copy = BytesIO()
    with ZipFile(BytesIO(data)) as packed, ZipFile(copy, "w") as unpacked:
        parts = {part.filename.replace("\\", "/"): part for part in packed.infolist()}
        wanted = {name for name in parts if name.lower().endswith((".xml", ".rels")) or name == "mimetype"}
        if len(parts) > _MAX_PARTS or sum(parts[name].file_size for name in wanted) > MAX_UNPACKED:
            raise Unreadable(Fault.UNPACKS_TOO_LARGE)
        for name, part in parts.items():
            unpacked.writestr(name, _checked(packed, part) if name in wanted else b"")
    return ZipFile(copy)


def _checked(packed: ZipFile, part: ZipInfo) -> bytes:
    if part.compress_type not in (ZIP_STORED, ZIP_DEFLATED):  # zipfile inflates the others without a bound
        raise Unreadable(Fault.DAMAGED_FILE)
    with packed.open(part) as stream:
        # Never more than the header admits to. If there is more, the checksum fails.
        content = stream.read(part.file_size + 1)
    if content and part.filename != "mimetype":
        _refuse_entities(content)
    return content


def _refuse_entities(xml: bytes) -> None:
    """They can only be declared before the root element."""

    def refuse(*_: object) -> None:
        raise Unreadable(Fault.DAMAGED_FILE)

    def stop(*_: object) -> None:
        raise _RootReached

    parser = expat.ParserCreate()
    parser.StartDoctypeDeclHandler, parser.StartElementHandler = refuse, stop
    with suppress(_RootReached):
        parser.Parse(xml, True)
