"""The builders' text exports. Each layout is a line that names a unit, then its options on that line or beneath."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import pairwise

from bot.army_lists.editions import EDITIONS, edition_named
from bot.army_lists.limits import LONGEST_LABEL, LONGEST_TEXT, MOST_PHRASES, MOST_UNITS, Tally, check_count, whole
from bot.army_lists.listing import Listing, Trait, Unit, counted, label, levels, parts, quote
from bot.rules.refusal import Refusal

_LONGEST_TITLE = 12  # In lines.
_LONGEST_UNIT = 40
_LONGEST_CREDIT = 6
_ARMY_POINTS = 500  # A line that costs this much and has no options is the army's total.
_DETAILS = ("-#", "(")  # Discord's small print, as typed and as copied from the screen.
_BULLET = re.compile(r"-#|[-–—•·◦]|[*.] ")
_SECTION = re.compile(
    r"[+# ]*+(?:(?P<first>characters|lords)|heroes|core|special|rare|mercenaries|allies)(?: units)?(?:\W*$|\W+\d)",
    re.IGNORECASE,
)
_HEADING = re.compile(rf"==|\+\+|#|--|\W*(?:created with|https?:)|{_SECTION.pattern}", re.IGNORECASE)
_CAPTION = re.compile(r"[*_ ]*(?:(?P<rules>(?:special )?rules)|notes?|categories)[*_]*:[*_ ]*", re.IGNORECASE)
_POINTS = re.compile(r"[\[(](\d[\d,. ]{0,8})(?:pts|points?)\b[^\[\]()]{0,60}[\])]", re.IGNORECASE)
_BARE_POINTS = re.compile(r"^(\d{1,5}) [-–—] | [-–—] (\d{1,5})$")
_MODELS = re.compile(r"^\d{1,3} ")
_SEPARATOR = re.compile(r"([,:;\[\]()])")
_PHRASE = re.compile(r"[^,:;\[\]()]+")
# One character more than a line may have, so that the search stops at once in one that is too long.
_LINE = re.compile(rf"[^\r\n]{{1,{LONGEST_TEXT + 1}}}")
_LEVEL_OPTION = re.compile(r"wizard \[?level \d( wizard\])?|level \d wizard", re.IGNORECASE)
_GAMES = "|".join(edition.title.pattern for edition in EDITIONS.values()) + (
    r"|warhammer 40[,. ]?(?:000|k)|age of sigmar|horus heresy|(?:9|nin)th age|kings of war"
    r"|warhammer[a-z :-]{1,20}[3-578](?:th|rd)"
)
# A game's name stands apart from other words, as it does not in "Back from Age of Sigmar".
_GAME = re.compile(
    r"(?:^\W*|[(\[|/] ?| [-–—] |(?:created|exported) with \W?)(?:warhammer\W{1,3})?(?:the )?"
    rf"(?P<game>{_GAMES})(?:(?: \w+)? ed(?:ition)?\b)?(?! ?[a-z])",
    re.IGNORECASE,
)
# How builders name the army: "Warhammer…, Army, …", "++ Standard (Army) ++" and "Army - Title - [500 pts]".
_ARMY = re.compile(
    r"\W*(?:warhammer|wh?fb).*?(?:,| -) (.+?)(?:,| - |$)|\+\+ .*?\((\D.*?)\)|(.+?) - .* - \[\d", re.IGNORECASE
)
_FIRST_WORDS = re.compile(r"\W*(?:(?:army|faction): )?(.*?)(?:[:(\[|]| [-–—] |$)", re.IGNORECASE)


def read(text: str) -> Listing:
    lines = list(_lines(text))
    start = _start(lines)
    title = [line[:LONGEST_LABEL] for line in lines[:start][-_LONGEST_TITLE:]]
    games = [game for line in title + lines[-_LONGEST_CREDIT:] if (game := _game(line))]
    edition = edition_named(" | ".join(games))
    if games and not edition:
        raise Refusal("list-other-game", game=quote(games[0]))
    # Not `map`, which would run through every line without letting another thread in.
    if any(_LEVEL_OPTION.fullmatch(line) for line in lines[1:]) and not any(map(_price, lines[start:])):
        raise Refusal("list-unmarked")
    units = _units(lines[start:])
    # A secret list has no points, so a section heading or a Level will do.
    if not (any(_SECTION.match(line) or _price(line) for line in lines) or any(map(_has_level, units))):
        raise Refusal("list-unknown")
    return Listing(units, edition, _armies(title), is_text=True)


def _lines(text: str) -> Iterator[str]:
    """The lines that hold anything, unquoted and with single spaces."""
    phrases = Tally(MOST_PHRASES)
    for found in _LINE.finditer(text):
        line = whole(found[0])
        phrases.add(len(_PHRASE.findall(line)) or 1)
        if words := line.lstrip("> \t\xa0").split():
            yield " ".join(words)


def _has_level(unit: Unit) -> bool:
    return any(levels(trait.name) for trait in unit.traits if trait.source == "text")


def _price(line: str) -> re.Match[str] | None:
    return _POINTS.search(line) or _BARE_POINTS.search(line)


def _game(line: str) -> str:
    found = _GAME.search(line[:LONGEST_LABEL])
    return found["game"] if found else ""


def _armies(title: list[str]) -> list[str]:
    """The army as the builder names it or, failing that, as the player's own title begins."""
    stated = [found[found.lastindex or 0] for line in title if (found := _ARMY.match(line))]
    return stated[-1:] or [found[1] for line in title if (found := _FIRST_WORDS.match(line))]


