"""Opens and alters the draft that the editor's form carries in its hidden field `state`."""

import base64
import json
import zlib


def opened(state):
    return json.loads(zlib.decompress(base64.urlsafe_b64decode(state)))


def closed(value):
    return base64.urlsafe_b64encode(zlib.compress(json.dumps(value).encode())).decode()


def places(value, path=()):
    """Yields the path to every list and every value inside it."""
    yield path
    if isinstance(value, list):
        for index, part in enumerate(value):
            yield from places(part, (*path, index))


def replaced(value, path, new):
    if not path:
        return new
    index = path[0]
    return [*value[:index], replaced(value[index], path[1:], new), *value[index + 1 :]]


def at(value, path):
    for index in path:
        value = value[index]
    return value
