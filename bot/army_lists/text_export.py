"""The builders' text exports. Each layout is a line that names a unit, then its options on that line or beneath."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import islice, pairwise

from bot.army_lists.editions import edition_named
from bot.army_lists.limits import LONGEST_LABEL, MOST_PHRASES
from bot.army_lists.listing import Listing, Trait, Unit, label, levels, parts, quote
from bot.rules.refusal import Refusal

_HEADINGS = 6  # A text names its army and game in its first lines, or its builder in the last.
_DETAILS = "-#"  # Discord's small print.
_BULLET = re.compile(r"-#|[-–—•·]|[*.] ")
_HEADING = re.compile(r"==|\+\+|#|--")
_SECTION = re.compile(r"[+#]+ ?(?:characters|lords|heroes|core|special|rare)\b", re.IGNORECASE)
_CAPTION = re.compile(r"[*_ ]*(?:(?P<rules>(?:special )?rules)|notes?|categories)[*_]*:[*_ ]*", re.IGNORECASE)
_POINTS = re.compile(r"[\[(]\d[\d,. ]{0,8}(?:pts|points?)\b[^\[\]()]{0,60}[\])]", re.IGNORECASE)
_BARE_POINTS = re.compile(r"^\d{1,5} [-–—] | [-–—] \d{1,5}$")
_COUNT = re.compile(r"^(\d{1,3}) ?[x×] | [x×] ?(\d{1,3})$", re.IGNORECASE)
_MODELS = re.compile(r"^\d{1,3} ")
_SEPARATOR = re.compile(r"([,:;\[\]()])")
_PHRASE = re.compile(r"[^\r\n,:;\[\]()]+")
_OTHER_GAME = re.compile(
    r"warhammer 40[,. ]?(?:000|k)|age of sigmar|horus heresy|(?:9|nin)th age|kings of war"
    r"|warhammer[a-z :-]{1,20}[3-578](?:th|rd)(?: edition)?",
    re.IGNORECASE,
)


def read(text: str) -> Listing:
    if next(islice(_PHRASE.finditer(text), MOST_PHRASES, None), None):
        raise Refusal("list-too-long")
    lines = [" ".join(words) for line in text.replace("\r", "\n").split("\n") if (words := line.split())]
    ends = " | ".join(lines[:_HEADINGS] + lines[-_HEADINGS:])
    edition = edition_named(ends)
    if not edition and (game := _OTHER_GAME.search(ends)):
        raise Refusal("list-other-game", game=quote(game[0]))
    units = _units(_without_title(lines))
    if not _is_a_list(lines, units):
        raise Refusal("list-unknown")
    return Listing(units, edition, lines[:_HEADINGS])


def _is_a_list(lines: list[str], units: list[Unit]) -> bool:
    """A secret list has no points, so a section heading or a Level will do."""
    priced = any(_POINTS.search(line) or _BARE_POINTS.search(line) or _SECTION.match(line) for line in lines)
    return priced or any(levels(trait.name) for unit in units for trait in unit.traits if trait.source == "text")


def _without_title(lines: list[str]) -> list[str]:
    """Old World Builder sets the title between two rules. It may be any words, such as "Runelord"."""
    rules = [at for at, line in enumerate(lines[: _HEADINGS + 2]) if line.startswith("===")]
    return lines[rules[1] + 1 :] if len(rules) > 1 else lines


def _units(lines: list[str]) -> list[Unit]:
    units: list[Unit] = []
    bullets_are_options = False  # In the layout for Discord, they are units.
    for line, following in pairwise([*lines, ""]):
        bullet = _BULLET.match(line)
        body = line[bullet.end() :].lstrip() if bullet else line
        if _HEADING.match(line):
            bullets_are_options = False
        elif caption := _CAPTION.match(body):
            if units and caption["rules"]:
                units[-1].traits += [Trait(name, "rule") for name in parts(body[caption.end() :])]
        elif units and line.startswith(_DETAILS):
            units[-1].traits += _options(body.removeprefix("("))
        elif bullet and bullets_are_options and not following.startswith(_DETAILS):
            units[-1].traits += _options(body)
        else:
            units.append(_unit(body))
            bullets_are_options = not bullet
    return units


def _unit(line: str) -> Unit:
    if points := _POINTS.search(line):  # Then the name may hold commas.
        name, options = line[: points.start()], line[points.end() :]
    else:
        name, options, *_ = *re.split("[,:]", _BARE_POINTS.sub("", line), maxsplit=1), ""
    name, copies = _counted(label(name))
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
    name, copies = _counted(label(words))
    return Trait(name, "option" if remark else "text", copies)


def _counted(name: str) -> tuple[str, int]:
    count = _COUNT.search(name)
    return (_COUNT.sub("", name), int(count[1] or count[2])) if count else (name, 1)
