"""Measures JSON before it is decoded, since decoding cannot be stopped part way and lets no other thread run."""

import re
from collections.abc import Iterator

from bot.army_lists.limits import DEEPEST, MOST_VALUES, Tally
from bot.rules.model.refusal import Refusal

# At most 65,536 characters, and never half of an escape.
_SLICE = re.compile(r"(?:[^\\]{1,256}+|\\.){1,256}+", re.DOTALL)
_BRACKET = re.compile(r"[\[\]{}]")


def check(text: str) -> None:
    """Refuses a document that is nested too deep, or holds too many values."""
    values, depth = Tally(MOST_VALUES), 0
    for punctuation in _outside_strings(text):
        for bracket in _BRACKET.findall(punctuation):
            depth += 1 if bracket in "[{" else -1
            if depth > DEEPEST:
                raise Refusal("list-too-deep", most=DEEPEST)
            if depth < 0:
                raise Refusal("list-damaged")
        values.add(sum(map(punctuation.count, "[{,")))  # Each value follows one of these.


def _outside_strings(text: str) -> Iterator[str]:
    in_string = False
    for found in _SLICE.finditer(text):
        pieces = found[0].replace("\\\\", "").replace('\\"', "").split('"')
        yield "".join(pieces[1::2] if in_string else pieces[::2])
        if len(pieces) % 2 == 0:
            in_string = not in_string
