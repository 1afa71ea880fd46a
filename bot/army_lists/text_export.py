"""The builders' text exports: a title, which may be any words or none, and then the units."""

import re
from collections.abc import Iterator

from bot.army_lists import text_title, text_units
from bot.army_lists.editions import edition_named
from bot.army_lists.limits import LONGEST_TEXT, MOST_PHRASES, Tally, whole
from bot.army_lists.listing import Listing, quote
from bot.army_lists.text_units import SECTION, has_level, price_of
from bot.rules.refusal import Refusal

_PHRASE = re.compile(r"[^,:;\[\]()]+")
# One character more than a line may have, so that the search stops at once in one that is too long.
_LINE = re.compile(rf"[^\r\n]{{1,{LONGEST_TEXT + 1}}}")
_LEVEL_OPTION = re.compile(r"wizard \[?level \d( wizard\])?|level \d wizard", re.IGNORECASE)


def read(text: str) -> Listing:
    lines = list(_lines(text))
    start = text_title.first_unit(lines)
    title = text_title.title_above(lines, start)
    games = text_title.games(title, lines)
    edition = edition_named(" | ".join(games))
    if games and not edition:
        raise Refusal("list-other-game", game=quote(games[0]))
    # Not `map`, which would run through every line without letting another thread in.
    if any(_LEVEL_OPTION.fullmatch(line) for line in lines[1:]) and not any(map(price_of, lines[start:])):
        raise Refusal("list-unmarked")
    units = text_units.read(lines[start:])
    # A secret list has no points, so a section heading or a Level will do.
    if not (any(SECTION.match(line) or price_of(line) for line in lines) or any(map(has_level, units))):
        raise Refusal("list-unknown")
    return Listing(units, edition, text_title.armies(title), is_text=True)


def _lines(text: str) -> Iterator[str]:
    """The lines that hold anything, unquoted and with single spaces."""
    phrases = Tally(MOST_PHRASES)
    for found in _LINE.finditer(text):
        line = whole(found[0])
        phrases.add(len(_PHRASE.findall(line)) or 1)
        if words := line.lstrip("> \t\xa0").split():
            yield " ".join(words)