def _start(lines: list[str]) -> int:
    """Where the units begin. A title may be any words, such as "Runelord" or "Level 4 spam"."""
    top = lines[: _LONGEST_TITLE + 1]
    at, section = next(((at, found) for at, line in enumerate(top) if (found := _SECTION.match(line))), (0, None))
    if section and section["first"]:
        return at
    priced = any(map(_price, lines[1 : _LONGEST_TITLE + _LONGEST_UNIT]))  # A secret list may have a total on top.
    starts = (at for at, (line, following) in enumerate(pairwise([*top, ""])) if not _is_title(line, following, priced))
    return next(starts, len(top))


def _is_title(line: str, following: str, priced: bool) -> bool:
    if _HEADING.match(line) or _game(line):
        return not _SECTION.match(line)
    price, unit = _price(line), _unit(line)
    has_options = len(unit.traits) > 1 or line.endswith("]:")
    if price and has_options:
        return False
    if following.startswith("===") or (_game(following) and not _HEADING.match(following)):
        return True
    plain = not (_price(following) or _HEADING.match(following))
    if following.startswith(_DETAILS) or (plain and (_BULLET.match(following) or (price and priced))):
        return False  # Its options follow.
    if price:
        return int(re.sub(r"\D", "", price[1] or price[2])) >= _ARMY_POINTS
    return not has_options or (priced and not _has_level(unit))


def _units(lines: list[str]) -> list[Unit]:
    units: list[Unit] = []
    bullets_are_options = False  # In the layout for Discord, they are units.
    awaits_options = False  # Copying from the screen loses bullets, but only a unit has a price.
    for line, following in pairwise([*lines, ""]):
        bullet = _BULLET.match(line)
        body = line[bullet.end() :].lstrip() if bullet else line
        if _HEADING.match(line):
            bullets_are_options = awaits_options = False
        elif caption := _CAPTION.match(body):
            if units and caption["rules"]:
                units[-1].traits += [Trait(name, "rule") for name in parts(body[caption.end() :])]
        elif units and line.startswith(_DETAILS):
            units[-1].traits += _options(body.removeprefix("("))
            awaits_options = False
        elif bullet and bullets_are_options and not following.startswith(_DETAILS):
            units[-1].traits += _options(body)
            awaits_options = False
        elif awaits_options and not _price(body):
            units[-1].traits += _options(body)
        else:
            units.append(_unit(body))
            check_count(len(units), MOST_UNITS)
            bullets_are_options = not bullet
            awaits_options = len(units[-1].traits) == 1 and bool(_POINTS.search(body))
    return units


def _unit(line: str) -> Unit:
    if points := _POINTS.search(line):  # Then the name may hold commas.
        name, options = line[: points.start()], line[points.end() :]
    else:
        name, options, *_ = *re.split("[,:]", _BARE_POINTS.sub("", line), maxsplit=1), ""
    name, copies = counted(label(name))
    name = _MODELS.sub("", name)
    return Unit(name, traits=[Trait(name, "unit"), *_options(options)], copies=copies)


def _options(text: str) -> Iterable[Trait]:
    return _short_options(text) if len(text) <= LONGEST_LABEL else _each_option(text)


@lru_cache(maxsize=1024)  # Where each option has a line, units share most of their lines.
def _short_options(text: str) -> tuple[Trait, ...]:
    return tuple(_each_option(text))


def _each_option(text: str) -> Iterator[Trait]:
    """Brackets hold further options. So may parentheses, but they also hold remarks, which are no magic items."""
    remark = False
    for piece in _SEPARATOR.split(_POINTS.sub("", text)):
        if piece in ("(", ")"):
            remark = piece == "("
        elif len(piece) > 1 and (option := _option(piece[:LONGEST_LABEL], remark)).name:
            yield option


@lru_cache(maxsize=1024)  # Units share most of their options.
def _option(words: str, remark: bool) -> Trait:
    name, copies = counted(label(words))
    return Trait(name, "option" if remark else "text", copies)
