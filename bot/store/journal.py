"""A whole journal in memory. The longest game's entries would take 200 MB at once, so they are decoded as needed."""

import zlib
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import TypeVar, overload

import msgspec

from bot.rules.model.events import Event
from bot.store.positions import Position
from bot.store.rows import Entry

T = TypeVar("T")

PAGE = 400  # Rows that are read, packed and decoded together. An ordinary game has fewer.
LOST = Event("entry-lost")

_ENTRY = msgspec.json.Decoder(Entry)


class Lazy(Sequence[T]):
    """`[fetch(key) for key in keys]`, but each item is fetched only when it is asked for."""

    def __init__(self, fetch: Callable[[int], T], keys: Sequence[int]) -> None:
        self._fetch, self._keys = fetch, keys

    def __len__(self) -> int:
        return len(self._keys)

    @overload
    def __getitem__(self, place: int) -> T: ...
    @overload
    def __getitem__(self, place: slice) -> list[T]: ...
    def __getitem__(self, place: int | slice) -> T | list[T]:
        if isinstance(place, slice):
            return [self._fetch(key) for key in self._keys[place]]
        return self._fetch(self._keys[place])


def pack(rows: list[tuple[int, bytes]]) -> bytes:
    """One page: its stored entries, each with its number."""
    return zlib.compress(msgspec.msgpack.encode(rows), level=1)


def unpacked(pages: list[bytes], length: int) -> Sequence[Entry]:
    """Entries 1 to `length`. One that is missing or unreadable comes as the event `LOST`, so the rest can be read."""

    @lru_cache(maxsize=1)
    def page(number: int) -> dict[int, Entry | None]:
        return {seq: _decoded(saved) for seq, saved in msgspec.msgpack.decode(zlib.decompress(pages[number]))}

    def entry(seq: int) -> Entry:
        return page((seq - 1) // PAGE).get(seq) or Entry(seq, None, [LOST], Position())

    return Lazy(entry, range(1, length + 1))


def _decoded(saved: bytes) -> Entry | None:
    try:
        return _ENTRY.decode(saved)
    except (msgspec.DecodeError, UnicodeError, TypeError):
        return None
