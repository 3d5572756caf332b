"""Signed game tokens and the keys behind them. docs/reference/formats.md describes the format."""

from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections.abc import Sequence
from hashlib import blake2b
from hmac import compare_digest, digest
from struct import Struct
from typing import Any, NamedTuple

from .game import NO_POSITION, Game, Refused
from .stream import Dealer

VERSION = 1
MAX_LENGTH = 300  # characters; the tests hold every game to it
NONCE_SIZE = 32

_PREFIX_LENGTH = 8  # characters that spell the version and the key's id
_HEAD = Struct(f">{NONCE_SIZE}sIQ?")  # nonce, elapsed, stamp, paused


def _encode(data: bytes) -> bytes:
    return urlsafe_b64encode(data).rstrip(b"=")


class Key:
    """What is derived from one secret: a public id, a key to sign and a key to deal.

    The keys of another `realm` have nothing in common with those of the ordinary boards.
    """

    def __init__(self, secret: str, *, realm: str = "pairs-site") -> None:
        def derive(purpose: str) -> bytes:
            return digest(secret.encode(errors="surrogateescape"), f"{realm} {purpose}".encode(), "sha256")

        self.id = derive("id")[:5]
        self._deal = derive("deal")
        self.prefix = _encode(bytes([VERSION]) + self.id)
        self._sign = derive("sign")
        self._occasion = derive("occasion")

    def nonce_of(self, occasion: str) -> bytes:
        return digest(self._occasion, occasion.encode(), "sha256")

    def dealer(self, game: Game[Any], nonce: bytes) -> Dealer:
        return Dealer(self._deal + game.deal_context + nonce)

    def signature(self, body: bytes) -> bytes:
        return _encode(blake2b(body, key=self._sign, digest_size=16).digest())


class Snapshot(NamedTuple):
    key: Key
    nonce: bytes
    elapsed: int  # milliseconds played
    stamp: int  # the server's time, in milliseconds, when the token was made
    paused: bool
    state: bytes


class Keyring:
    """The first secret deals new games; a running game stays with the key that dealt it."""

    def __init__(self, secrets: Sequence[str]) -> None:
        keys = [Key(secret) for secret in secrets]
        self.newest = keys[0]
        self._by_prefix = {key.prefix: key for key in keys}

    def read(self, token: str, game: Game[Any]) -> tuple[Game[Any], Snapshot]:
        """Opens a token of the link's game. Where their settings differ, the token's win."""
        body, _, signature = token.encode("ascii", "replace").partition(b".")
        key = self._by_prefix.get(body[:_PREFIX_LENGTH])
        # The text is signed, not the bytes: base64 has several spellings for the same bytes.
        if key is None or not compare_digest(signature, key.signature(body)):
            raise Refused("token")
        data = urlsafe_b64decode(body[_PREFIX_LENGTH:] + b"==")
        rest = data[_HEAD.size :]
        if rest.startswith(game.packed_settings):
            state = rest[len(game.packed_settings) :]
        else:
            game, state = _with_token_settings(game, rest)
        nonce, elapsed, stamp, paused = _HEAD.unpack_from(data)
        return game, Snapshot(key, nonce, elapsed=elapsed, stamp=stamp, paused=paused, state=state)

    def shared_deal(self, game: Game[Any]) -> tuple[Key, bytes] | None:
        """The key and nonce that the game's link fixes, if any."""
        if game.occasion:
            return self.newest, self.newest.nonce_of(game.occasion)
        return self.read_deal(game.shared_deal)

    def read_deal(self, code: str) -> tuple[Key, bytes] | None:
        """The key and nonce of a shared deal, unless it is damaged or its key is gone."""
        key = self._by_prefix.get(code[:_PREFIX_LENGTH].encode("ascii", "replace"))
        nonce = read_nonce(code[_PREFIX_LENGTH:])
        return (key, nonce) if key and nonce else None


def write_token(game: Game[Any], snapshot: Snapshot) -> str:
    head = _HEAD.pack(snapshot.nonce, snapshot.elapsed, snapshot.stamp, snapshot.paused)
    body = snapshot.key.prefix + _encode(head + game.packed_settings + snapshot.state)
    return (body + b"." + snapshot.key.signature(body)).decode()


def write_deal(key: Key, nonce: bytes) -> str:
    return key.prefix.decode() + nonce.hex()


def read_nonce(text: str) -> bytes | None:
    try:
        nonce = bytes.fromhex(text)
    except ValueError:
        return None
    return nonce if len(nonce) == NONCE_SIZE else None


def _with_token_settings(game: Game[Any], data: bytes) -> tuple[Game[Any], bytes]:
    fields = []
    for _ in range(3):
        fields.append(data[1 : 1 + data[0]])
        data = data[1 + data[0] :]
    name, text_digest, positions = fields
    kept = game.kept_options()
    if name != game.name.encode() or len(positions) > len(kept):
        raise Refused("token")
    choices = {}
    for option, position in zip(kept, positions.ljust(len(kept), b"\0"), strict=True):
        if position < len(option.values):
            choices[option.name] = option.values[position]
        elif position != NO_POSITION:  # from a newer release
            raise Refused("token")
        if choices.get(option.name) in option.withheld:
            raise Refused("changed")
    return type(game)(game.settings.with_choices(**choices)).as_it_was(text_digest), data
