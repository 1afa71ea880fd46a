"""A die's face as a PNG."""

import struct
import zlib
from functools import cache
from math import hypot

RGB = tuple[int, int, int]

_SIZE = 72  # Pixels, which is enough for an emoji on the sharpest phone.
_HALF_SIDE, _CORNER, _PIP, _PIP_SPACING = 33, 13, 6.5, 17  # The die leaves a margin, so that a row needs no spaces.
_SHADES = 16  # Of each soft edge.
_CENTRE, _DIAGONAL, _OTHER_DIAGONAL, _SIDES = [(0, 0)], [(1, -1), (-1, 1)], [(-1, -1), (1, 1)], [(-1, 0), (1, 0)]
_PIPS = {
    1: _CENTRE,
    2: _DIAGONAL,
    3: _DIAGONAL + _CENTRE,
    4: _DIAGONAL + _OTHER_DIAGONAL,
    5: _DIAGONAL + _OTHER_DIAGONAL + _CENTRE,
    6: _DIAGONAL + _OTHER_DIAGONAL + _SIDES,
}


def png(face: int, body: RGB, pips: RGB) -> bytes:
    """The palette runs from clear to the body's colour, and on to the pips'. So every colour shares a face's pixels."""
    shades = [shade / (_SHADES - 1) for shade in range(_SHADES)]
    blends = (round(start + (end - start) * shade) for shade in shades for start, end in zip(body, pips, strict=True))
    eight_bit_palette = (8, 3, 0, 0, 0)
    chunks = {
        b"IHDR": struct.pack(">2I5B", _SIZE, _SIZE, *eight_bit_palette),
        b"PLTE": bytes(body) * _SHADES + bytes(blends),
        b"tRNS": bytes(round(255 * shade) for shade in shades),
        b"IDAT": _pixels(face),
        b"IEND": b"",
    }
    return b"\x89PNG\r\n\x1a\n" + b"".join(_chunk(kind, data) for kind, data in chunks.items())


def _chunk(kind: bytes, data: bytes) -> bytes:
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))


@cache
def _pixels(face: int) -> bytes:
    from_centre = [place - (_SIZE - 1) / 2 for place in range(_SIZE)]
    unfiltered = b"\0"
    return zlib.compress(b"".join(unfiltered + bytes(_colour(face, x, y) for x in from_centre) for y in from_centre))


def _colour(face: int, x: float, y: float) -> int:
    """A pixel's place in the palette."""
    to_pip = min(hypot(x - across * _PIP_SPACING, y - down * _PIP_SPACING) for across, down in _PIPS[face])
    if on_pip := _shade(_PIP - to_pip):
        return _SHADES + on_pip
    straight = _HALF_SIDE - _CORNER
    return _shade(_CORNER - hypot(max(abs(x) - straight, 0), max(abs(y) - straight, 0)))


def _shade(depth: float) -> int:
    """How much of a pixel is covered by a shape whose edge is `depth` pixels beyond the pixel's centre."""
    return round(min(max(depth + 0.5, 0), 1) * (_SHADES - 1))
