"""The title of a text export: where it ends, and which game and army it names."""

import re
from functools import cache
from itertools import pairwise

from bot.army_lists.limits import LONGEST_LABEL
from bot.army_lists.readers.text_units import BULLET, DETAILS, HEADING, SECTION, has_level, price_of, unit_of
from bot.rules.editions import EDITIONS

_LONGEST_TITLE = 12  # In lines.
_LONGEST_UNIT = 40
TOP = _LONGEST_TITLE + _LONGEST_UNIT  # So many lines are enough to tell where the title ends.
FOOT = 6  # The builder's credit, within so many lines of the end, may name the game.
_ARMY_POINTS = 500  # A line that costs this much and has no options is the army's total.
_OTHER_GAMES = (
    r"warhammer 40[,. ]?(?:000|k)|age of sigmar|horus heresy|(?:9|nin)th age|kings of war"
    r"|warhammer[a-z :-]{1,20}[3-578](?:th|rd)"
)
# How builders name the army: "Warhammer…, Army, …", "++ Standard (Army) ++" and "Army - Title - [500 pts]".
_ARMY = re.compile(
    r"\W*(?:warhammer|wh?fb).*?(?:,| -) (.+?)(?:,| - |$)|\+\+ .*?\((\D.*?)\)|(.+?) - .* - \[\d", re.IGNORECASE
)
_FIRST_WORDS = re.compile(
    r"\W*(?:(?:army|faction): )?(.*?)(?:[:\[|]|\((?!\d{4}\)|\w+ book\))| [-–—] |$)", re.IGNORECASE
)


def first_unit(lines: list[str]) -> int:
    """Where the units begin. A title may be any words, such as "Runelord" or "Level 4 spam"."""
    top = lines[: _LONGEST_TITLE + 1]
    at, section = next(((at, found) for at, line in enumerate(top) if (found := SECTION.match(line))), (0, None))
    if section and section["first"]:
        return at
    priced = any(map(price_of, lines[1:TOP]))  # A secret list may have a total on top.
    starts = (at for at, (line, following) in enumerate(pairwise([*top, ""])) if not _is_title(line, following, priced))
    return next(starts, len(top))


def title_above(lines: list[str], start: int) -> list[str]:
    return [line[:LONGEST_LABEL] for line in lines[:start][-_LONGEST_TITLE:]]


def games(lines: list[str]) -> list[str]:
    return [game for line in lines if (game := _game(line))]


def armies(title: list[str]) -> list[str]:
    """The army as the builder names it or, failing that, as the player's own title begins."""
    stated = [found[found.lastindex or 0] for line in title if (found := _ARMY.match(line))]
    return stated[-1:] or [found[1] for line in title if (found := _FIRST_WORDS.match(line))]


def _game(line: str) -> str:
    found = _game_names(tuple(EDITIONS)).search(line[:LONGEST_LABEL])
    return found["game"] if found else ""


def _is_title(line: str, following: str, priced: bool) -> bool:
    if HEADING.match(line) or _game(line):
        return not SECTION.match(line)
    price, unit = price_of(line), unit_of(line)
    has_options = len(unit.traits) > 1 or line.endswith("]:")
    if price and has_options:
        return False
    if following.startswith("===") or (_game(following) and not HEADING.match(following)):
        return True
    plain = not (price_of(following) or HEADING.match(following))
    if following.startswith(DETAILS) or (plain and (BULLET.match(following) or (price and priced))):
        return False  # Its options follow.
    if price:
        return int(re.sub(r"\D", "", price[1] or price[2])) >= _ARMY_POINTS
    return not has_options or (priced and not has_level(unit))


@cache
def _game_names(editions: tuple[str, ...]) -> re.Pattern[str]:
    """A game's name stands apart from other words, as it does not in "Back from Age of Sigmar"."""
    games = "|".join((*(EDITIONS[edition].dialect.title.pattern for edition in editions), _OTHER_GAMES))
    return re.compile(
        r"(?:^\W*|[(\[|/] ?| [-–—] |(?:created|exported) with \W?)(?:warhammer\W{1,3})?(?:the )?"
        rf"(?P<game>{games})(?:(?: \w+)? ed(?:ition)?\b)?(?! ?[a-z])",
        re.IGNORECASE,
    )
